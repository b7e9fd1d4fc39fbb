"""The stages that decide who won, and count it."""

from simulator.kernels.dealing import SPOT
from simulator.kernels.jobs import ROW, Count, Settle, Table, Weigh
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
def best_strength(table: Table, first: int, end: int, lane: int) -> tuple[Lanes, Lanes]:
    major = minor = broadcast(0)
    for row in range(first, end):
        major = larger(major, load(table.major, row, lane))
    for row in range(first, end):
        minor = larger(
            minor, load(table.minor, row, lane) & (load(table.major, row, lane) == major)
        )
    return major, minor


@inline
def holds(table: Table, row: int, lane: int, best: tuple[Lanes, Lanes]) -> Lanes:
    return (load(table.major, row, lane) == best[0]) & (load(table.minor, row, lane) == best[1])


@inline
def contest(table: Table, first: int, players: int, lane: int) -> tuple[tuple[Lanes, Lanes], Lanes]:
    """The best strength in some rows, and how many hold it."""
    best, ways = best_strength(table, first, first + players, lane), broadcast(0)
    for row in range(first, first + players):
        ways -= holds(table, row, lane, best)
    return best, ways


def settle(table: Table, job: Settle) -> None:
    for lane in range(0, ROW, WIDTH):
        best, ways = contest(table, 0, job.players, lane)
        for player in range(job.players):
            store(table.outcomes, player, lane, ways & holds(table, player, lane, best))


def settle_hi_lo(table: Table, job: Settle) -> None:
    for lane in range(0, ROW, WIDTH):
        best, ways = contest(table, 0, job.players, lane)
        best_low, low_ways = contest(table, job.players, job.players, lane)
        for player in range(job.players):
            high = ways & holds(table, player, lane, best)
            low = (low_ways & holds(table, job.players + player, lane, best_low)) + 1
            store(
                table.outcomes, player, lane, high + (low & (best_low[0] != 0)) * (job.players + 1)
            )


def count_all(table: Table, job: Count) -> None:
    """Count a whole row at a time, into the group of the spot being dealt."""
    live = load_row(table.live, 0)
    for player in range(job.players):
        outcomes = load_row(table.outcomes, player) & live
        first, lost = (table.cursor[SPOT] * job.players + player) * job.outcomes, count(live)
        for outcome in range(1, largest(outcomes) + 1):
            deals = count(outcomes == outcome)
            job.counts[first + outcome] += deals
            lost -= deals
        job.counts[first] += lost


def count_by_group(table: Table, job: Count) -> None:
    for player in range(job.players):
        for lane in range(ROW):
            if table.live[lane]:
                at = player * ROW + lane
                first = (table.groups[at] * job.players + player) * job.outcomes
                job.counts[first + table.outcomes[at]] += 1


def weigh_by_group(table: Table, job: Weigh) -> None:
    for lane in range(ROW):
        if table.live[lane]:
            for player in range(job.players):
                at = player * ROW + lane
                first = (table.groups[at] * job.players + player) * job.outcomes
                job.counts[first + table.outcomes[at]] += table.weights[lane]
