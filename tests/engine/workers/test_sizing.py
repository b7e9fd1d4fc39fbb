"""Tasks grow with a cluster. This one only claims its threads, and works on the caller's."""

import random
from concurrent.futures import Future

import numpy as np
import pandas as pd
import pytest

from simulator import equity_many, equity_table, simulate, simulate_batch
from simulator.engine.workers import sizing
from simulator.engine.workers.blocks import sum_blocks
from simulator.engine.workers.cluster import Cluster
from simulator.interrupts import fulfil

pytest.importorskip("distributed")


class Claimed(Cluster):
    threads = 0

    def __init__(self, threads):
        self.threads, self.job_blocks, self._task_bytes, self.results = threads, 0, 0, []
        self._stopped = False

    def submit(self, task):
        fulfil(future := Future(), task)
        self.results.append(future.result())
        return future

    def result_of(self, future):
        return future.result()


@pytest.mark.parametrize("blocks", [0, 1, 33, 4096, 10_001])
def test_rounding_is_the_same_however_the_cluster_changes(blocks):
    luck = random.Random(blocks)
    values = [luck.random() * 10 ** luck.randint(-8, 8) for _ in range(blocks)]
    cluster, reached = Claimed(1000), [0]

    def resize(done, total):
        cluster.threads = luck.choice([0, 30, 1000])
        reached.append(done)

    alone = sum_blocks(lambda block: [values[block]], blocks, 1, lambda *_: None)
    assert sum_blocks(lambda block: [values[block]], blocks, cluster, resize) == alone
    assert sum(alone) == pytest.approx(sum(values), rel=1e-12)
    assert reached[-1] == blocks
    assert all(len(sums) < 8 for sums in cluster.results)


@pytest.mark.slow
@pytest.mark.parametrize(
    "job",
    [
        lambda workers: simulate("AsKs", 2, trials=5e7, seed=1, workers=workers).to_frame(),
        lambda workers: simulate("AsKs", 2, precision=1e-4, seed=1, workers=workers).to_frame(),
        lambda workers: equity_table("22+", 2, trials=5e6, seed=1, workers=workers),
        lambda workers: simulate_batch(
            pd.DataFrame({"hero": ["AsKs"] * 40, "villains": 2}),
            trials=1e6,
            seed=1,
            workers=workers,
        ),
        lambda workers: equity_many([[51, 47]] * 9, trials=1e7, seed=1, workers=workers),
        lambda workers: equity_many(
            np.arange(52).reshape(26, 2).repeat(99, 0), trials=3e4, seed=1, workers=workers
        ),
    ],
)
def test_a_larger_cluster_gets_fewer_tasks_and_the_same_results(job, monkeypatch):
    monkeypatch.setattr(sizing, "SMALLEST_TASK", 1)  # so that a short job is enough
    small, large = Claimed(0), Claimed(1000)
    here, *others = (pd.DataFrame(job(workers)) for workers in (2, small, large))
    for other in others:
        pd.testing.assert_frame_equal(other, here, check_exact=True)
    assert 0 < len(large.results) < len(small.results)


@pytest.mark.parametrize("threads", [1, 10, 45, 300, 1000])
def test_by_the_measured_costs_the_threads_stay_busy_and_the_cluster_grows(threads):
    task_seconds = sizing.task_blocks(threads, 10**8) * 0.25 / 40
    assert task_seconds / 0.0064 > 1.5 * threads
    assert sizing.queued_tasks(threads, 1000) * task_seconds / 5 > 3 * threads


def test_large_tasks_shorten_the_queue():
    assert sizing.queued_tasks(1000, 2**26) == 8
