"""From a hand to its index and back. Masks here give each suit 16 bits."""

from math import comb
from typing import Any

import numpy as np
from numba import types

from simulator.kernels.index_jobs import Indexing
from simulator.kernels.jobs import Workspace
from simulator.kernels.lanes import inline, keep_rolled, lowest_bit, primitive

KEY, OFFSET, ORDER, STRIDE, SHAPE, WAYS, FIELDS = 0, 1, 2, 6, 10, 14, 18  # of a table's row
CHOOSE = np.array([[comb(n, k) for k in range(16)] for n in range(21)], np.int32)
_BITS = np.array([1 << 16 * (card % 4) + card // 4 for card in range(52)], np.int64)
bit_count = primitive(lambda _: types.int64, lambda _, builder, __, args: builder.ctpop(args[0]))


@inline
def multisets(kinds: int, size: int) -> int:
    count = kinds
    for more in range(1, size if kinds else 0):
        count = count * (kinds + more) // (more + 1)
    return count


@inline
def find(job: Indexing, field: int, value: int) -> int:
    """Where the last row starts that has at most `value` in a field."""
    at, count = 0, job.table_size // FIELDS
    while count > 1:
        step, count = (count >> 1) * FIELDS, count - (count >> 1)
        at += step & (job.table[at + step + field] - value - 1) >> 63  # a branch would mispredict
    return at


@inline
def extend(held: Any, suit: int, radix: int, used: int, dealt: int, places: int) -> Any:
    """A suit's `shape << 32 | index` and its number of indices, after one more round."""
    count, left = bit_count(dealt >> 16 * suit & 0x1FFF), bit_count(~used >> 16 * suit & 0x1FFF)
    digits = (count * radix << 32) + (places >> 16 * suit & 0xFFFF) * held[1]
    return held[0] + digits, held[1] * CHOOSE[left, count]


@inline
def index_of(job: Indexing, at: int) -> Any:
    c = d = h = s = (0, 1)
    used, radix, end = 0, 1, at + job.width
    for number in range(job.round_count):
        size, dealt, places = job.rounds[number], 0, 0
        if at + size > end:
            break
        for slot in range(at, at + size):
            keep_rolled()
            dealt |= _BITS[job.cards[slot]] if 0 <= job.cards[slot] < 52 else 0
        rest = dealt
        while rest:  # each suit's ranks get their colex place among those still unused
            shift = lowest_bit(rest) & 48
            below = (rest & -rest) - (1 << shift)
            places += CHOOSE[bit_count(below & ~used), bit_count(below & dealt) + 1] << shift
            rest &= rest - 1
        on = radix, used, dealt, places
        c, d, h, s = extend(c, 0, *on), extend(d, 1, *on), extend(h, 2, *on), extend(s, 3, *on)
        used, radix, at = used | dealt, radix * (size + 1), at + size
    if not 0 < bit_count(used) == job.width:
        return -1
    lows, highs = (min(c[0], d[0]), min(h[0], s[0])), (max(c[0], d[0]), max(h[0], s[0]))
    suits = min(lows), min(max(lows), min(highs)), max(max(lows), min(highs)), max(highs)
    key = (radix + (suits[0] >> 32) << 40) + (suits[1] >> 32 << 20) + (suits[2] >> 32)
    found = find(job, KEY, key)
    index = job.table[found + OFFSET]
    for suit in range(4):  # quicker than `enumerate`
        at, held = found + suit, suits[suit]
        index += job.table[at + STRIDE] * multisets(held & 0xFFFFFFFF, job.table[at + ORDER])
    return index


def index_rows(work: Workspace, job: Indexing) -> None:
    for row in range(job.rows):
        job.indices[row] = index_of(job, row * job.width)


@inline
def deal_suit(work: Workspace, job: Indexing, row: int, suit: int, shape: int, own: int) -> None:
    """Read the digits that `extend` wrote. `work.cursor` counts each round's cards so far."""
    used, at = 0, row * job.width
    for number in range(job.round_count):
        left, (shape, count) = 13 - bit_count(used), divmod(shape, job.rounds[number] + 1)
        own, place = divmod(own, CHOOSE[left, count])
        for rank in range(12, -1, -1):
            left -= ~used >> rank & 1
            if ~used >> rank & 1 and CHOOSE[left, count] <= place:
                place, count, used = place - CHOOSE[left, count], count - 1, used | 1 << rank
                job.cards[at + work.cursor[number] % job.rounds[number]] = 4 * rank + suit
                work.cursor[number] += 1
        at += job.rounds[number]


def unindex_rows(work: Workspace, job: Indexing) -> None:
    """The table is of one round. Each suit in turn takes the greatest index that fits."""
    for row in range(job.rows):
        found = find(job, OFFSET, job.indices[row])
        rest = job.indices[row] - job.table[found + OFFSET]
        for at in range(found + 3, found - 1, -1):
            stride, order, own = job.table[at + STRIDE], job.table[at + ORDER], 0
            step = ways = job.table[at + WAYS]
            while step > 1:
                step = (step + 1) >> 1
                own += step * (own + step < ways and stride * multisets(own + step, order) <= rest)
            rest -= stride * multisets(own, order)
            deal_suit(work, job, row, at - found, job.table[at + SHAPE], own)
