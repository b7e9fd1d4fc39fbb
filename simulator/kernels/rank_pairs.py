"""The first stages of the sweep: from a board to each combo's level of strength.

Suits matter only to the combos that make a flush. So a lane holds a *kind* of combo: each of the 91
pairs of ranks, and then, on a board with three cards of a suit, each way to make a flush. The usual
ranking stage gives the kinds their strengths. Here a turn is one board and one range.
"""

from itertools import product
from math import comb

import numpy as np

from simulator.kernels.float_lanes import four, put_four
from simulator.kernels.jobs import BOARD, ROW, Floats, Workspace
from simulator.kernels.lanes import (
    Lanes,
    exceeds,
    inline,
    larger,
    load_row,
    loader,
    lowest_bit,
    store_row,
    storer,
    widen,
)
from simulator.kernels.sweep_jobs import KEEP, LEVELS, LIVE, Boards

# Places in `work.cursor`.
BOARD_NUMBER, RANGE, RESULT_ROW, KINDS, FLUSHES, LEVEL_COUNT, KNOWN_COUNT, SQUARED = range(8)
# Lanes.
BEST_KNOWN, FIRST_FLUSH, FIRST_KNOWN = 91, 96, 144
# Parts of `work.groups`. A flush is listed as its kind, its high card and its low card.
KEYS, WEAKER, DENSE, KIND_LEVELS, FLUSH_LIST = range(0, 5 * ROW, ROW)
SPARE = 12 * ROW
FLUSH_PLACES, PAIR_LEVELS, PAIR_PLACES = 9 * ROW, 18 * ROW, 19 * ROW  # see `running_weights`

_RANK_PAIRS = np.zeros((2, ROW), np.uint8)
_RANK_PAIRS[:, :BEST_KNOWN] = 4 * np.array(np.tril_indices(13))
_HIGH_CARDS, _LOW_CARDS = _RANK_PAIRS
_KINDS = np.array(
    [comb(max(pair) + 1, 2) + min(pair) for pair in product(range(13), repeat=2)], np.uint8
)
_TOP_BIT, CLUBS = 1 << 31, 0x1111111111111

_AT_ONCE = 32
_load_some, _store_some = loader(_AT_ONCE), storer(_AT_ONCE)


@inline
def kind_of(one: int, other: int) -> int:
    """Of two ranks."""
    return np.int64(_KINDS[np.uint64(13 * one + other)])  # type: ignore[return-value]


@inline
def combo_of(high: int, low: int) -> int:
    return (high * (high - 1) >> 1) + low


@inline
def flush_at(work: Workspace, index: int) -> tuple[int, int, int]:
    at = FLUSH_LIST + 3 * index
    return np.int64(work.groups[at]), np.int64(work.groups[at + 1]), np.int64(work.groups[at + 2])  # type: ignore[return-value]


@inline
def level_of(work: Workspace, kind: int) -> int:
    return np.int64(work.groups[KIND_LEVELS + kind])  # type: ignore[return-value]


@inline
def key_of(work: Workspace, lane: int) -> int:
    return int(work.major[lane] * 65536 + work.minor[lane])


@inline
def put_hand(work: Workspace, lane: int, one: int, other: int) -> None:
    work.cards[BOARD * ROW + lane], work.cards[(BOARD + 1) * ROW + lane] = one, other


@inline
def list_flush(work: Workspace, index: int, kind: int, one: int, other: int) -> int:
    at = FLUSH_LIST + 3 * index
    work.groups[at], work.groups[at + 1] = kind, max(one, other)
    work.groups[at + 2] = min(one, other)
    return index + 1


@inline
def lay_flushes(work: Workspace, live: int, suit: int, shown: int) -> None:
    """Two cards of the suit are a kind of their own. With one, the other card cannot matter."""
    kind, flushes, in_suit = FIRST_FLUSH, 0, CLUBS << suit
    highs = live & in_suit if shown >= 3 else 0
    while highs:
        card, highs = lowest_bit(highs), highs & (highs - 1)
        others = highs
        while others:
            put_hand(work, kind, card, lowest_bit(others))
            flushes = list_flush(work, flushes, kind, card, lowest_bit(others))
            kind, others = kind + 1, others & (others - 1)
        if shown > 3:
            put_hand(work, kind, card, card ^ 1)
            others = live & ~in_suit
            while others:
                flushes = list_flush(work, flushes, kind, card, lowest_bit(others))
                others &= others - 1
            kind += 1
    work.cursor[KINDS], work.cursor[FLUSHES] = kind, flushes


