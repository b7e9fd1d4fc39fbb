"""Exact answers board by board: sort the combos into levels of strength, and climb through them.

Here a turn is one board, and the lanes of the players' rows hold combos.
"""

from simulator.kernels.blockers import (
    BELOW,
    UP_TO,
    add_combo,
    beaten,
    clear_degrees,
    pass_level,
    set_edges,
    weight_of,
)
from simulator.kernels.jobs import BOARD, LEVEL_SLOTS, ROW, SweepBoards, Workspace
from simulator.kernels.lanes import inline, lowest_bit, store_row

# Parts of `job.levels`: a hash table from strength to a linked list of combos, and its order.
KEYS, HEADS, NEXT, FOUND_KEYS, FOUND_SLOTS, ORDER = range(0, 6 * LEVEL_SLOTS, LEVEL_SLOTS)
BLOCKED = 1  # the key of combos that use a board card; every hand is stronger, and 0 is a free slot
END = -1


def lay_board(work: Workspace, job: SweepBoards) -> bool:
    if work.turn == job.board_count:
        return False
    if work.turn == 0:
        for combo in range(job.combos):
            at = (BOARD + 2 * (combo // ROW)) * ROW + combo % ROW
            work.cards[at], work.cards[at + ROW] = job.cards[2 * combo], job.cards[2 * combo + 1]
    board = job.boards[work.turn]
    for slot in range(BOARD):
        store_row(work.cards, slot, lowest_bit(board))
        board &= board - 1
    return True


@inline
def key_of(work: Workspace, combo: int) -> int:
    key: int = work.major[combo] * 65536 + work.minor[combo]
    return key


@inline
def find_level(job: SweepBoards, key: int, found: int) -> tuple[int, int]:
    """The slot of this strength, made if it is new, and the number of levels now."""
    levels, slot = job.levels, (key * 0x4F1BBCDD >> 20) & (LEVEL_SLOTS - 1)
    while levels[KEYS + slot] != key:
        if levels[KEYS + slot] == 0:
            levels[KEYS + slot], levels[HEADS + slot] = key, END
            levels[FOUND_KEYS + found], levels[FOUND_SLOTS + found] = key, slot
            return slot, found + 1
        slot = (slot + 1) & (LEVEL_SLOTS - 1)
    return slot, found


@inline
def sort_into_levels(work: Workspace, job: SweepBoards, best_known: int) -> int:
    """Combos that lose to a known hand share one level, as their own order cannot matter."""
    levels, board, found = job.levels, job.boards[work.turn], 0
    if job.known:
        found = find_level(job, best_known, found)[1]
    for combo in range(job.known, job.combos):
        key = BLOCKED if job.masks[combo] & board else max(key_of(work, combo), best_known - 1)
        slot, found = find_level(job, key, found)
        levels[NEXT + combo], levels[HEADS + slot] = levels[HEADS + slot], combo
    for level in range(found):  # few enough that counting, which has no branches, beats a sort
        key, weaker = levels[FOUND_KEYS + level], 0
        for other in range(found):
            weaker += levels[FOUND_KEYS + other] < key
        levels[ORDER + weaker] = levels[FOUND_SLOTS + level]
    return found


@inline
def credit_combos(
    job: SweepBoards, combo: int, times: float, known_tied: int, players: int
) -> None:
    """Count the wins of the level that starts with `combo`."""
    while combo != END:
        for player in range(players):
            if players < 3 or weight_of(job, combo, player, players):
                deals = beaten(job, combo, player, False, players)
                at = (combo * players + player) * job.outcomes + 1 + known_tied
                for tied in range(players):
                    job.counts[at + tied] += times * deals[tied]
        combo = job.levels[NEXT + combo]


@inline
def credit_known(
    work: Workspace,
    job: SweepBoards,
    combo: int,
    below: bool,
    best: int,
    known_tied: int,
    players: int,
) -> None:
    """Count the best known hands' wins, over the deals that give the first range this level."""
    none = one = two = 0.0
    while combo != END:
        weight = weight_of(job, combo, 0, players)
        if weight > 0:
            deals = beaten(job, combo, 0, below, players)
            none += weight * deals[0]
            one += weight * deals[1]
            two += weight * deals[2]
        combo = job.levels[NEXT + combo]
    sums = (none, one, two)
    for hand in range(job.known):
        if key_of(work, hand) == best:
            at = hand * job.outcomes + known_tied + (not below)
            for tied in range(players):
                job.known_counts[at + tied] += job.times[work.turn] * sums[tied]


@inline
def sweep(work: Workspace, job: SweepBoards, players: int) -> None:
    levels, best, known_tied, behind = job.levels, 0, 0, END
    for hand in range(job.known):
        best = max(best, key_of(work, hand))
    for hand in range(job.known):
        known_tied += key_of(work, hand) == best
    clear_degrees(job, players)
    for level in range(sort_into_levels(work, job, best)):
        slot = levels[ORDER + level]
        key, head = levels[KEYS + slot], levels[HEADS + slot]
        levels[KEYS + slot] = 0
        if key == BLOCKED:
            continue
        combo = head
        while players > 1 and combo != END:
            add_combo(job, combo, players)
            combo = levels[NEXT + combo]
        if key < best:
            behind = head
        else:
            credit_combos(job, head, job.times[work.turn], known_tied * (key == best), players)
        for below in range(2 * (key == best)):
            credit_known(work, job, behind if below else head, below > 0, best, known_tied, players)
        pass_level(job, players)
        while players == 3 and head != END:
            set_edges(job, head, BELOW, True)
            head = levels[NEXT + head]
    for combo in range(job.known, job.combos if players == 3 else 0):
        set_edges(job, combo, BELOW, False)
        set_edges(job, combo, UP_TO, False)


def one_range(work: Workspace, job: SweepBoards) -> None:
    sweep(work, job, 1)


def two_ranges(work: Workspace, job: SweepBoards) -> None:
    sweep(work, job, 2)


def three_ranges(work: Workspace, job: SweepBoards) -> None:
    sweep(work, job, 3)
