"""`simulate shove`: shove, call or fold, in the blinds or at a whole table."""

from dataclasses import dataclass
from typing import Annotated, Any

from cyclopts import Group, Parameter

from simulator.cli.terminal.chips import CHIPS, Amounts
from simulator.cli.terminal.options import SPOT, Number, Ranges, Words, joined
from simulator.cli.terminal.output import PlottedOutput
from simulator.cli.terminal.range_files import files_read, read_hand, read_library
from simulator.poker.blinds import read_blinds
from simulator.poker.errors import InputError
from simulator.poker.names import Library
from simulator.poker.shove_table import SPAN, read_tables
from simulator.reports.shoves import shove_report

_Chips = Annotated[str, Parameter(metavar="CHIPS", group=CHIPS)]
_Range = Annotated[Words, Parameter(metavar="RANGE", group=SPOT)]


@Parameter(name="*", group=Group("A whole table", sort_key=1.6))
@dataclass(kw_only=True)
class TableOptions:
    players: Number = None
    """2 to 9, with one stack for all."""
    bb_ante: Annotated[str | None, Parameter(metavar="CHIPS")] = None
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
            With --players, a span such as 8-15bb gives a chart.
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
            raise InputError(
                "--shoves, --calls and --pot are for the two blinds alone. At a table, use "
                "--locked SB=40% BB:SB=25%, and --ante or --bb-ante."
            )
        stakes = {"blinds": blinds or (0.5, 1), "ante": ante, "payouts": payouts}
        _whole_table(seats, held, library, output, stacks=stacks, others=others or (), **stakes)
        return
    table = read_blinds(stacks, blinds or (0.5, 1), ante, pot, others or ())

    from simulator.analysis.shoves import push_fold_frames

    frame, asked = push_fold_frames(table, shoved, called, held, payouts, library)
    output.present(lambda: shove_report(frame, None if hero is None else asked), asked)
    output.draw_with("plot_push_fold", frame)


def _whole_table(
    seats: TableOptions,
    hero: Any,
    library: "Library | None",
    output: PlottedOutput,
    **question: Any,
) -> None:
    locked = {}
    for lock in seats.locked or ():
        decision, _, hands = lock.partition("=")
        if not hands or (key := tuple(decision.split(":"))) in locked:
            raise InputError("Lock each decision once, as in --locked BTN=22+,A2s+ BB:BTN=15%.")
        locked[key] = read_hand(hands, "holdem", library)
    opened: Any = seats.opened
    if opened and opened[2:]:
        opened = *opened[:2], read_hand(joined(opened[2:]), "holdem", library)
    question |= {"players": seats.players, "bb_ante": seats.bb_ante or 0, "library": library}
    question |= {"bounties": seats.bounties, "progressive": seats.progressive}
    tables = read_tables(locked=locked, opened=opened, **question)
    table = tables[0]
    position = table.positions[table.seat(seats.position)] if seats.position else None
    facing = table.names(table.seats(seats.facing)) if seats.facing else None
    if position and facing:
        table.decision(position, facing)

    from simulator.analysis.table_shoves import span_frame, starting_hands
    from simulator.display.table_shoves import select
    from simulator.reports.table_shoves import table_report

    held = starting_hands(hero, library)
    frame = span_frame(tables)
    chosen = select(frame, position, facing)
    asked = chosen[chosen["hand"].isin(held)] if held else chosen
    output.present(lambda: table_report(frame, position, facing, held), asked)
    output.draw_with("plot_shoves", chosen)
