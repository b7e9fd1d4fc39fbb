"""The last stage of the sweep for two ranges, when only their totals are wanted.

A combo beats the weight below its level, less that of each of its cards. So the sum goes level by
level and card by card, with no need to visit single combos. A combo that both ranges hold is taken
out once too often, which the caller makes up for.
"""

from simulator.kernels.float_lanes import four, zeros
from simulator.kernels.jobs import Workspace
from simulator.kernels.lanes import total
from simulator.kernels.rank_pairs import BOARD_NUMBER, LEVEL_COUNT
from simulator.kernels.running_weights import find_places, sort_weights, square_of, top_row
from simulator.kernels.sweep_jobs import BELOW, RUNNING, SECOND_BELOW, TwoRangeTotals


def add_up(work: Workspace, job: TwoRangeTotals) -> None:
    scratch, shift = job.scratch, SECOND_BELOW - BELOW
    find_places(work)
    for row in range(job.second + 1):
        sort_weights(work, scratch, square_of(work, scratch, job.weights, row), row * shift)
    theirs, wins, up_to, below = job.second * shift, zeros(), zeros(), 0.0
    for at in range(BELOW + 4, BELOW + 4 * work.cursor[LEVEL_COUNT] + 4, 4):
        own = four(scratch, at)
        wins += own * below
        below += total(four(scratch, theirs + at)) / 4  # `own` and this each count a combo twice
        up_to += own * below
    rows = range(RUNNING + 52, top_row(work) + 52, 52)
    for card in range(0, 52, 4):
        running, weaker, no_stronger = zeros(), zeros(), zeros()
        for row in rows:
            own = four(scratch, row + card)
            weaker += own * running
            running += four(scratch, theirs + row + card)
            no_stronger += own * running
        wins, up_to = wins - weaker, up_to - no_stronger
    times = job.times[work.cursor[BOARD_NUMBER]]
    job.sums[0] += total(wins) * times
    job.sums[1] += total(up_to) * times
