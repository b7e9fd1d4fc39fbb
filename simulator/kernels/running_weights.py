"""A range's weight below each level of strength, in all and for each card.

Most levels have no combo with a given rank. So a card's running weight moves on a row only at the
levels that do, which are its rank's *steps*. At a combo's *place* it includes the combo's own
level, and one row of 52 before that it does not.
"""

from simulator.kernels.float_lanes import add_four, four, put_four, zeros
from simulator.kernels.jobs import Floats, Workspace
from simulator.kernels.lanes import Lanes, inline, largest, loader, storer, total
from simulator.kernels.rank_pairs import (
    FLUSH_PLACES,
    FLUSHES,
    LEVEL_COUNT,
    PAIR_LEVELS,
    PAIR_PLACES,
    RANGE,
    SQUARED,
    flush_at,
    kind_of,
    level_of,
)
from simulator.kernels.sweep_jobs import BELOW, COMBOS, KEEP, LIVE, RUNNING, SQUARES

# `work.positions` has a row of 16 for each level: by rank, the steps up to and with that level.
_load_steps, _store_steps = loader(16), storer(16)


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
def count_steps(work: Workspace) -> None:
    """The loops stay apart, since a CPU is slow to store at a place that takes several look-ups."""
    steps, levels = work.positions, work.cursor[LEVEL_COUNT]
    for level in range(levels):
        _store_steps(steps, level, 0)
    for rank in range(13):
        for other in range(13):
            work.groups[PAIR_LEVELS + 13 * rank + other] = level_of(work, kind_of(rank, other))
    for rank in range(13):
        for other in range(13):
            steps[16 * work.groups[PAIR_LEVELS + 13 * rank + other] + other] = 1
    for index in range(work.cursor[FLUSHES]):
        kind, high, low = flush_at(work, index)
        row = 16 * level_of(work, kind)
        steps[row + (high >> 2)] = steps[row + (low >> 2)] = 1
    so_far = _load_steps(steps, 0)
    for level in range(1, levels):
        so_far += _load_steps(steps, level)
        _store_steps(steps, level, so_far)


@inline
def place_of(work: Workspace, level: int, card: int) -> int:
    return int(RUNNING + 52 * work.positions[16 * level + (card >> 2)] + card)


@inline
def find_places(work: Workspace) -> None:
    """For each pair of ranks, that of the second's clubs; and for each flush, both its cards'."""
    count_steps(work)
    for rank in range(13):
        for other in range(13):
            level = work.groups[PAIR_LEVELS + 13 * rank + other]
            work.groups[PAIR_PLACES + 13 * rank + other] = place_of(work, level, 4 * other)
    for index in range(work.cursor[FLUSHES]):
        kind, high, low = flush_at(work, index)
        at, level = FLUSH_PLACES + 2 * index, level_of(work, kind)
        work.groups[at] = place_of(work, level, high)
        work.groups[at + 1] = place_of(work, level, low)


@inline
def flush_places(work: Workspace, index: int) -> tuple[int, int]:
    return work.groups[FLUSH_PLACES + 2 * index], work.groups[FLUSH_PLACES + 2 * index + 1]


@inline
def top_row(work: Workspace) -> int:
    """The row of running weights that holds every level."""
    return RUNNING + 52 * largest(_load_steps(work.positions, work.cursor[LEVEL_COUNT] - 1))


@inline
def sort_weights(work: Workspace, scratch: Floats, square: int, shift: int) -> None:
    """Add each combo's weight at its places, and twice in `BELOW`, in any float of the next level.

    Both parts are moved on by `shift` floats.
    """
    totals = BELOW + shift
    for at in range(totals, totals + 4 * work.cursor[LEVEL_COUNT] + 4, 4):
        put_four(scratch, at, 0.0)
    for at in range(RUNNING, top_row(work) + 52, 4):
        put_four(scratch, shift + at, 0.0)
    for rank in range(13):
        keep = keepers(scratch, rank)
        for other in range(13):
            level = work.groups[PAIR_LEVELS + 13 * rank + other]
            place = work.groups[PAIR_PLACES + 13 * rank + other]
            weights = with_rank(scratch, square, keep, rank, other)
            add_four(scratch, shift + place, weights)
            add_four(scratch, totals + 4 * level + 4, weights)
    for index in range(work.cursor[FLUSHES]):
        kind, high, low = flush_at(work, index)
        weight, (one, other) = scratch[square + 52 * high + low], flush_places(work, index)
        scratch[shift + one] += weight
        scratch[shift + other] += weight
        scratch[totals + 4 * level_of(work, kind) + 4 + (index & 3)] += 2 * weight


@inline
def climb(work: Workspace, scratch: Floats, square: int) -> int:
    """Fill `BELOW` and the running weights, and return their top row."""
    if not work.cursor[RANGE]:
        find_places(work)
    sort_weights(work, scratch, square, 0)
    top, twice = top_row(work), zeros()
    for at in range(RUNNING, top, 4):
        add_four(scratch, at + 52, four(scratch, at))
    for at in range(BELOW, BELOW + 4 * work.cursor[LEVEL_COUNT] + 4, 4):
        twice += four(scratch, at)
        scratch[at] = total(twice) / 2
    return top


@inline
def all_below(scratch: Floats, level: int) -> float:
    return float(scratch[BELOW + 4 * level])
