"""`simulate shove`: shove or fold in the small blind, and call or fold in the big."""

from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Parameter

from simulator.cli.terminal.chips import CHIPS
from simulator.cli.terminal.grid import Cell, grid, shade
from simulator.cli.terminal.options import SPOT, Ranges, joined
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.range_files import files_read, read_hand, read_library
from simulator.cli.terminal.screen import escape_controls, show
from simulator.display import shoves as words
from simulator.poker.errors import InputError

if TYPE_CHECKING:
    import pandas as pd

Words = list[str] | None

_SEATS = {"shove": "small blind", "call": "big blind"}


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
    hero: Annotated[
        Words, _range("A hand such as AJo, or a few. Shows what to do with it in either blind.")
    ] = None,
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

    For one hand: simulate shove --stacks 12bb --hero AJo
    """
    if not stacks:
        raise InputError("--stacks is missing: try simulate shove --stacks 10bb")
    output = output or PlottedOutput()
    output.check(*files_read([joined(shoves), joined(calls), joined(hero)], ranges))
    library = read_library(ranges)
    given: list[Any] = [
        None if text is None else read_hand(joined(text), "holdem", library)
        for text in (shoves, calls, hero)
    ]

    from simulator.analysis.shoves import push_fold

    solve = partial(
        push_fold,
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
    frame = solve()
    asked = frame if hero is None else solve(hero=given[2])
    if output.to_screen:
        _show_question(frame)
        if hero is None:
            _show_grids(frame)
        else:
            _show_verdicts(asked, frame)
    output.write(asked)
    output.draw_with("plot_push_fold", frame)


def _show_question(frame: "pd.DataFrame") -> None:
    about = frame.to_dict("records")[0]
    heading = f"Shove or fold with {words.describe_stacks(about)}, {words.describe_stakes(about)}"
    show(*filter(None, [heading, words.describe_tournament(about), words.describe_solving(about)]))


def _show_range(frame: "pd.DataFrame", action: str) -> None:
    share = words.share_of_hands(frame["hand"], frame[action])
    show("", f"The {_SEATS[action]} {action}s {share}:")
    print(escape_controls(frame.attrs[f"{action}s"]))  # never folded, so that it can be pasted


def _show_grids(frame: "pd.DataFrame") -> None:
    rows = frame.to_dict("records")
    for action in _SEATS:
        _show_range(frame, action)
        show("", grid([_cell(row["hand"], row[action], row[f"{action}_ev"]) for row in rows]))
    show(
        "",
        f"Under each hand is its gain over folding, in {rows[0]['unit']}.",
        "A dot marks a hand that folds, and * one that sometimes does.",
        "For the verdict on one hand, add it as in --hero AJo.",
        f"Exploitability: {words.describe_exploitability(rows[0])}",
    )


def _show_verdicts(asked: "pd.DataFrame", frame: "pd.DataFrame") -> None:
    """The ranges come first, since each verdict holds only against the other player's."""
    for action in _SEATS:
        _show_range(frame, action)
    rows = asked.to_dict("records")
    for action, seat in _SEATS.items():
        lines = [
            f"{row['hand']} in the {seat}: {words.describe_verdict(row, action)}" for row in rows
        ]
        show("", "\n".join(lines))


def _cell(hand: str, frequency: float, gain: float) -> Cell:
    if not frequency:
        return Cell(".", words.write_gain(gain), "dim")
    return Cell(hand if frequency == 1 else f"{hand}*", words.write_gain(gain), shade(frequency))
