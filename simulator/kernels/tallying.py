"""The stages that decide who won, and count it."""

from simulator.kernels.dealing import SPOT
from simulator.kernels.jobs import ROW, Count, Settle, Weigh, Workspace
from simulator.kernels.lanes import (
    WIDTH,
    Lanes,
    broadcast,
    count,
    inline,
    larger,
    largest,
    load,
    load_row,
    store,
)


@inline
def best_strength(work: Workspace, first: int, end: int, lane: int) -> tuple[Lanes, Lanes]:
    major = minor = broadcast(0)
    for row in range(first, end):
        major = larger(major, load(work.major, row, lane))
    for row in range(first, end):
        minor = larger(minor, load(work.minor, row, lane) & (load(work.major, row, lane) == major))
    return major, minor


@inline
def holds(work: Workspace, row: int, lane: int, best: tuple[Lanes, Lanes]) -> Lanes:
    return (load(work.major, row, lane) == best[0]) & (load(work.minor, row, lane) == best[1])


@inline
def contest(
    work: Workspace, first: int, players: int, lane: int
) -> tuple[tuple[Lanes, Lanes], Lanes]:
    """The best strength in some rows, and how many hold it."""
    best, ways = best_strength(work, first, first + players, lane), broadcast(0)
    for row in range(first, first + players):
        ways -= holds(work, row, lane, best)
    return best, ways


def settle(work: Workspace, job: Settle) -> None:
    for lane in range(0, ROW, WIDTH):
        best, ways = contest(work, 0, job.players, lane)
        for player in range(job.players):
            store(work.outcomes, player, lane, ways & holds(work, player, lane, best))


def settle_halves(work: Workspace, job: Settle) -> None:
    """High and low; or two boards, of which the second stands for the low."""
    for lane in range(0, ROW, WIDTH):
        best, ways = contest(work, 0, job.players, lane)
        best_low, low_ways = contest(work, job.players, job.players, lane)
        is_split = (best_low[0] | job.two_boards) != 0
        for player in range(job.players):
            high = ways & holds(work, player, lane, best)
            low = (low_ways & holds(work, job.players + player, lane, best_low)) + 1
            store(work.outcomes, player, lane, high + (low & is_split) * (job.players + 1))


def count_all(work: Workspace, job: Count) -> None:
    """Count a whole row at a time, into the group of the spot being dealt."""
    live = load_row(work.live, 0)
    for player in range(job.players):
        outcomes = load_row(work.outcomes, player) & live
        first, lost = (work.cursor[SPOT] * job.players + player) * job.outcomes, count(live)
        for outcome in range(1, largest(outcomes) + 1):
            deals = count(outcomes == outcome)
            job.counts[first + outcome] += deals
            lost -= deals
        job.counts[first] += lost


def count_by_group(work: Workspace, job: Count) -> None:
    for player in range(job.players):
        for lane in range(ROW):
            if work.live[lane]:
                at = player * ROW + lane
                first = (work.groups[at] * job.players + player) * job.outcomes
                job.counts[first + work.outcomes[at]] += 1


def weigh_by_group(work: Workspace, job: Weigh) -> None:
    for lane in range(ROW):
        if work.live[lane]:
            for player in range(job.players):
                at = player * ROW + lane
                first = (work.groups[at] * job.players + player) * job.outcomes
                job.counts[first + work.outcomes[at]] += work.weights[lane]
