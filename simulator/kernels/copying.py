"""The stage that keeps each deal, where others count it."""

from simulator.kernels.copy_jobs import CopyDeals
from simulator.kernels.jobs import ROW, Workspace


def copy_deals(work: Workspace, job: CopyDeals) -> None:
    deal = job.copied[0]
    for lane in range(ROW):
        if work.live[lane] and deal < job.room:
            for slot in range(job.slots):
                job.cards[slot * job.room + deal] = work.cards[slot * ROW + lane]
            for player in range(job.players):
                job.outcomes[player * job.room + deal] = work.outcomes[player * ROW + lane]
            deal += 1
    job.copied[0] = deal
