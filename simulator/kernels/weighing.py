"""The stages that find how much of a range each combo beats, four suits at a time.

A combo beats all the weight below its level, less the weaker combos that hold either of its cards.
So each level has a running weight for each card. Where a combo blocks nearly all of the range, that
difference would be only rounding, and the combo is summed directly.
"""

import numpy as np

from simulator.kernels.float_lanes import add_four, four, put_four, zeros
from simulator.kernels.jobs import Floats, Workspace
from simulator.kernels.lanes import Lanes, inline, total
from simulator.kernels.rank_pairs import (
    FIRST_KNOWN,
    FLUSHES,
    LEVEL_COUNT,
    RANGE,
    RESULT_ROW,
    SPARE,
    SQUARED,
    combo_of,
    flush_at,
    key_of,
    kind_of,
    level_of,
    spread_levels,
)
from simulator.kernels.sweep_jobs import (
    CARD_ROW,
    COMBOS,
    FEWEST_LEFT,
    KEEP,
    LEFT,
    LEVELS,
    LIVE,
    RUNNING,
    SQUARES,
    UP_TO,
    WINS,
    Totals,
    Weights,
)

TOTAL = 52  # in a row of running weights
_MASKS = np.array([1 << high | 1 << low for high in range(52) for low in range(high)])


@inline
def square_of(work: Workspace, scratch: Floats, weights: Floats, row: int) -> int:
    """Where this row of weights lies by card and card. The last two rows are kept."""
    slot = row & 1
    square = SQUARES + slot * 52 * 52
    if work.cursor[SQUARED + slot] != row + 1:
        work.cursor[SQUARED + slot], at = row + 1, row * COMBOS
        for high in range(52):
            for low in range(high):
                weight = weights[at + low]
                scratch[square + 52 * high + low] = scratch[square + 52 * low + high] = weight
            scratch[square + 53 * high], at = 0.0, at + high
    return square


@inline
def keepers(scratch: Floats, rank: int) -> tuple[Lanes, Lanes, Lanes, Lanes]:
    """For each card of a rank: 1 for each suit with which it is live and makes no flush."""
    return (
        four(scratch, KEEP) * scratch[LIVE + 4 * rank],
        four(scratch, KEEP + 4) * scratch[LIVE + 4 * rank + 1],
        four(scratch, KEEP + 8) * scratch[LIVE + 4 * rank + 2],
        four(scratch, KEEP + 12) * scratch[LIVE + 4 * rank + 3],
    )


@inline
def with_rank(
    scratch: Floats, square: int, keep: tuple[Lanes, Lanes, Lanes, Lanes], rank: int, other: int
) -> Lanes:
    """For each card of the `other` rank, the weight of its flushless combos with `rank`."""
    at = square + 4 * 52 * rank + 4 * other
    minors = four(scratch, at) * keep[0] + four(scratch, at + 52) * keep[1]
    majors = four(scratch, at + 104) * keep[2] + four(scratch, at + 156) * keep[3]
    return (minors + majors) * four(scratch, LIVE + 4 * other)


@inline
def running_at(level: int) -> int:
    return RUNNING + level * CARD_ROW


@inline
def climb(work: Workspace, scratch: Floats, square: int) -> None:
    """Fill the running weights: row n holds the levels below n."""
    levels = work.cursor[LEVEL_COUNT]
    for at in range(RUNNING, running_at(levels + 1), 4):
        put_four(scratch, at, 0.0)
    for rank in range(13):
        keep = keepers(scratch, rank)
        for other in range(13):
            row = running_at(level_of(work, kind_of(rank, other)) + 1)
            add_four(scratch, row + 4 * other, with_rank(scratch, square, keep, rank, other))
    for index in range(work.cursor[FLUSHES]):
        kind, high, low = flush_at(work, index)
        row, weight = running_at(level_of(work, kind) + 1), scratch[square + 52 * high + low]
        scratch[row + high] += weight
        scratch[row + low] += weight
    for level in range(1, levels + 1):
        row, twice = running_at(level), zeros()
        for card in range(0, 52, 4):
            running = four(scratch, row + card) + four(scratch, row - CARD_ROW + card)
            put_four(scratch, row + card, running)
            twice += running
        scratch[row + TOTAL] = total(twice) / 2


@inline
def apart_from_rank(scratch: Floats, row: int, rank: int) -> Lanes:
    """A row's total, less the weight of each card of a rank."""
    whole: float = scratch[row + TOTAL]
    return whole - four(scratch, row + 4 * rank)


@inline
def apart_from_combo(scratch: Floats, row: int, high: int, low: int) -> float:
    """A row's total, less the weight of each of two cards."""
    return float(scratch[row + TOTAL] - scratch[row + high] - scratch[row + low])


