"""Dealing without a deck: a partial Fisher–Yates shuffle in position space.

Each card leaves the deck as a *position*, its index among the cards still there. Stepping a
position over every earlier one, latest first, turns it into a card. Known cards go first, so
nothing can be dealt twice.
"""

from simulator.kernels.jobs import UNKNOWN, Slots, Table
from simulator.kernels.lanes import inline, load_row, store_row

# Places in `table.cursor`.
KNOWN = 0  # slots whose card is given
DEALT = 1  # live deals so far


@inline
def lay_out(table: Table, slots: Slots, slot_count: int) -> None:
    """Fill the rows of the known cards, and queue the other slots behind them."""
    queued = 0
    for slot in range(slot_count):
        if slots[slot] != UNKNOWN:
            store_row(table.cards, slot, slots[slot])
            table.order[queued] = slot
            queued += 1
    table.cursor[KNOWN] = queued
    find_positions(table, 0, queued)
    for slot in range(slot_count):
        if slots[slot] == UNKNOWN:
            table.order[queued] = slot
            queued += 1


@inline
def find_positions(table: Table, first: int, end: int) -> None:
    """Cards to positions: a card moves down one for each lower card that left before it."""
    for draw in range(first, end):
        card = load_row(table.cards, table.order[draw])
        position = card
        for earlier in range(draw):
            position += load_row(table.cards, table.order[earlier]) < card  # a mask is -1
        store_row(table.positions, draw, position)


@inline
def find_cards(table: Table, first: int, end: int) -> None:
    """Positions to cards: the reverse of `find_positions`."""
    for draw in range(first, end):
        card = load_row(table.positions, draw)
        for earlier in range(draw - 1, -1, -1):
            card -= card >= load_row(table.positions, earlier)
        store_row(table.cards, table.order[draw], card)
