"""The stages that find how much of a range each combo beats, four suits at a time.

A combo beats all the weight below its level, less the weaker combos that hold either of its cards.
Where it blocks nearly all of the range, that difference would be only rounding, and the combo is
summed directly.
"""

import numpy as np

from simulator.kernels.float_lanes import four, put_four, zeros
from simulator.kernels.jobs import Floats, Workspace
from simulator.kernels.lanes import inline, total
from simulator.kernels.rank_pairs import (
    FIRST_KNOWN,
    FLUSHES,
    LEVEL_COUNT,
    PAIR_LEVELS,
    PAIR_PLACES,
    RANGE,
    RESULT_ROW,
    SPARE,
    combo_of,
    flush_at,
    key_of,
    kind_of,
    level_of,
    spread_levels,
)
from simulator.kernels.running_weights import (
    all_below,
    climb,
    flush_places,
    keepers,
    square_of,
    with_rank,
)
from simulator.kernels.sweep_jobs import (
    COMBOS,
    FEWEST_LEFT,
    LEFT,
    LEVELS,
    LIVE,
    UP_TO,
    WINS,
    Totals,
    Weights,
)

_MASKS = np.array([1 << high | 1 << low for high in range(52) for low in range(high)])


@inline
def weigh_rank_pairs(work: Workspace, scratch: Floats, square: int, top: int, split: bool) -> None:
    """A combo itself is taken out with both of its cards, so its weight is added back."""
    whole = all_below(scratch, work.cursor[LEVEL_COUNT])
    for high in range(13):
        for low in range(high, -1, -1):
            level = work.groups[PAIR_LEVELS + 13 * high + low]
            lows = work.groups[PAIR_PLACES + 13 * high + low]
            highs = work.groups[PAIR_PLACES + 13 * low + high]
            wins = all_below(scratch, level) - four(scratch, lows - 52)
            up_to = all_below(scratch, level + 1) - four(scratch, lows)
            live = four(scratch, LIVE + 4 * low)
            left = whole - four(scratch, top + 4 * low)
            for suit in range(4):
                card = 4 * high + suit
                at, own = combo_of(card, 4 * low), four(scratch, square + 52 * card + 4 * low)
                both = live * scratch[LIVE + card]
                put_four(scratch, LEFT + at, (left - scratch[top + card] + own) * both)
                if split:
                    put_four(scratch, WINS + at, (wins - scratch[highs - 52 + suit]) * both)
                    put_four(scratch, UP_TO + at, (up_to - scratch[highs + suit] + own) * both)
                else:
                    blocked = scratch[highs - 52 + suit] + scratch[highs + suit]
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
        level, own = level_of(work, kind), scratch[square + 52 * high + low]
        one, other = flush_places(work, index)
        wins = all_below(scratch, level) - scratch[one - 52] - scratch[other - 52]
        up_to = all_below(scratch, level + 1) - scratch[one] - scratch[other] + own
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
def sum_blockers_directly(work: Workspace, job: Weights, first: int, top: int, split: bool) -> None:
    """A combo that blocks nearly everything has a card that is in about half of the weight."""
    scratch, held = job.scratch, -1
    whole = all_below(scratch, work.cursor[LEVEL_COUNT])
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
    top = climb(work, scratch, square)
    weigh_rank_pairs(work, scratch, square, top, split)
    weigh_flushes(work, scratch, square, split)
    sum_blockers_directly(work, job, row * COMBOS, top, split)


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
