"""A GPU's kernels without a GPU: their twins against exact values, and their PTX in `ptxas`."""

import importlib.util
import subprocess
import sys
from collections import Counter
from itertools import islice, permutations, product
from pathlib import Path
from textwrap import wrap

import numpy as np
import pytest

from simulator import simulate
from simulator.engine import stages
from simulator.engine.joins import groups
from simulator.engine.sampling.dealers import RangeDealer, block_seed, dealer_for
from simulator.engine.tallies.statistics import outcome_count, shares
from simulator.engine.weights import scaled_combos
from simulator.kernels import gpu, loader
from simulator.poker.games import GAMES
from simulator.poker.spot import read_spot
from tests.processes import python

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not loader._LINKER_TESTED, reason="CUDA does not run on this system"),
]
CARDS = "As6d7h8sKdTc6cAh"
LOW_CARDS = "As2d7h3sKd4c3cAh5s2h8h4s6c5h9d7c"
TABLES = "layout", "unions", "words", "aliases"


def question_in(game):
    """A dead card, and cards to come on the board, or else in both hands."""
    cards = iter(wrap(CARDS if game.lowest_card else LOW_CARDS, 2))
    known, shown = (game.hole_cards, 3) if game.board_cards else (game.hole_cards - 1, 0)
    hero, villain, board, dead = ("".join(islice(cards, n)) for n in (known, known, shown, 1))
    return {"hero": hero, "villains": [villain], "board": board, "dead": dead, "game": game.name}


QUESTIONS = {game.name: question_in(game) for game in GAMES} | {
    "random": {"hero": "AsKs", "villains": 1},
    "ranges": {"hero": "QQ+:0.3,AK", "villains": ["22+,AQ:0.7", "50%"], "board": "Ks9h4h"},
    "short ranges": {"hero": "AsKs", "villains": ["TT+:0.2,AQ"], "game": "shortdeck"},
}


def prepared(spot, trials, seed=1, dealer=None, judging=None):
    job = (dealer or dealer_for(spot)).stage(trials, block_seed(0, 0)).job
    cells = len(spot.players), outcome_count(spot)
    shape = gpu.shape_of(job, stages.judging(spot) if judging is None else judging, *cells)
    tables = {name: getattr(job, name) for name in TABLES if hasattr(job, name)}
    counts = np.zeros((1, *cells), np.int64)
    launch = gpu.Launch(job.slots[None], np.arange(1), counts, seed, 0, trials, **tables)
    return gpu.kernel_for(shape), launch


def counted(kernel, launch, **changes):
    launch = launch._replace(**changes)
    counts = np.zeros((len(launch.slots), *launch.counts.shape[1:]), np.int64)
    kernel.run_on_cpu(launch._replace(counts=counts))
    return counts


@pytest.mark.parametrize("name", QUESTIONS)
def test_the_twin_agrees_with_exact_equities(name):
    spot, trials = read_spot(**QUESTIONS[name]), 1_000_003
    counts = counted(*prepared(spot, trials))[0]
    assert (counts.sum(1) == trials).all()
    equities = counts @ shares(spot) / trials
    errors = np.sqrt((counts @ shares(spot) ** 2 / trials - equities**2) / trials)
    exact = simulate(**QUESTIONS[name], exact=True).to_frame()["equity"].to_numpy()
    assert (errors > 0).all()
    assert (abs(equities - exact) < 4.5 * errors).all()


@pytest.mark.parametrize("name", QUESTIONS)
def test_ptxas_keeps_every_deal_in_registers(name, tmp_path):
    nvidia = importlib.util.find_spec("nvidia")
    folders = nvidia.submodule_search_locations if nvidia else []
    found = [path for folder in folders for path in Path(folder).glob("*/bin/ptxas")]
    if not found and sys.platform != "linux":
        pytest.skip("the dev extra installs ptxas on Linux only")
    (source := tmp_path / "kernel.ptx").write_bytes(
        prepared(read_spot(**QUESTIONS[name]), 1)[0].ptx
    )
    for card in "sm_75", "sm_90":
        command = [found[0], "-v", f"-arch={card}", source, "-o", tmp_path / "kernel.cubin"]
        notes = subprocess.run(command, capture_output=True, text=True, check=True).stderr
        assert f"entry function '{gpu.ENTRY}'" in notes
        assert " 0 bytes stack frame, 0 bytes spill stores, 0 bytes spill loads" in notes


def dealt(spot, each, dealer=None, threads=96_000):
    """The last of `each` deals of many threads, read from the twin's workspace."""
    kernel, launch = prepared(spot, each * gpu.THREADS, dealer=dealer, judging=())
    counted(kernel, launch)
    rows, work = threads // gpu.THREADS, np.zeros(1024, np.uint32)
    shared = np.zeros(launch.counts.size, np.uint32)
    launch = launch._replace(slots=launch.slots.repeat(rows, 0), numbers=np.arange(rows))
    launch = launch._replace(shared=shared)
    words, thread, deals = loader._pack(launch), loader.entry(kernel.name), []
    for row, lane in product(range(rows), range(gpu.THREADS)):
        turn = (row * gpu.PHASES + gpu.DEAL) * gpu.THREADS + lane
        thread(loader.address_of(work), words.buffer_info()[0], turn)
        deals.append(work[: launch.slots.shape[1]].copy())
    return np.array(deals, np.int64)


