"""`simulate icm`: what each stack in a tournament is worth in prizes."""

from typing import Annotated

from cyclopts import Parameter

from simulator.cli.terminal.options import METHOD, Seed
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.renderer import show_report
from simulator.poker.errors import InputError
from simulator.poker.prizes import read_field
from simulator.reports.prizes import icm_report


def _amounts(metavar: str, text: str) -> Parameter:
    return Parameter(metavar=metavar, consume_multiple=1, help=text)


def command(
    *,
    stacks: Annotated[
        list[str] | None,
        _amounts("CHIPS...", "The chips of everyone left, or all in big blinds, as 12bb."),
    ] = None,
    payouts: Annotated[
        list[str] | None, _amounts("PRIZE...", "The prizes still to be won, from first place down.")
    ] = None,
    trials: Annotated[
        str | None, Parameter(group=METHOD, metavar="N", help="Sample this many finishing orders.")
    ] = None,
    exact: Annotated[
        bool, Parameter(group=METHOD, help="Never sample. That is the default when it is quick.")
    ] = False,
    seed: Seed = None,
    output: PlottedOutput | None = None,
) -> None:
    """What each stack in a tournament is worth in prizes, by the independent chip model.

    Example: simulate icm --stacks 5000 3000 2000 --payouts 50 30 20
    """
    if not (stacks and payouts):
        raise InputError(
            "Give the stacks and the payouts, as in --stacks 5000 3000 2000 --payouts 50 30 20."
        )
    chips, paid = read_field(stacks, payouts)
    output = output or PlottedOutput()
    output.check()

    from simulator.analysis.prizes import icm_table

    frame = icm_table(chips, paid, trials=trials, exact=exact or None, seed=seed)  # type: ignore[arg-type]
    if output.to_screen:
        show_report(icm_report(frame, paid))
    output.write(frame)
    output.draw_with("plot_icm", frame)
