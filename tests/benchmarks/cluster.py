"""Two single-thread Dask workers beside two threads, and what a task costs."""

import time
from functools import partial
from statistics import median

from simulator import simulate
from simulator.engine.workers.blocks import run_tasks
from simulator.engine.workers.cluster import Cluster
from tests.benchmarks.timing import rate, report, seconds
from tests.clusters import local_cluster

JOB_SECONDS, TASKS = 30, 1000


def job(trials, workers):
    return simulate("AsKs", 2, trials=trials, seed=1, workers=workers).trials


def run():
    with local_cluster(2) as client:
        job(2e8, client)  # compiles
        trials = round(JOB_SECONDS * rate(partial(job, 5e8, 2)))
        pairs = [[seconds(partial(job, trials, w)) for w in (client, 2)] for _ in range(3)]
        dask, threads = map(median, zip(*pairs, strict=True))
        ratio = median(a / b for a, b in pairs)
        report(f"Dask over threads ({dask:.1f} s, {threads:.1f} s)", ratio, 1.15, "x")

        # The scheduler runs in this process, so its work is counted with the client's.
        cluster, start = Cluster(client), time.process_time()
        wall = seconds(lambda: list(run_tasks([int] * TASKS, cluster)))
        own = time.process_time() - start
        report("An empty task, all told", 1000 * wall / TASKS, 12, "ms")
        report("An empty task, client and scheduler CPU", 1000 * own / TASKS, 12, "ms")