@inline
def weigh_rank_pairs(work: Workspace, scratch: Floats, square: int, split: bool) -> None:
    """A combo itself is taken out with both of its cards, so its weight is added back."""
    top = running_at(work.cursor[LEVEL_COUNT])
    for high in range(13):
        for low in range(high, -1, -1):
            below = running_at(level_of(work, kind_of(high, low)))
            level, live = below + CARD_ROW, four(scratch, LIVE + 4 * low)
            wins, up_to = apart_from_rank(scratch, below, low), apart_from_rank(scratch, level, low)
            left = apart_from_rank(scratch, top, low)
            for suit in range(4):
                card = 4 * high + suit
                at, own = combo_of(card, 4 * low), four(scratch, square + 52 * card + 4 * low)
                both = live * scratch[LIVE + card]
                put_four(scratch, LEFT + at, (left - scratch[top + card] + own) * both)
                if split:
                    put_four(scratch, WINS + at, (wins - scratch[below + card]) * both)
                    put_four(scratch, UP_TO + at, (up_to - scratch[level + card] + own) * both)
                else:
                    blocked = scratch[below + card] + scratch[level + card]
                    put_four(scratch, UP_TO + at, (wins + up_to) - blocked + own)


@inline
def put_weighed(scratch: Floats, combo: int, wins: float, up_to: float, split: bool) -> None:
    if split:
        scratch[WINS + combo] = wins
    scratch[UP_TO + combo] = up_to if split else up_to + wins


@inline
def weigh_flushes(work: Workspace, scratch: Floats, square: int, split: bool) -> None:
    for index in range(work.cursor[FLUSHES]):
        kind, high, low = flush_at(work, index)
        below = running_at(level_of(work, kind))
        level, own = below + CARD_ROW, scratch[square + 52 * high + low]
        wins = apart_from_combo(scratch, below, high, low)
        up_to = apart_from_combo(scratch, level, high, low) + own
        put_weighed(scratch, combo_of(high, low), wins, up_to, split)


@inline
def list_held(work: Workspace, scratch: Floats, weights: Floats, first: int) -> int:
    """List the range's combos that can be dealt, and return their number."""
    spread_levels(work, scratch)
    held = 0
    for combo in range(COMBOS):
        work.groups[SPARE + held] = combo
        held += (weights[first + combo] > 0) & (scratch[LEVELS + combo] >= 0)
    return held


@inline
def sum_blockers_directly(work: Workspace, job: Weights, first: int, split: bool) -> None:
    """A combo that blocks nearly everything has a card that is in about half of the weight."""
    scratch, top, held = job.scratch, running_at(work.cursor[LEVEL_COUNT]), -1
    whole = scratch[top + TOTAL]
    for card in range(52):
        if scratch[top + card] <= (0.5 - FEWEST_LEFT) * whole:
            continue
        held = list_held(work, scratch, job.weights, first) if held < 0 else held
        for other in range(52):
            combo = combo_of(max(card, other), min(card, other))
            if other == card or scratch[LEFT + combo] > FEWEST_LEFT * whole:
                continue
            level, wins, up_to, left = scratch[LEVELS + combo], 0.0, 0.0, 0.0
            for index in range(held if level >= 0 else 0):
                rival = work.groups[SPARE + index]
                weight = job.weights[first + rival] * (_MASKS[rival] & _MASKS[combo] == 0)
                wins += weight * (scratch[LEVELS + rival] < level)
                up_to += weight * (scratch[LEVELS + rival] <= level)
                left += weight
            put_weighed(scratch, combo, wins, up_to, split)
            scratch[LEFT + combo] = left


@inline
def weigh(work: Workspace, job: Weights, split: bool) -> None:
    scratch, row = job.scratch, work.cursor[RESULT_ROW] * job.per_row + work.cursor[RANGE]
    square = square_of(work, scratch, job.weights, row)
    climb(work, scratch, square)
    weigh_rank_pairs(work, scratch, square, split)
    weigh_flushes(work, scratch, square, split)
    sum_blockers_directly(work, job, row * COMBOS, split)


def wins_and_ties(work: Workspace, job: Weights) -> None:
    weigh(work, job, True)


def shares(work: Workspace, job: Weights) -> None:
    """Leaves out `WINS`, and adds it to `UP_TO` instead, which is then twice the weight won.

    That means nothing where `LEFT` is 0.
    """
    weigh(work, job, False)


def one_hand(work: Workspace, job: Totals) -> None:
    """For each row, the weight won and all the weight. One hand needs no sort or subtraction."""
    scratch, own = job.scratch, key_of(work, FIRST_KNOWN)
    square, won, every = square_of(work, scratch, job.weights, 0), zeros(), zeros()
    for high in range(13):
        keep = keepers(scratch, high)
        for low in range(high + 1):
            key = key_of(work, kind_of(high, low))
            weights = with_rank(scratch, square, keep, high, low) * (1 + (low < high))
            won, every = won + weights * ((own > key) + (own >= key)), every + weights
    flushes_won = flushes = 0.0
    for index in range(work.cursor[FLUSHES]):
        kind, high, low = flush_at(work, index)
        key, weight = key_of(work, kind), scratch[square + 52 * high + low]
        flushes_won, flushes = flushes_won + weight * ((own > key) + (own >= key)), flushes + weight
    at = 2 * work.cursor[RESULT_ROW]
    job.totals[at] += total(won) / 4 + flushes_won / 2
    job.totals[at + 1] += total(every) / 2 + flushes
