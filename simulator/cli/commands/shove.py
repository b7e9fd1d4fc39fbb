"""`simulate shove`: shove or fold in the small blind, and call or fold in the big."""

from typing import Annotated

from cyclopts import Parameter

from simulator.cli.terminal.chips import CHIPS
from simulator.cli.terminal.options import SPOT, Ranges, joined
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.range_files import files_read, read_hand, read_library
from simulator.cli.terminal.renderer import show_report
from simulator.poker.blinds import read_blinds
from simulator.poker.errors import InputError
from simulator.reports.shoves import shove_report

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
    shoved, called, held = (
        None if text is None else read_hand(joined(text), "holdem", library)
        for text in (shoves, calls, hero)
    )
    table = read_blinds(stacks, blinds or (0.5, 1), ante, pot, others or ())

    from simulator.analysis.shoves import push_fold_frames

    frame, asked = push_fold_frames(table, shoved, called, held, payouts, library)
    if output.to_screen:
        show_report(shove_report(frame, None if hero is None else asked))
    output.write(asked)
    output.draw_with("plot_push_fold", frame)
