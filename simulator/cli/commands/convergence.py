"""`simulate convergence`: the estimate and its interval as the trials grow."""

from simulator.cli.terminal.method import MethodOptions
from simulator.cli.terminal.options import Hero, TwoBoardOptions
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.renderer import show_report
from simulator.cli.terminal.study import read_study
from simulator.reports.equity import convergence_report


def command(
    *,
    hero: Hero = None,
    where: TwoBoardOptions | None = None,
    method: MethodOptions | None = None,
    output: PlottedOutput | None = None,
) -> None:
    """The hero's estimate and its 95% interval as the trials grow. It is always sampled.

    Example: simulate convergence --hero AsKs --villains 2 --plot convergence.png
    """
    spot, settings, output = read_study(hero, where, method, output)

    from simulator.analysis.convergence import convergence_of

    frame = convergence_of(spot, settings)
    if output.to_screen:
        show_report(convergence_report(spot, frame))
    output.write(frame)
    output.draw_with("plot_convergence", frame)
