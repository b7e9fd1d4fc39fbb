"""The last stages of the sweep, which put what `weighing` found into the results."""

from simulator.kernels.float_lanes import add_four, four, if_greater, put_four, whole_part, zeros
from simulator.kernels.jobs import Floats, Workspace
from simulator.kernels.lanes import Lanes, inline, total
from simulator.kernels.rank_pairs import (
    BEST_KNOWN,
    BOARD_NUMBER,
    FIRST_KNOWN,
    KNOWN_COUNT,
    RANGE,
    RESULT_ROW,
    SPARE,
    best_known_hands,
    key_of,
    level_of,
)
from simulator.kernels.sweep_jobs import (
    COMBOS,
    LEFT,
    LEVELS,
    PADDED,
    UP_TO,
    WINS,
    Credit,
    Histograms,
    Results,
    Totals,
)

_NUDGE = 1e-9  # of a bin, so that an equity on an edge is never rounded into the bin below


@inline
def result_number(work: Workspace, ranges: int) -> int:
    return int(work.cursor[RESULT_ROW] * ranges + work.cursor[RANGE])


@inline
def doubled(scratch: Floats, combo: int) -> tuple[Lanes, Lanes]:
    """Twice the weight won and twice the weight left, with rounding kept within bounds."""
    won, left = four(scratch, UP_TO + combo), four(scratch, LEFT + combo) * 2
    won = if_greater(won, 0.0, won, 0.0)
    return if_greater(left, won, won, left), left


def write_equities(work: Workspace, job: Results) -> None:
    """An equity for each combo. 0 / 0 gives NaN where there is no deal."""
    first = result_number(work, job.ranges) * COMBOS
    for step in range(0, COMBOS, 4):
        combo = min(step, COMBOS - 4)
        won, left = doubled(job.scratch, combo)
        put_four(job.results, first + combo, won / left)


def add_shares(work: Workspace, job: Results) -> None:
    """Two rows of `PADDED`: the sums of what `doubled` gives."""
    first = result_number(work, job.ranges) * 2 * PADDED
    for combo in range(0, COMBOS, 4):
        won, left = doubled(job.scratch, combo)
        add_four(job.results, first + combo, won)
        add_four(job.results, first + PADDED + combo, left)


def add_to_histograms(work: Workspace, job: Histograms) -> None:
    bins, first = job.bins, result_number(work, job.ranges) * (job.bins + 1) * PADDED
    for combo in range(0, COMBOS, 4):
        won, left = four(job.scratch, UP_TO + combo), four(job.scratch, LEFT + combo)
        place = won / left * (bins / 2) + _NUDGE
        place = if_greater(left, 0.0, if_greater(bins - 1.0, place, place, bins - 1.0), bins)
        put_four(work.groups, SPARE + combo, whole_part(place) * PADDED)
    for combo in range(COMBOS):
        job.counts[first + work.groups[SPARE + combo] + combo] += 1


def write_totals(work: Workspace, job: Totals) -> None:
    """For each board, the weight of the deals that a range wins, wins or ties, and has."""
    scratch, wins, up_to, every = job.scratch, zeros(), zeros(), zeros()
    for combo in range(0, COMBOS, 4):
        own = four(job.weights, combo)  # PADDED of them
        wins += own * four(scratch, WINS + combo)
        up_to += own * four(scratch, UP_TO + combo)
        every += own * four(scratch, LEFT + combo)
    at = 3 * work.cursor[BOARD_NUMBER]
    job.totals[at], job.totals[at + 1], job.totals[at + 2] = total(wins), total(up_to), total(every)


@inline
def outcome_row(work: Workspace, job: Credit, outcome: int) -> int:
    return int((work.cursor[RANGE] * job.outcomes + outcome) * PADDED)


def two_ranges(work: Workspace, job: Credit) -> None:
    won, tied = outcome_row(work, job, 1), outcome_row(work, job, 2)
    times = job.times[work.cursor[BOARD_NUMBER]]
    for combo in range(0, COMBOS, 4):
        wins = four(job.scratch, WINS + combo)
        add_four(job.counts, won + combo, wins * times)
        add_four(job.counts, tied + combo, (four(job.scratch, UP_TO + combo) - wins) * times)


@inline
def credit_known_hands(
    work: Workspace, counts: Floats, outcomes: int, more: int, weight: float
) -> None:
    """The best known hands take this weight of deals, which `more` ranged players share."""
    best, tied = best_known_hands(work)
    for hand in range(work.cursor[KNOWN_COUNT]):
        if key_of(work, FIRST_KNOWN + hand) == best:
            counts[hand * outcomes + tied + more] += weight


def beside_known_hands(work: Workspace, job: Credit) -> None:
    """A combo is above the best known hand, level with it, or below it."""
    scratch, counts, times = job.scratch, job.counts, job.times[work.cursor[BOARD_NUMBER]]
    known, tied = float(level_of(work, BEST_KNOWN)), best_known_hands(work)[1]
    won, chopped = outcome_row(work, job, 1), outcome_row(work, job, 1 + tied)
    none, one, two = zeros(), zeros(), zeros()  # the deals in which so many ranges tie with it
    own_weights = work.cursor[RANGE] * PADDED
    for combo in range(0, COMBOS, 4):
        level, wins = four(scratch, LEVELS + combo), four(scratch, WINS + combo)
        up_to, own = four(scratch, UP_TO + combo), four(job.own_weights, own_weights + combo)
        live, ties = if_greater(level, -1.0, times, 0.0), up_to - wins
        above, below = if_greater(level, known, live, 0.0), if_greater(known, level, live, 0.0)
        none += up_to * below * own
        add_four(counts, won + combo, wins * above)
        if job.players == 2:
            add_four(counts, won + PADDED + combo, ties * above)
        even = live - above - below
        if total(even) > 0:  # which is rare
            add_four(counts, chopped + combo, wins * even)
            one += wins * even * own
            if job.players == 2:
                add_four(counts, chopped + PADDED + combo, ties * even)
                two += ties * even * own
    # Each ranged player's turn meets the deals in which all of them are alike.
    credit_known_hands(work, job.known_counts, job.outcomes, 0, total(none) / job.players)
    credit_known_hands(work, job.known_counts, job.outcomes, 1, total(one))
    if job.players == 2:
        credit_known_hands(work, job.known_counts, job.outcomes, 2, total(two) / 2)
