"""`simulate icm`: what each stack in a tournament is worth in prizes."""

from typing import Annotated

from cyclopts import Parameter

from simulator.cli.terminal.options import METHOD, Seed
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.screen import aligned, show
from simulator.display.figures import decimals_for, percent
from simulator.display.prizes import describe_orders, describe_payouts, prize_interval, write_prize
from simulator.poker.errors import InputError, counted
from simulator.poker.prizes import read_field


def command(
    *,
    stacks: Annotated[
        list[str] | None,
        Parameter(
            metavar="CHIPS...",
            consume_multiple=1,
            help="The chips of everyone left, or all in big blinds, as 12bb.",
        ),
    ] = None,
    payouts: Annotated[
        list[str] | None,
        Parameter(
            metavar="PRIZE...",
            consume_multiple=1,
            help="The prizes still to be won, from first place down.",
        ),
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
        rows, records = (
            [["Player", "Stack", "Of chips", "Prize", "Of prizes"]],
            frame.to_dict("records"),
        )
        for row in records:
            error = row["prize_stderr"] / sum(paid)
            decimals = decimals_for(error, row["trials"], exact=row["exact"])
            rows.append(
                [
                    str(row["player"]),
                    f"{row['stack']:,.10g}",
                    percent(row["chip_share"]),
                    write_prize(row, paid[0], prize_interval(row, paid[0])),
                    percent(row["prize_share"], decimals),
                ]
            )
        heading = f"ICM for {counted(len(chips), 'player')}. {describe_payouts(paid)}"
        show(heading, "", aligned(rows, "<>>>>"), "", describe_orders(records[0]))
    output.write(frame)
    output.draw_with("plot_icm", frame)
