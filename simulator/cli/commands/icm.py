"""`simulate icm`: what each stack in a tournament is worth in prizes."""

from typing import Annotated

from cyclopts import Parameter

from simulator.cli.terminal.options import METHOD, Number, Seed, Words
from simulator.cli.terminal.output import PlottedOutput
from simulator.poker.errors import InputError
from simulator.poker.prizes import read_field


def command(
    *,
    stacks: Annotated[Words, Parameter(metavar="CHIPS...")] = None,
    payouts: Annotated[Words, Parameter(metavar="PRIZE...")] = None,
    trials: Annotated[Number, Parameter(group=METHOD)] = None,
    exact: Annotated[bool, Parameter(group=METHOD)] = False,
    seed: Seed = None,
    output: PlottedOutput | None = None,
) -> None:
    """What each stack in a tournament is worth in prizes, by the independent chip model.

    Example: simulate icm --stacks 5000 3000 2000 --payouts 50 30 20

    Args:
        stacks: The chips of everyone left, or all in big blinds, as 12bb.
        payouts: The prizes still to be won, from first place down.
        trials: Sample this many finishing orders.
        exact: Never sample. That is the default when it is quick.
    """
    if not (stacks and payouts):
        raise InputError(
            "Give the stacks and the payouts, as in --stacks 5000 3000 2000 --payouts 50 30 20."
        )
    chips, paid = read_field(stacks, payouts)
    output = output or PlottedOutput()
    output.check()

    from simulator.analysis.prizes import icm_table
    from simulator.reports.all_in import icm_report

    frame = icm_table(chips, paid, trials=trials, exact=exact or None, seed=seed)  # type: ignore[arg-type]
    output.present(lambda: icm_report(frame, paid), frame)
    output.draw_with("plot_icm", frame)
