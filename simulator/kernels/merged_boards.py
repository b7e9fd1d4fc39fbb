"""The stage that deals one preflop board for all that differ only in suits that make no flush.

The boards with a flush come first, and each is taken off the count of boards with its ranks. What
is left of those counts then weighs the boards with no flush.
"""

from simulator.kernels.dealing import first_lanes
from simulator.kernels.jobs import BOARD, ROW, MergedBoards, Workspace
from simulator.kernels.lanes import inline, store_row

RUN, SHAPE = range(2)  # places in `work.cursor`
FIRST, END, SUIT, GONE, TIMES, FIELDS = range(6)  # of `job.runs`


@inline
def deal_run(work: Workspace, job: MergedBoards, lane: int) -> int:
    """Fill lanes from this one on, until the row or the run ends. Returns the next lane."""
    run = work.cursor[RUN] * FIELDS
    shape, end = max(work.cursor[SHAPE], job.runs[run + FIRST]), job.runs[run + END]
    suit, gone, first_time = job.runs[run + SUIT], job.runs[run + GONE], job.runs[run + TIMES]
    while lane < ROW and shape < end:
        times = job.times[first_time + job.others[shape]]
        if times > 0 and not job.clubs[shape] & gone:
            for slot in range(BOARD):
                work.cards[slot * ROW + lane] = job.cards[shape * BOARD + slot] ^ suit
            work.weights[lane] = times
            job.times[job.ranks[shape]] -= times
            lane += 1
        shape += 1
    work.cursor[RUN] += shape == end
    work.cursor[SHAPE] = 0 if shape == end else shape
    return lane


def deal(work: Workspace, job: MergedBoards) -> bool:
    if work.turn == 0:
        for slot in range(BOARD, job.slot_count):
            store_row(work.cards, slot, job.slots[slot])
    lane = 0
    while lane < ROW and work.cursor[RUN] < job.run_count:
        lane = deal_run(work, job, lane)
    store_row(work.live, 0, first_lanes(lane))
    return lane > 0
