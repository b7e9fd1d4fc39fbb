"""The stages that pay out a main pot and side pots."""

from simulator.kernels.jobs import ROW, AddPayouts, Pay, Workspace
from simulator.kernels.lanes import store_row


def pay(work: Workspace, job: Pay) -> None:
    """Pay one pot, then take the hands of those who can win no more out of the showdown."""
    for at in range(job.players * ROW):
        job.payouts[at] += job.prizes[work.outcomes[at]]
    for index in range(job.leaving_count):
        store_row(work.major, job.leaving[index], 0)
        store_row(work.minor, job.leaving[index], 0)


def add_up(work: Workspace, job: AddPayouts) -> None:
    for player in range(job.players):
        deals = total = squares = 0.0
        for lane in range(ROW):
            payout, job.payouts[player * ROW + lane] = job.payouts[player * ROW + lane], 0.0
            if work.live[lane]:
                weight = work.weights[lane] if job.weighted else 1.0
                payout -= job.centres[player]
                deals += weight
                total += weight * payout
                squares += weight * payout * payout
        job.sums[3 * player] += deals
        job.sums[3 * player + 1] += total
        job.sums[3 * player + 2] += squares
