"""`simulate categories`: how often each player ends with each kind of hand."""

from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import Hero, SpotOptions
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.renderer import show_report
from simulator.cli.terminal.study import read_study
from simulator.reports.equity import categories_report


def command(
    *,
    hero: Hero = None,
    where: SpotOptions | None = None,
    method: MethodOptions | None = None,
    output: PlottedOutput | None = None,
) -> None:
    """How often each player ends with each kind of hand, and wins with it.

    Example: simulate categories --hero AhKh --villains QQ --board Jh7h2c
    """
    spot, settings, output = read_study(hero, where, method, output)

    from simulator.analysis.categories import categories_of

    frame = categories_of(spot, settings)
    if output.to_screen:
        show_report(categories_report(spot, frame))
    output.write(frame)
    output.draw_with("plot_categories", frame)
