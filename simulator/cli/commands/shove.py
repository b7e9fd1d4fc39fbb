"""`simulate shove`: shove or fold in the small blind, and call or fold in the big."""

from typing import Annotated

from cyclopts import Parameter

from simulator.cli.terminal.chips import CHIPS, Amounts
from simulator.cli.terminal.options import SPOT, Ranges, Words, joined
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.range_files import files_read, read_hand, read_library
from simulator.poker.blinds import read_blinds
from simulator.poker.errors import InputError
from simulator.reports.shoves import shove_report

_Chips = Annotated[str, Parameter(metavar="CHIPS", group=CHIPS)]
_Range = Annotated[Words, Parameter(metavar="RANGE", group=SPOT)]


def command(
    stacks: Amounts = None,
    *,
    hero: _Range = None,
    blinds: Amounts = None,
    ante: _Chips = "0",
    pot: _Chips = "0",
    others: Amounts = None,
    payouts: Amounts = None,
    shoves: _Range = None,
    calls: _Range = None,
    ranges: Ranges = None,
    output: PlottedOutput | None = None,
) -> None:
    """Shove or fold in the small blind, and call or fold in the big.

    Given one range, the other is the best reply. Given neither, they are an equilibrium.

    Example: simulate shove --stacks 10bb --ante 0.1 --plot shove.png

    For one hand: simulate shove --stacks 12bb --hero AJo

    Args:
        stacks: Before posting, in chips or as 15bb: one for both, or the small blind's first.
        hero: A hand such as AJo, or a few. Shows what to do with it in either blind.
        blinds: Such as 50/100; 0.5/1 by default.
        ante: What each of the two players posts before a blind.
        pot: Dead chips, such as the antes of those who folded.
        others: With --payouts: the stacks not in the hand.
        payouts: The prizes from first place down.
        shoves: The small blind's range, if it is known.
        calls: The big blind's range, if it is known.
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
    output.present(lambda: shove_report(frame, None if hero is None else asked), asked)
    output.draw_with("plot_push_fold", frame)
