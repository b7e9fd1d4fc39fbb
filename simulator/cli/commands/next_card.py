"""`simulate next-card`: the hero's equity after each card that can come."""

from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import Hero, SpotOptions
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.renderer import show_report
from simulator.cli.terminal.study import read_study


def command(
    *,
    hero: Hero = None,
    where: SpotOptions | None = None,
    method: MethodOptions | None = None,
    output: PlottedOutput | None = None,
) -> None:
    """The equity after each possible next card, and the outs.

    Example: simulate next-card --hero AsKs --villains QdQc --board 2s7s9d
    """
    spot, settings, output = read_study(hero, where, method, output)

    from simulator.analysis.next_card import next_card_frame

    frame = next_card_frame(spot, settings)
    if output.to_screen:
        from simulator.reports.next_card import next_card_report

        show_report(next_card_report(spot, frame))
    output.write(frame)
    output.draw_with("plot_next_card", frame)
