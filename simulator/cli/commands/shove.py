"""`simulate shove`: shove, call or fold, in the blinds or at a whole table."""

from dataclasses import dataclass
from typing import Annotated, Any

from cyclopts import Group, Parameter

from simulator.cli.terminal.chips import CHIPS, Amounts
from simulator.cli.terminal.options import SPOT, Number, Ranges, Words, joined
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.range_files import files_read, read_hand, read_library
from simulator.poker.blinds import read_blinds, read_hero
from simulator.poker.errors import InputError
from simulator.poker.ranges import Range
from simulator.poker.ranges.two_card.classes import CLASS_NAMES
from simulator.poker.shove_table import SPAN, read_tables

_Chips = Annotated[str, Parameter(metavar="CHIPS", group=CHIPS)]
_Range = Annotated[Words, Parameter(metavar="RANGE", group=SPOT)]


@Parameter(name="*", group=Group("A whole table", sort_key=1.6))
@dataclass(kw_only=True)
class TableOptions:
    players: Number = None
    """2 to 9, with one stack for all, or a span such as 8-15bb for a chart."""
    bb_ante: _Chips = "0"
    """One ante for the table, paid by the big blind."""
    bounties: Annotated[Words, Parameter(metavar="AMOUNT...")] = None
    """One for all or for each seat: in chips, or with --payouts in prizes."""
    progressive: bool = False
    """Half of a bounty goes on the winner's head."""
    locked: Annotated[Words, Parameter(metavar="SEAT=RANGE...")] = None
    """Fix a shove as BTN=30%, a call as BB:BTN=15%, or an overcall as BB:BTN,SB=5%."""
    opened: Annotated[Words, Parameter(metavar="SEAT CHIPS RANGE")] = None
    """A small raise that the others face, such as CO 2bb 25%."""
    position: Annotated[str | None, Parameter(metavar="SEAT")] = None
    """Show only this seat, such as BTN."""
    facing: Annotated[Words, Parameter(metavar="SEAT...")] = None
    """Show only the calls against these all-ins."""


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
    seats: TableOptions | None = None,
    output: PlottedOutput | None = None,
) -> None:
    """Shove, call or fold with short stacks, in the blinds or at a whole table.

    Ranges that you do not give are best replies to the rest.

    Example: simulate shove --stacks 10bb --ante 0.1 --plot shove.png

    For a table: simulate shove --players 9 --stacks 12bb --bb-ante 1

    For one hand: simulate shove --stacks 12bb --hero AJo

    Args:
        stacks: Before posting, in chips or as 15bb: one for all, or each in the order of acting.
        hero: A hand such as AJo, or a few. Shows what to do with it.
        blinds: Such as 50/100; 0.5/1 by default.
        ante: What each player posts before any blind.
        pot: Dead chips, such as the antes of those who folded.
        others: With --payouts: the stacks not in the hand.
        payouts: The prizes from first place down.
        shoves: The small blind's range, if it is known.
        calls: The big blind's range, if it is known.
    """
    if not stacks:
        raise InputError("--stacks is missing: try simulate shove --stacks 10bb")
    output, seats = output or PlottedOutput(), seats or TableOptions()
    texts = [joined(words) for words in (shoves, calls, hero, (seats.opened or [])[2:])]
    texts += [lock.partition("=")[2] for lock in seats.locked or ()]
    output.check(*files_read(texts, ranges))
    library = read_library(ranges)
    shoved, called, held = (
        None if text is None else read_hand(joined(text), "holdem", library)
        for text in (shoves, calls, hero)
    )
    if len(stacks) > 2 or SPAN.fullmatch(joined(stacks)) or seats != TableOptions():
        if shoves or calls or pot != "0":
            raise InputError("At a table, --locked replaces --shoves and --calls, and antes --pot.")
        stakes = {"blinds": blinds or (0.5, 1), "ante": ante, "payouts": payouts}
        _table(seats, held, output, stacks=stacks, others=others or (), library=library, **stakes)
        return
    table = read_blinds(stacks, blinds or (0.5, 1), ante, pot, others or ())

    from simulator.analysis.shoves import push_fold_frames
    from simulator.reports.shoves import shove_report

    frame, asked = push_fold_frames(table, shoved, called, held, payouts, library)
    output.present(lambda: shove_report(frame, None if hero is None else asked), asked)
    output.draw_with("plot_push_fold", frame)


def _table(seats: TableOptions, hero: Any, output: PlottedOutput, **question: Any) -> None:
    library, locked = question["library"], {}
    for decision, _, hands in (lock.partition("=") for lock in seats.locked or ()):
        if not hands or (key := tuple(decision.split(":"))) in locked:
            raise InputError("Lock each decision once, as in --locked BTN=22+,A2s+ BB:BTN=15%.")
        locked[key] = read_hand(hands, "holdem", library)
    question |= vars(seats) | {"locked": locked}
    del question["position"], question["facing"]  # which only choose what is shown
    if (words := seats.opened) and words[2:]:
        question["opened"] = *words[:2], read_hand(joined(words[2:]), "holdem", library)
    tables = read_tables(**question)
    table = tables[-1]
    wanted: dict[str, Any] = {"seat": table.seat(seats.position)} if seats.position else {}
    if seats.facing:
        wanted["facing"] = table.names(table.shovers(seats.facing))
    if seats.facing and seats.position:
        table.decision(seats.position, seats.facing)

    from simulator.analysis.table_shoves import span_frame
    from simulator.reports.shoves import table_report

    held = None if hero is None else read_hero(hero, library)
    names = [hand for hand in CLASS_NAMES if held and held & Range(hand)]
    frame = span_frame(tables)
    for column, value in wanted.items():
        frame = frame[frame[column] == value]
    if frame.empty:
        raise InputError("That decision never comes up: leave out --position and --facing.")
    output.present(lambda: table_report(frame, names), frame[frame.hand.isin(names or CLASS_NAMES)])
    output.draw_with("plot_shoves", frame)
