"""The stage that counts deals by how the pots fall. See `engine.tallies.falls`."""

from simulator.kernels.jobs import ROW, CountFalls, Workspace


def count(work: Workspace, job: CountFalls) -> None:
    falls, best = job.falls, job.best
    for lane in range(ROW):
        falls[lane] = 0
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
                    falls[lane] = 3 * falls[lane] + digit
                    best[lane] = max(best[lane], strength)
                else:
                    best[lane] = strength
                    if must_qualify and major != 0:
                        falls[lane] = 1
    for lane in range(ROW):
        if work.live[lane]:
            job.counts[falls[lane]] += work.weights[lane] if job.weighted else 1.0
