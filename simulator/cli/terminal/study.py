"""What the commands that study one spot do before any work."""

from typing import TYPE_CHECKING

from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import Hero, SpotOptions
from simulator.cli.terminal.output import PlottedOutput
from simulator.poker.spot import Spot

if TYPE_CHECKING:
    from simulator.engine.settings import Settings


def read_study(
    hero: Hero,
    where: SpotOptions | None,
    method: MethodOptions | None,
    output: PlottedOutput | None,
) -> "tuple[Spot, Settings, PlottedOutput]":
    """The options, read and checked. cyclopts gives None for a group of which none was typed."""
    where, output = where or SpotOptions(), output or PlottedOutput()
    spot, settings = where.read(hero), (method or MethodOptions()).read()
    output.check(*where.files(hero))
    return spot, settings, output
