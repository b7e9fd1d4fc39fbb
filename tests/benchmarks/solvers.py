"""`Terminal` beside the presorted sweep, alone and in the notebook's solver, on one thread."""

import json
from functools import partial
from statistics import median

import numpy as np

from simulator import Range, Terminal
from simulator.poker.cards import read_cards
from tests.benchmarks.arrays import BLIND, BUTTON
from tests.benchmarks.baseline import Presorted, presorted_showdown
from tests.benchmarks.timing import ROUNDS, compare_times, report, seconds
from tests.cases import ROOT

REPEATS = 100


def notebook_solver():
    cells = json.loads((ROOT / "notebooks/6-river-solver.ipynb").read_bytes())["cells"]
    (cell,) = (cell for cell in cells if "solver" in cell["metadata"].get("tags", []))
    exec("".join(cell["source"]), names := {"np": np})
    return names["Node"], names["solve"]


def single_calls():
    rng = np.random.default_rng(1)
    boards = [rng.permutation(52)[:5] for _ in range(20)]
    ours, theirs = list(map(Terminal, boards)), list(map(Presorted, boards))
    reaches, outs = rng.random((2, 16, 1326), np.float32)
    reach, out, calls = reaches[0], outs[0], REPEATS * len(boards)
    for own, other in zip(ours, theirs, strict=True):
        np.testing.assert_allclose(own.showdown(reach), other.showdown(reach), atol=1e-3)
        np.testing.assert_allclose(own.fold(reach), other.fold(reach), atol=1e-3)

    presorted_showdown(reach, *theirs[0].sorted)

    def usual():
        for other in theirs * REPEATS:
            presorted_showdown(reach, *other.sorted)

    def repeat(method, *arrays):
        for own in ours * REPEATS:
            method(own, *arrays)

    print(f"  P is {1e6 * median(seconds(usual) for _ in range(ROUNDS)) / calls:.1f} us")
    for label, work, ranges, target in [
        ("showdown, one float32 range", partial(repeat, Terminal.showdown, reach), 1, 0.5),
        ("The same with out", partial(repeat, Terminal.showdown, reach, out), 1, 0.5),
        ("The same for each of 16", partial(repeat, Terminal.showdown, reaches, outs), 16, 1 / 6),
        ("fold, one range with out", partial(repeat, Terminal.fold, reach, out), 1, 0.5),
        ("Preparing a board", partial(Terminal, boards * 10), 10 / REPEATS, 30),
    ]:
        ratios = (seconds(work) / ranges / seconds(usual) for _ in range(ROUNDS))
        report(label, median(ratios), target, "P")


def run():
    single_calls()
    (node, solve), board = notebook_solver(), read_cards("Ks9h4h2c7d")
    ranges = np.float32([Range(text).to_numpy() for text in (BLIND, BUTTON)])

    def solved(kind):
        return solve(node(pot=100, stack=200, sizes=[0.5, 1]), kind(board), ranges, steps=100)

    np.testing.assert_allclose(solved(Terminal), solved(Presorted), atol=0.1)
    compare_times(
        "100 steps of CFR on a river", *(partial(solved, k) for k in (Terminal, Presorted)), 1
    )
