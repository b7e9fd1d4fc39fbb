"""`simulate shares`: how often each player takes each part of the pot."""

from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import Hero, TwoBoardOptions
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.renderer import show_report
from simulator.cli.terminal.study import read_study
from simulator.reports.equity import shares_report


def command(
    *,
    hero: Hero = None,
    where: TwoBoardOptions | None = None,
    method: MethodOptions | None = None,
    output: PlottedOutput | None = None,
) -> None:
    """How often each player scoops, splits or is quartered.

    Example: simulate shares --hero AsKs --villains QdQc --board 2s7s9d --runs 2
    """
    spot, settings, output = read_study(hero, where, method, output)

    from simulator.analysis.equity import equity_of

    result = equity_of(spot, settings)
    frame = result.shares()
    if output.to_screen:
        show_report(shares_report(spot, result))
    output.write(frame)
    output.draw_with("plot_shares", frame)