def lay_board(work: Workspace, job: Boards) -> bool:
    cursor, scratch = work.cursor, job.scratch
    number = cursor[BOARD_NUMBER] = work.turn // job.ranges
    cursor[RANGE] = work.turn - number * job.ranges
    if number == job.board_count:
        return False
    if cursor[RANGE]:
        return True
    cursor[RESULT_ROW], cursor[KNOWN_COUNT] = job.rows[number], job.known_count
    own, board, suits = job.rows[number] * job.by_row, job.boards[number], 0
    gone = board | job.absent[own]
    for slot in range(BOARD):
        store_row(work.cards, slot, lowest_bit(board))
        suits, board = suits + (1 << 4 * (lowest_bit(board) & 3)), board & (board - 1)
    # Three or more of a suit carry into its top bit.
    suit = lowest_bit((suits + 0x5555) & 0x8888 | 0x8000) >> 2
    shown = suits >> 4 * suit & 15
    for lane in range(ROW):  # in another suit, so that no pair of ranks makes a flush
        put_hand(work, lane, _HIGH_CARDS[lane] + (suit ^ 1), _LOW_CARDS[lane] + (suit ^ 1))
    for hand in range(job.known_count):
        mask = job.known[own * job.known_count + hand]
        put_hand(work, FIRST_KNOWN + hand, lowest_bit(mask), lowest_bit(mask & (mask - 1)))
        gone |= mask
    lay_flushes(work, ~gone & (1 << 52) - 1, suit, shown)
    for card in range(52):
        scratch[LIVE + card] = ~gone >> card & 1
    for pair in range(16):
        scratch[KEEP + pair] = shown + (pair >> 2 == suit) + (pair & 3 == suit) < 5 + (shown == 5)
    return True


@inline
def count_weaker(work: Workspace, first: int, kinds: int) -> None:
    """For some lanes. Counting has no branches to mispredict, and so beats a sort."""
    keys: Lanes = _load_some(work.groups, 0, KEYS + first)
    weaker = keys & 0
    for other in range(kinds):
        weaker -= exceeds(keys, work.groups[KEYS + other])  # a mask is -1
    _store_some(work.groups, 0, WEAKER + first, weaker)


def sort_into_levels(work: Workspace, job: Boards) -> None:
    """Number the distinct strengths from 0. All that lose to a known hand share the lowest."""
    if work.cursor[RANGE]:
        return
    groups, kinds, best = work.groups, work.cursor[KINDS], best_known_hands(work)[0]
    keys = (widen(load_row(work.major, 0)) << 16) | load_row(work.minor, 0)
    store_row(groups, 0, larger(keys, max(best - 1, 0)) ^ _TOP_BIT)  # `exceeds` reads a sign
    for lane in range(BEST_KNOWN, FIRST_FLUSH):
        groups[KEYS + lane] = best ^ _TOP_BIT if job.known_count else groups[KEYS]
    for first in range(0, kinds, _AT_ONCE):
        count_weaker(work, first, kinds)
    store_row(groups, DENSE // ROW, 0)
    for kind in range(kinds):
        groups[DENSE + groups[WEAKER + kind]] = 1
    levels = 0
    for weaker in range(kinds):
        groups[DENSE + weaker], levels = levels, levels + groups[DENSE + weaker]
    for kind in range(kinds):
        groups[KIND_LEVELS + kind] = groups[DENSE + groups[WEAKER + kind]]
    work.cursor[LEVEL_COUNT] = levels


@inline
def spread_levels(work: Workspace, scratch: Floats) -> None:
    """Give each combo its kind's level.

    Here and in `weighing`, a card's combos with its own rank come first: they are fewer than four,
    and what spills over is written again.
    """
    for high in range(13):
        for low in range(high, -1, -1):
            above = four(scratch, LIVE + 4 * low) * (level_of(work, kind_of(high, low)) + 1)
            for card in range(4 * high, 4 * high + 4):
                at = LEVELS + combo_of(card, 4 * low)
                put_four(scratch, at, above * scratch[LIVE + card] - 1)
    for index in range(work.cursor[FLUSHES]):
        kind, high, low = flush_at(work, index)
        scratch[LEVELS + combo_of(high, low)] = level_of(work, kind)


def give_levels(work: Workspace, job: Boards) -> None:
    if not work.cursor[RANGE]:
        spread_levels(work, job.scratch)


@inline
def best_known_hands(work: Workspace) -> tuple[int, int]:
    """The strength of the best known hand, and how many have it."""
    best = tied = 0
    for hand in range(work.cursor[KNOWN_COUNT]):
        key = key_of(work, FIRST_KNOWN + hand)
        best, tied = max(best, key), 1 if key > best else tied + (key == best)
    return best, tied
