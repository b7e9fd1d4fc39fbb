"""The last stage of the sweep for three ranged players, which climbs the levels combo by combo."""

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
from simulator.kernels.crediting import credit_known_hands
from simulator.kernels.jobs import Workspace
from simulator.kernels.lanes import inline
from simulator.kernels.rank_pairs import (
    BEST_KNOWN,
    BOARD_NUMBER,
    LEVEL_COUNT,
    best_known_hands,
    level_of,
)
from simulator.kernels.sweep_jobs import LEVELS, MOST_LEVELS, ThreeRanges

NEXT = MOST_LEVELS  # in `job.lists`
END = -1


@inline
def credit_combos(job: ThreeRanges, combo: int, times: float, known_tied: int) -> None:
    """Count the wins of the level that starts with `combo`."""
    while combo != END:
        for player in range(3):
            if weight_of(job, combo, player):
                deals = beaten(job, combo, player, False)
                at = (combo * 3 + player) * job.outcomes + 1 + known_tied
                for tied in range(3):
                    job.counts[at + tied] += times * deals[tied]
        combo = job.lists[NEXT + combo]


@inline
def credit_known(work: Workspace, job: ThreeRanges, combo: int, below: bool) -> None:
    """Count the best known hands' wins, over the deals that give the first range this level."""
    none = one = two = 0.0
    while combo != END:
        weight = weight_of(job, combo, 0)
        if weight > 0:
            deals = beaten(job, combo, 0, below)
            none += weight * deals[0]
            one += weight * deals[1]
            two += weight * deals[2]
        combo = job.lists[NEXT + combo]
    sums, times = (none, one, two), job.times[work.cursor[BOARD_NUMBER]]
    for tied in range(3):
        more = tied + (not below)
        credit_known_hands(work, job.known_counts, job.outcomes, more, times * sums[tied])


def climb(work: Workspace, job: ThreeRanges) -> None:
    lists, known_tied, behind = job.lists, best_known_hands(work)[1], END
    known = level_of(work, BEST_KNOWN) if known_tied else -1
    for level in range(work.cursor[LEVEL_COUNT]):
        lists[level] = END
    for combo in range(job.combos):
        level = int(job.scratch[LEVELS + job.places[combo]])
        if level >= 0:
            lists[NEXT + combo], lists[level] = lists[level], combo
    clear_degrees(job)
    for level in range(work.cursor[LEVEL_COUNT]):
        combo = head = lists[level]
        if head == END and level != known:
            continue
        while combo != END:
            add_combo(job, combo)
            combo = lists[NEXT + combo]
        if level < known:
            behind = head
        else:
            times = job.times[work.cursor[BOARD_NUMBER]]
            credit_combos(job, head, times, known_tied * (level == known))
        for below in range(2 * (level == known)):
            credit_known(work, job, behind if below else head, below > 0)
        pass_level(job)
        while head != END:
            set_edges(job, head, BELOW, True)
            head = lists[NEXT + head]
    for combo in range(job.combos):
        set_edges(job, combo, BELOW, False)
        set_edges(job, combo, UP_TO, False)
