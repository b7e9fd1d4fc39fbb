"""`simulate holdings`: the hero's equity against each made hand and draw of a range."""

from typing import Annotated

from cyclopts import Parameter

from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import Hero, SpotOptions
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.renderer import show_report
from simulator.cli.terminal.study import read_study


def command(
    *,
    hero: Hero = None,
    where: SpotOptions | None = None,
    player: Annotated[
        str, Parameter(metavar="WHO", help="Whose holdings: villain1 (the default)... or hero.")
    ] = "villain 1",
    method: MethodOptions | None = None,
    output: PlottedOutput | None = None,
) -> None:
    """The hero's equity against each made hand and draw in a range.

    Example: simulate holdings --hero AhKh --villains QQ,77,22,AQ,KQ,JTs --board Qh7h2c
    """
    spot, settings, output = read_study(hero, where, method, output)

    from simulator.analysis.holding_equities import holding_frame, read_holder

    frame = holding_frame(spot, read_holder(spot, player), settings)
    if output.to_screen:
        from simulator.reports.holding_equities import holdings_report

        show_report(holdings_report(spot, frame))
    output.write(frame)
    output.draw_with("plot_equity_by_holding", frame)
