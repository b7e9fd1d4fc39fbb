"""The last stage of the sweep for two ranges, when only their totals are wanted.

A combo beats the weight below its level, less that of each of its cards. Give each card half of
the total, and the sum goes card by card, with no need to visit single combos. A combo that both
ranges hold is taken out once too often, which the caller makes up for.
"""

from simulator.kernels.float_lanes import four, zeros
from simulator.kernels.jobs import Workspace
from simulator.kernels.lanes import total
from simulator.kernels.rank_pairs import BOARD_NUMBER, FLUSHES, flush_at, kind_of, level_of
from simulator.kernels.sweep_jobs import CARD_ROW, TwoRangeTotals
from simulator.kernels.weighing import (
    TOTAL,
    apart_from_combo,
    climb,
    keepers,
    running_at,
    square_of,
    with_rank,
)


def add_up(work: Workspace, job: TwoRangeTotals) -> None:
    scratch = job.scratch
    climb(work, scratch, square_of(work, scratch, job.weights, job.second))
    square, wins, up_to = square_of(work, scratch, job.weights, 0), zeros(), zeros()
    for rank in range(13):
        keep = keepers(scratch, rank)
        for other in range(13):
            below = running_at(level_of(work, kind_of(rank, other)))
            level, weights = below + CARD_ROW, with_rank(scratch, square, keep, rank, other)
            wins += weights * (scratch[below + TOTAL] / 2 - four(scratch, below + 4 * other))
            up_to += weights * (scratch[level + TOTAL] / 2 - four(scratch, level + 4 * other))
    all_wins, all_up_to = total(wins), total(up_to)
    for index in range(work.cursor[FLUSHES]):
        kind, high, low = flush_at(work, index)
        below, weight = running_at(level_of(work, kind)), scratch[square + 52 * high + low]
        all_wins += weight * apart_from_combo(scratch, below, high, low)
        all_up_to += weight * apart_from_combo(scratch, below + CARD_ROW, high, low)
    times = job.times[work.cursor[BOARD_NUMBER]]
    job.sums[0] += all_wins * times
    job.sums[1] += all_up_to * times
