"""Exact answers beside pokerfast, on one thread, and what crowded ranges cost."""

from functools import partial
from itertools import combinations
from math import comb

import numpy as np
from pokerfast.equity import equity

from simulator import simulate
from simulator.engine import joins, subsets
from simulator.engine.exact import every_deal, sweep
from simulator.engine.sampling import dealers
from simulator.poker.cards import CARDS, read_cards
from tests.benchmarks import baseline
from tests.benchmarks.sampling import FLOP, RANGES
from tests.benchmarks.timing import compare_times, report, seconds


def afresh(players, board="", **options):
    """Without the plans that earlier calls have left."""
    plans = dealers.dealer_for, joins.groups, every_deal._job, sweep.sweep_for
    for cached in (*plans, subsets.padded_subsets):
        cached.cache_clear()
    return simulate(players[0], players[1:], board=board, workers=1, **options)


def beside_the_usual_sweep():
    """It is timed on the flop's runouts, already ranked. For more boards, that time is scaled."""
    flop = read_cards(FLOP)
    boards = np.array([flop + rest for rest in combinations(sorted({*CARDS} - {*flop}), 2)])
    arguments = baseline.strengths_on(boards), np.ones(1326), np.zeros((len(boards), 1326))
    usual = partial(baseline.by_combo, *arguments)
    usual()
    for label, players, board, runouts in [
        ("Random against random on Ks9h4h", ["random"] * 2, FLOP, len(boards)),
        ("Two ranges on Ks9h4h", RANGES[1:], FLOP, len(boards)),
        ("Two ranges, preflop", RANGES[:2], "", comb(52, 5)),
        ("AsKs against 2 random hands", ["AsKs", "random", "random"], "", comb(50, 5)),
    ]:
        ours, scale = partial(afresh, players, board, exact=True), runouts / len(boards)
        compare_times(f"{label}, v a sweep", ours, usual, 1, scale)


def run():
    known, randoms = ["AsKs", "QdQc", "7h6h"], ["AsKs", "random", "random"]
    for label, players, peers, board, target in [
        ("Two ranges, preflop", RANGES[:2], None, "", 50),
        ("Random against random on Ks9h4h", ["random"] * 2, None, FLOP, 450),
        ("Three ranges on Ks9h4h", RANGES, None, FLOP, 1),
        ("Three known hands, preflop", known, None, "", 4),
        ("AsKs against 2 random hands; the peer has 1", randoms, randoms[:2], "", 3),
    ]:
        ours = partial(afresh, players, board, exact=True)
        theirs = partial(equity, peers or players, board=board, exact=True, threads=1)
        compare_times(label, ours, theirs, target)
    beside_the_usual_sweep()
    afresh(RANGES, trials=1)
    report("Six players on QQ+,AK", seconds(partial(afresh, ["QQ+,AK"] * 6)), 1, "s")
    report(
        "Nine players on 10%, 1e5 trials", seconds(lambda: afresh(["10%"] * 9, trials=1e5)), 60, "s"
    )
