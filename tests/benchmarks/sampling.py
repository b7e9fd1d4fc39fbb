"""Trials per second beside pokerfast, which wraps the C++ calculator OMPEval."""

import ctypes
from functools import partial

from pokerfast.equity import _load

from simulator import simulate
from tests.benchmarks.timing import compare_rates

RANGES = ["QQ+,AKs,AKo", "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo", "55+,A8s+,KJs+,T9s,98s,87s,AJo+"]
FLOP = "Ks9h4h"


def pokerfast_trials(players, board=""):
    """Sample for a while on one thread. Only the native call reports the number of trials."""
    ranges = (ctypes.c_char_p * len(players))(*(player.encode() for player in players))
    equities, trials = (ctypes.c_double * len(players))(), ctypes.c_uint64()
    status = _load().pf_equity(
        ranges, len(players), board.encode(), b"", 0, 0.0, 1, 0.5, equities, ctypes.byref(trials)
    )
    assert status == 0
    return trials.value


def our_trials(players, board="", trials=5e7, workers=1, **more):
    hero, *villains = players
    return simulate(hero, villains, board=board, trials=trials, workers=workers, **more).trials


def run():
    two, five = ["AsKs", *["random"] * 2], ["AsKs", *["random"] * 5]
    for label, players, board, target in [
        ("AsKs against 2 random hands", two, "", 13),
        ("AsKs against 5 random hands", five, "", 5),
        ("Two ranges, preflop", RANGES[:2], "", 4),
        ("Three ranges on Ks9h4h", RANGES, FLOP, 5),
    ]:
        ours, theirs = (partial(side, players, board) for side in (our_trials, pokerfast_trials))
        compare_rates(label, ours, theirs, target)
    for game, players in ("holdem", two[:2]), ("holdem", five), ("omaha", ["AsKsQdJd", "random"]):
        sides = (partial(our_trials, players, trials=1e7, game=game, runs=n) for n in (2, 1))
        compare_rates(f"Two boards against one: {game}, {len(players)} players", *sides, 0.4)
    threads = [partial(our_trials, two, trials=2e8, workers=workers) for workers in (2, 1)]
    compare_rates("Two threads against one", *threads, 1.8)
