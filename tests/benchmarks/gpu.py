"""The GPU, transfers included, beside one thread of the same machine."""

from functools import partial

import numpy as np

from simulator import equity_many, simulate
from simulator.engine.workers import cuda_driver
from tests.benchmarks.timing import compare_rates

SPOTS = [
    ("AsKs against two random hands", "holdem", "AsKs", 2),
    ("Omaha against one random hand", "omaha", "AsKsQdJd", 1),
]
ROWS, ROW_TRIALS = 10**6, 1000


def one_spot(game, hero, villains, trials, **where):
    return simulate(hero, villains, game=game, trials=trials, progress=False, **where).trials


def many_rows(hands, **where):
    return len(equity_many(hands, None, 2, ROW_TRIALS, progress=False, **where)) * ROW_TRIALS


def run():
    try:
        cuda_driver.open_gpu()
    except cuda_driver.GpuError as error:
        print(f"  Nothing was measured. {error}")
        return
    device = cuda_driver._call("cuDeviceGet", 0)
    print(" ", cuda_driver._call("cuDeviceGetName", 256, device).partition(b"\0")[0].decode())
    for label, *spot in SPOTS:
        gpu = partial(one_spot, *spot, 10**10, device="cuda")
        compare_rates(label, gpu, partial(one_spot, *spot, 10**8, workers=1), 50)
    random = np.random.default_rng(0)
    first = random.integers(52, size=ROWS)
    hands = np.column_stack([first, (first + random.integers(1, 52, ROWS)) % 52])
    gpu, cpu = partial(many_rows, hands, device="cuda"), partial(many_rows, hands, workers=1)
    compare_rates("a million rows of 1,000 trials", gpu, cpu, 30)
