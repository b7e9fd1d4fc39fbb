"""The stages that decide who won, and count it."""

from simulator.kernels.dealing import SPOT
from simulator.kernels.float_lanes import masked
from simulator.kernels.jobs import BOARD, ROW, Count, Settle, SwapBoards, Weigh, Workspace
from simulator.kernels.lanes import (
    count,
    inline,
    keep_rolled,
    larger,
    largest,
    load_row,
    loader,
    narrow,
    store_row,
    storer,
    total,
    widen,
)

_AT_ONCE = min(64, ROW)  # so many lanes that the short loops over the players cost little
_FEW = 16  # floats to add side by side
_load_few = loader(_FEW)
_load, _store = loader(_AT_ONCE), storer(_AT_ONCE)


@inline
def mark_best(work: Workspace, first: int, end: int) -> None:
    """For some rows of strengths, set the same rows of outcomes where they hold the best."""
    for lane in range(0, ROW, _AT_ONCE):
        major = _load(work.major, first, lane)
        for row in range(first + 1, end):
            keep_rolled()
            major = larger(major, _load(work.major, row, lane))
        minor = major & 0
        for row in range(first, end):
            keep_rolled()
            leads = _load(work.major, row, lane) == major
            minor = larger(minor, _load(work.minor, row, lane) & leads)
        for row in range(first, end):
            keep_rolled()
            leads = _load(work.major, row, lane) == major
            _store(work.outcomes, row, lane, (_load(work.minor, row, lane) == minor) & leads)


@inline
def contest(work: Workspace, first: int, end: int) -> None:
    """Give each of some rows the number of ways that it wins among them, or 0 if it loses."""
    mark_best(work, first, end)
    ways = load_row(work.live, 0) & 0
    for row in range(first, end):
        keep_rolled()
        ways -= load_row(work.outcomes, row)  # a mask is -1
    for row in range(first, end):
        keep_rolled()
        store_row(work.outcomes, row, load_row(work.outcomes, row) & ways)


def settle(work: Workspace, job: Settle) -> None:
    contest(work, 0, job.players)


def settle_halves(work: Workspace, job: Settle) -> None:
    """High and low; or two boards, of which the second stands for the low."""
    players = job.players
    contest(work, 0, players)
    contest(work, players, 2 * players)
    for lane in range(0, ROW, _AT_ONCE):
        lows = _load(work.major, players, lane) | job.two_boards
        for row in range(players + 1, 2 * players):
            keep_rolled()
            lows |= _load(work.major, row, lane)
        is_split = narrow(lows != 0)
        for player in range(players):
            low = (_load(work.outcomes, players + player, lane) + 1) & is_split
            high = _load(work.outcomes, player, lane)
            _store(work.outcomes, player, lane, high + low * (players + 1))


def settle_order(work: Workspace, job: Settle) -> None:
    """For three players, one outcome: a digit in base 3 for each, the number who beat them."""
    for lane in range(0, ROW, _AT_ONCE):
        order = _load(work.live, 0, lane) & 0
        for player in range(3):
            own = (widen(_load(work.major, player, lane)) << 16) | _load(work.minor, player, lane)
            order *= 3
            for row in range(3):
                other = (widen(_load(work.major, row, lane)) << 16) | _load(work.minor, row, lane)
                order -= narrow(own < other)  # a mask is -1
        _store(work.outcomes, 0, lane, order)


def count_all(work: Workspace, job: Count) -> None:
    """Count a whole row at a time, into the group of the spot being dealt."""
    live_deals = count(load_row(work.live, 0))
    for player in range(job.players):
        outcomes = load_row(work.outcomes, player) & load_row(work.live, 0)
        first, lost = (work.cursor[SPOT] * job.players + player) * job.outcomes, live_deals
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


@inline
def weight_of(work: Workspace, player: int, outcome: int) -> float:
    """Of the live deals in which a player has an outcome."""
    weight = masked(_load_few(work.weights, 0, 0), _load_few(work.live, 0, 0) & 0)
    for lane in range(0, ROW, _FEW):
        has_it = (_load_few(work.outcomes, player, lane) == outcome) & _load_few(work.live, 0, lane)
        weight += masked(_load_few(work.weights, 0, lane), has_it)
    return total(weight)


def weigh_all(work: Workspace, job: Weigh) -> None:
    """Like `count_all`. Losses are added up too, since a difference could round them away."""
    for player in range(job.players):
        outcomes = load_row(work.outcomes, player) & load_row(work.live, 0)
        for outcome in range(largest(outcomes) + 1):
            if count(outcomes == outcome):
                job.counts[player * job.outcomes + outcome] += weight_of(work, player, outcome)


def weigh_by_group(work: Workspace, job: Weigh) -> None:
    for lane in range(ROW):
        if work.live[lane]:
            for player in range(job.players):
                at = player * ROW + lane
                first = (work.groups[at] * job.players + player) * job.outcomes
                job.counts[first + work.outcomes[at]] += work.weights[lane]


def swap_boards(work: Workspace, job: SwapBoards) -> None:
    """Lets the ranking kernels, which know one board, judge a second."""
    for card in range(job.cards):
        here, there = BOARD - job.cards + card, job.first_slot + card
        first, second = load_row(work.cards, here), load_row(work.cards, there)
        store_row(work.cards, here, second)
        store_row(work.cards, there, first)
    for row in range(job.players):
        store_row(work.major, job.players + row, load_row(work.major, row))
        store_row(work.minor, job.players + row, load_row(work.minor, row))