def assert_fits(seen, weights):
    """Chi-square, within five of its standard deviations on either side."""
    assert seen.keys() <= weights.keys()
    expected = np.array([*weights.values()]) * seen.total() / sum(weights.values())
    statistic = ((np.array([seen[key] for key in weights]) - expected) ** 2 / expected).sum()
    assert abs(statistic - (len(weights) - 1)) < 5 * np.sqrt(2 * (len(weights) - 1))


@pytest.mark.parametrize("each", [1, 32])
def test_every_pair_of_slots_is_dealt_evenly(each):
    spot = read_spot("AsKs", "random", dead="2c9h")
    slots, deals = stages.slots(spot), dealt(spot, each)
    assert (deals[:, slots >= 0] == slots[slots >= 0]).all()
    pairs = dict.fromkeys(permutations(set(range(52)) - set(slots.tolist()), 2), 1)
    for first, second in permutations(np.flatnonzero(slots < 0), 2):
        if first < second:
            assert_fits(Counter(map(tuple, deals[:, [first, second]].tolist())), pairs)


@pytest.mark.parametrize("join", [0, 2**13])
def test_clashing_ranges_are_dealt_by_the_product_of_their_weights(join):
    spot = read_spot("AA:0.3,AKs", ["KK,AQs:0.5", "AKs,QQ"], dead="2c")
    deals = dealt(spot, 2, RangeDealer(spot, groups(spot, join), 1))
    ranges = [zip(*map(list, scaled_combos(spot, seat)), strict=True) for seat in range(3)]
    weights = {
        (a, b, c): x * y * z
        for (a, x), (b, y), (c, z) in product(*ranges)
        if a + b + c == a | b | c
    }
    hands = (1 << deals[:, 5:11]).reshape(-1, 3, 2).sum(2)
    assert_fits(Counter(map(tuple, hands.tolist())), weights)
    assert (np.diff(np.sort(deals)) > 0).all()
    low_cards = deals[:, :5][deals[:, :5] < 40]  # which no range holds
    assert_fits(Counter(low_cards.tolist()), dict.fromkeys(range(1, 40), 1))


@pytest.mark.parametrize("name", ["random", "ranges"])
def test_counts_do_not_depend_on_the_shape_of_launches(name):
    kernel, launch = prepared(read_spot(**QUESTIONS[name]), 5 * gpu.PIECE + 7)
    rows = counted(kernel, launch, slots=launch.slots.repeat(3, 0), numbers=np.array([4, 0, 9]))
    start = counted(kernel, launch, trials=2 * gpu.PIECE)
    rest = counted(kernel, launch, first_piece=2, trials=3 * gpu.PIECE + 7)
    assert (start + rest == rows[1]).all()
    assert (counted(kernel, launch, numbers=np.array([9])) == rows[2]).all()
    assert (rows[0] != rows[1]).any()
    assert (counted(kernel, launch, seed=-1) != rows[1]).any()


def test_a_row_that_blocks_the_ranges_is_left_short():
    spot = read_spot("AsKs", ["TT:0.2,QQ"], board="2c3c4c5c6c", dead="2d3d4d")
    kernel, launch = prepared(spot, 2000, judging=())
    rows = launch.slots.repeat(2, 0)
    rows[1, :3], rows[1, -3:] = [32, 33, 34], [40, 41, 42]  # three tens and three queens
    counts = counted(kernel, launch, slots=rows, numbers=np.arange(2))
    assert counts[:, 0].sum(1).tolist() == [2000, 0]


def test_a_cached_kernel_needs_neither_numba_nor_a_process():
    script = """
import subprocess, sys
from tests.kernels.test_gpu import QUESTIONS, counted, prepared, read_spot
subprocess.run = None
print(counted(*prepared(read_spot(**QUESTIONS["random"]), 99)).tolist(), "numba" in sys.modules)
"""
    expected = counted(*prepared(read_spot(**QUESTIONS["random"]), 99))
    assert python(script).strip() == f"{expected.tolist()} False"


def test_a_failure_to_compile_names_its_cause():
    shape = gpu.Shape((0,), (loader.Stage("high.missing", ()),), 1, 1)
    with pytest.raises(loader.CompileError, match=r"for the GPU .* no attribute 'missing'"):
        gpu.kernel_for(shape)


def test_a_full_table_stays_in_registers():
    kernel, _ = prepared(read_spot("AsKs", 8), 1)
    assert b".local" not in kernel.ptx
