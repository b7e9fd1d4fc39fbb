"""The stages that sort deals into groups by some of their cards."""

from simulator.kernels.jobs import ROW, Locate, Regroup, Workspace


def by_cards(work: Workspace, job: Locate) -> None:
    """A binary search, a step at a time for the whole row so that no step waits for the last."""
    first = job.first_player * ROW
    for lane in range(ROW):
        job.masks[lane], work.groups[first + lane] = 0, 0
    for slot in range(job.first_slot, job.first_slot + job.cards):
        for lane in range(ROW):
            job.masks[lane] |= 1 << (work.cards[slot * ROW + lane] & 63)
    span = job.key_count
    while span > 1:
        half = span >> 1
        for lane in range(ROW):
            group = work.groups[first + lane]
            work.groups[first + lane] = group + half * (job.keys[group + half] <= job.masks[lane])
        span -= half
    for at in range(first + ROW, first + job.players * ROW):
        work.groups[at] = work.groups[first + at % ROW]


def regroup(work: Workspace, job: Regroup) -> None:
    for at in range(job.players * ROW):
        work.groups[at] = job.groups[work.groups[at]]
