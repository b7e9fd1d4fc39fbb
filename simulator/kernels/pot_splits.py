"""The stage that counts deals by how the pots are split. See `engine.tallies.pot_splits`."""

from simulator.kernels.jobs import ROW, CountSplits, Workspace


def count(work: Workspace, job: CountSplits) -> None:
    splits, best = job.splits, job.best
    for lane in range(ROW):
        splits[lane] = 0
    for half in range(job.halves - 1, -1, -1):
        must_qualify = half * job.hi_lo
        for index in range(job.players):
            first = (half * job.players + job.seats[index]) * ROW
            for lane in range(ROW):
                major = work.major[first + lane]
                strength = major * 65536 + work.minor[first + lane]
                if must_qualify and major == 0:
                    strength = 0
                if index:
                    digit = (strength >= best[lane]) + (strength > best[lane])
                    splits[lane] = 3 * splits[lane] + digit
                    best[lane] = max(best[lane], strength)
                else:
                    best[lane] = strength
                    if must_qualify and major != 0:
                        splits[lane] = 1
    for lane in range(ROW):
        if work.live[lane]:
            job.counts[splits[lane]] += work.weights[lane] if job.weighted else 1.0
