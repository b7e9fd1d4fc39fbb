"""`simulate shove`: shove or fold in the small blind, and call or fold in the big."""

from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Parameter

from simulator.cli.terminal.chips import CHIPS
from simulator.cli.terminal.grid import Cell, grid, shade
from simulator.cli.terminal.options import SPOT, Ranges, joined
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.range_files import files_read, read_hand, read_library
from simulator.cli.terminal.screen import harmless, show
from simulator.display import shoves as words
from simulator.display.captions import shorten
from simulator.display.prizes import describe_payouts
from simulator.poker.blinds import read_amount
from simulator.poker.errors import InputError
from simulator.poker.prizes import read_payouts

if TYPE_CHECKING:
    import pandas as pd

Words = list[str] | None


def _amounts(text: str) -> Parameter:
    return Parameter(metavar="CHIPS...", consume_multiple=1, group=CHIPS, help=text)


def _amount(text: str) -> Parameter:
    return Parameter(metavar="CHIPS", group=CHIPS, help=text)


def _range(text: str) -> Parameter:
    return Parameter(metavar="RANGE", consume_multiple=1, group=SPOT, help=text)


def command(
    stacks: Annotated[
        Words,
        _amounts("Before posting, in chips or as 15bb: one for both, or the small blind's first."),
    ] = None,
    *,
    blinds: Annotated[Words, _amounts("Such as 50/100; 0.5/1 by default.")] = None,
    ante: Annotated[str, _amount("What each of the two players posts before a blind.")] = "0",
    pot: Annotated[str, _amount("Dead chips, such as the antes of those who folded.")] = "0",
    others: Annotated[Words, _amounts("With --payouts: the stacks not in the hand.")] = None,
    payouts: Annotated[Words, _amounts("The prizes from first place down.")] = None,
    shoves: Annotated[Words, _range("The small blind's range, if it is known.")] = None,
    calls: Annotated[Words, _range("The big blind's range, if it is known.")] = None,
    ranges: Ranges = None,
    output: PlottedOutput | None = None,
) -> None:
    """Shove or fold in the small blind, and call or fold in the big.

    Given one range, the other is the best reply. Given neither, they are an equilibrium.

    Example: simulate shove --stacks 10bb --ante 0.1 --plot shove.png
    """
    if not stacks:
        raise InputError("--stacks is missing: try simulate shove --stacks 10bb")
    output = output or PlottedOutput()
    output.check(*files_read([joined(shoves), joined(calls)], ranges))
    library = read_library(ranges)
    given: list[Any] = [
        None if text is None else read_hand(joined(text), "holdem", library)
        for text in (shoves, calls)
    ]

    from simulator.analysis.shoves import push_fold

    frame = push_fold(
        stacks,
        blinds=blinds or (0.5, 1),
        ante=ante,
        shoves=given[0],
        calls=given[1],
        others=others or (),
        payouts=payouts,
        pot=pot,
        library=library,
    )
    if output.to_screen:
        _show(frame, others or [], payouts)
    output.write(frame)
    output.draw_with("plot_push_fold", frame)


def _show(frame: "pd.DataFrame", others: list[str], payouts: Words) -> None:
    rows = frame.to_dict("records")
    about = rows[0]
    show(
        f"Shove or fold with {words.describe_stacks(about)}, {words.describe_stakes(about)}",
        *([_describe_field(others, payouts, about["big_blind"])] if payouts else []),
        words.describe_solving(about),
    )
    for action, player in ("shove", "small"), ("call", "big"):
        share = words.share_of_hands(frame["hand"], frame[action])
        show("", f"The {player} blind {action}s {share}:")
        print(harmless(frame.attrs[f"{action}s"]))  # never folded, so that it can be pasted
        show("", grid([_cell(row["hand"], row[action], row[f"{action}_ev"]) for row in rows]))
    show(
        "",
        f"Under each hand is its gain over folding, in {about['unit']}.",
        "A dot marks a hand that folds, and * one that sometimes does.",
        f"Exploitability: {words.describe_exploitability(about)}",
    )


def _describe_field(others: list[str], payouts: list[str], big_blind: float) -> str:
    stacks = [f"{read_amount(stack, 'A stack', big_blind) / big_blind:,.6g}bb" for stack in others]
    prizes = describe_payouts(read_payouts(payouts, 2 + len(stacks)))
    return f"{prizes}; the others have {shorten(', '.join(stacks), 70)}" if stacks else prizes


def _cell(hand: str, frequency: float, gain: float) -> Cell:
    if not frequency:
        return Cell(".", words.write_gain(gain), "dim")
    return Cell(hand if frequency == 1 else f"{hand}*", words.write_gain(gain), shade(frequency))
