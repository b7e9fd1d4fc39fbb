"""Arrays for solvers, on one thread, in units of the baseline sweep's time for one board."""

from functools import partial
from statistics import median

import numpy as np

from simulator import (
    Range,
    canonical_boards,
    equity_by_combo,
    equity_by_flop,
    equity_by_next_card,
    equity_histograms,
    equity_many,
    equity_vectors,
    simulate,
)
from simulator.analysis.range_study import study_ranges
from simulator.engine.settings import read_settings
from simulator.poker.spot import read_spot
from tests.benchmarks import baseline
from tests.benchmarks.batches import dealt
from tests.benchmarks.timing import ROUNDS, report, seconds

BUTTON = "22+,A2+,K2s+,K8o+,Q3s+,Q9o+,J5s+,J9o+,T6s+,T8o+,96s+,98o,85s+,75s+,64s+,54s:0.5"
BLIND = (
    "22-99,TT:0.3,A2s-ATs,A2o-AJo,K2s-KJs,K7o+,Q2s+,Q8o+,J3s+,J8o+,T5s+,T8o+,95s+,98o,84s+,53s+:0.7"
)


def run():
    rng, cards = np.random.default_rng(0), dealt(100_000, 7)
    boards, weights = cards[:3000, :5].astype(np.int64), rng.random(1326)
    usual = partial(
        baseline.by_combo, baseline.strengths_on(boards), weights, np.zeros((3000, 1326))
    )
    usual()
    print(f"  U is {1e6 * median(seconds(usual) for _ in range(ROUNDS)) / len(boards):.1f} us")

    def measure(label, work, times, target, rounds=ROUNDS, calls=1):
        def ratio():
            ours = seconds(lambda: [work() is None for _ in range(calls)]) / calls / times
            return ours / (seconds(usual) / len(boards))

        if rounds > 1:
            work()
        found = median(ratio() for _ in range(rounds))
        report(label, found, target, "U")
        return found

    def fresh():
        return Range.from_weights(rng.random(1326))

    vectors, flops = partial(equity_vectors, villain=weights, workers=1), canonical_boards(3)[0]
    measure("equity_vectors, a river among 3,000", partial(vectors, boards), len(boards), 0.2)
    measure("The same, one board a call", partial(vectors, boards[:1]), 1, 2, calls=1000)
    equity_histograms(flops[:1])
    histograms = partial(equity_histograms, flops, workers=1)
    measure("equity_histograms, a runout of every flop", histograms, 1755 * 1176, 0.2, rounds=1)
    by_flop = partial(equity_by_flop, BUTTON, BLIND, workers=1)
    measure("equity_by_flop, two wide ranges", by_flop, 1, 75_000, rounds=3)
    rows = partial(equity_many, cards[:, 5:], cards[:, :5], exact=True, workers=1)
    measure("equity_many, an exact river row", rows, len(cards), 0.1)

    def against(villains, trials=1000, street=3, **options):
        some = cards[:5000]
        return partial(
            equity_many, some[:, 5:], some[:, :street], villains, trials, workers=1, **options
        )

    for label, ours, theirs, limit in [
        ("equity_many, two ranges v two random hands", against([BUTTON, BLIND]), against(2), 5),
        ("The same with narrow ranges", against(["QQ+,AK", "10%"]), against(2), 5),
        ("The same on rivers", against([BUTTON, BLIND], street=5), against(2, street=5), 5),
        ("Rivers by default v sampled", against(1, None, 5), against(1, 10_000, 5), 1),
        ("Turns by default v sampled", against(1, None, 4), against(1, 10_000, 4), 1),
    ]:
        ours(), theirs()
        report(label, median(seconds(ours) / seconds(theirs) for _ in range(ROUNDS)), limit, "x")
    on_flop = partial(simulate, "AsKs", board="Qh7h2c", trials=5000, seed=1, workers=1)
    measure("New weights, then 5,000 trials", lambda: on_flop(fresh()), 1, 10, calls=200)
    on_river = partial(equity_by_combo, board="Ks9h4h2c7d", workers=1)
    measure(
        "equity_by_combo, dense ranges on a river",
        lambda: on_river(fresh(), fresh()),
        1,
        100,
        calls=30,
    )

    wide, narrow = (Range(share).to_numpy() for share in ("45%", "30%"))

    def edited():
        """A range that no kept plan has seen, and its opponent."""
        return Range.from_weights(wide * rng.uniform(0.5, 1)), Range.from_weights(narrow)

    def next_card(board):
        return equity_by_next_card(*edited(), board, workers=1)

    def study():
        return study_ranges(read_spot(*edited(), "Ks9h4d"), read_settings(workers=1))

    def sweep():
        return equity_by_combo(*edited(), board="Ks9h4d", player="all", workers=1)

    measure("equity_by_next_card on a flop", partial(next_card, "Ks9h4d"), 1, 900, calls=5)
    measure("The same on a turn", partial(next_card, "Ks9h4d2c"), 1, 200, calls=20)
    once = measure("Both players' combos on a flop: one sweep", sweep, 1, 900, calls=5)
    measure("The same with their holdings", study, 1, round(1.5 * once), calls=5)
