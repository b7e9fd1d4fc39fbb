"""Dealing without a deck: a partial Fisher–Yates shuffle in position space.

Each card leaves the deck as a *position*, its index among the cards still there. Stepping a
position over every earlier one, latest first, turns it into a card. Known cards go first, so
nothing can be dealt twice.
"""

from simulator.kernels.jobs import RANGED, ROW, UNKNOWN, Slots, Words, Workspace
from simulator.kernels.lanes import (
    Lanes,
    exceeds,
    inline,
    keep_rolled,
    lane_numbers,
    load_row,
    store_row,
)

# Places in `work.cursor`.
KNOWN = 0  # slots whose card is given
CHOSEN = 1  # those, and the slots that ranges fill
DEALT = 2  # deals so far
SPOT = 3  # which of several spots is being dealt
TRIED = 4  # lanes spent on it


@inline
def queue(
    work: Workspace, slots: Slots, first: int, slot_count: int, kind: int, queued: int
) -> int:
    for slot in range(slot_count):
        if slots[first + slot] == kind:
            work.order[queued] = slot
            queued += 1
    return queued


@inline
def lay_out(work: Workspace, slots: Slots, slot_count: int) -> None:
    """Fill the rows of the known cards, and queue the other slots behind them."""
    queued, first = 0, work.cursor[SPOT] * slot_count
    for slot in range(slot_count):
        if slots[first + slot] >= 0:
            store_row(work.cards, slot, slots[first + slot])
            work.order[queued] = slot
            queued += 1
    work.cursor[KNOWN] = queued
    find_positions(work, 0, queued)
    work.cursor[CHOSEN] = queued = queue(work, slots, first, slot_count, RANGED, queued)
    queue(work, slots, first, slot_count, UNKNOWN, queued)


@inline
def find_positions(work: Workspace, first: int, end: int) -> None:
    """Cards to positions: a card moves down one for each lower card that left before it."""
    for draw in range(first, end):
        card = load_row(work.cards, work.order[draw])
        position = card
        for earlier in range(draw):
            keep_rolled()
            position += exceeds(card, load_row(work.cards, work.order[earlier]))  # a mask is -1
        store_row(work.positions, draw, position)


@inline
def find_cards(work: Workspace, first: int, end: int) -> None:
    """Positions to cards: the reverse of `find_positions`."""
    for draw in range(first, end):
        above = load_row(work.positions, draw) + 1
        for earlier in range(draw - 1, -1, -1):
            keep_rolled()
            above -= exceeds(above, load_row(work.positions, earlier))
        store_row(work.cards, work.order[draw], above - 1)


@inline
def without_clashes(work: Workspace, live: Lanes, known_too: bool = False) -> Lanes:
    """The `live` lanes where no card from a range repeats another, or a known one if asked."""
    for draw in range(work.cursor[KNOWN], work.cursor[CHOSEN]):
        card = load_row(work.cards, work.order[draw])
        for earlier in range(0 if known_too else work.cursor[KNOWN], draw):
            keep_rolled()
            live &= card != load_row(work.cards, work.order[earlier])
    return live


@inline
def unpack(work: Workspace, slot: int, rows: Words, place: int) -> None:
    """Fill a slot from rows of words, whose bytes are numbered four to a row."""
    store_row(work.cards, slot, load_row(rows, place >> 2) >> 8 * (place & 3))


@inline
def first_lanes(lanes: int) -> Lanes:
    """A whole row's mask, set in this many lanes."""
    return (lane_numbers() < lanes) if lanes < ROW else (lane_numbers() >= 0)
