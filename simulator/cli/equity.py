"""`simulate --hero ...`: every player's equity in one spot."""

from typing import TYPE_CHECKING

from simulator.cli import INTERRUPTED
from simulator.cli.options import Hero, MethodOptions, SpotOptions
from simulator.cli.output import PlottedOutput
from simulator.cli.screen import note, show, table

if TYPE_CHECKING:
    from simulator.analysis.result import EquityResult


def command(
    *,
    hero: Hero = None,
    where: SpotOptions | None = None,
    method: MethodOptions | None = None,
    output: PlottedOutput | None = None,
) -> int:
    """How often does this hand win?

    Example: simulate --hero AsKs --villains 2 --trials 1e6
    """
    where, output = where or SpotOptions(), output or PlottedOutput()
    spot, settings = where.read(hero), (method or MethodOptions()).read()
    output.check(*where.files(hero))

    from simulator.analysis.equity import equity_of
    from simulator.analysis.result import player_rows, result_from
    from simulator.engine.tally import Interrupted

    try:
        result = equity_of(spot, settings)
    except Interrupted as stop:
        partial = result_from(spot, stop.tally)
        warning = "Partial result: interrupted by Ctrl-C, and no file was written."
        if output.to_screen:
            _show(partial)
            show(warning)
        else:
            note(f"{partial}\n{warning}")
        return INTERRUPTED
    if output.to_screen:
        _show(result)
    output.write(player_rows(result))
    output.draw(result.plot)
    return 0


def _show(result: "EquityResult") -> None:
    from simulator.analysis.result import describe_method, display_rows
    from simulator.analysis.wording import describe_table

    players = table(display_rows(result), "<<>>>>>")
    show(describe_table(result._spot), "", players, "", describe_method(result, speed=True))
