"""Two single-thread Dask workers beside two threads, what a task costs, and how far that scales."""

import time
from functools import partial
from statistics import median

from simulator import simulate
from simulator.engine.sampling.sampler import Sampler
from simulator.engine.tallies.groupings import Ungrouped
from simulator.engine.workers import sizing
from simulator.engine.workers.blocks import run_tasks
from simulator.engine.workers.cluster import Cluster
from simulator.poker.spot import read_spot
from tests.benchmarks.timing import rate, report, seconds
from tests.clusters import local_cluster

JOB_SECONDS, TASKS = 30, 1000


def job(trials, workers):
    return simulate("AsKs", 2, trials=trials, seed=1, workers=workers).trials


def report_scaling(task_cost):
    """By arithmetic: tasks of t seconds, one every `task_cost`, occupy t / task_cost threads."""
    trials = 200 * Sampler(read_spot("AsKs", 2), Ungrouped(), 1).block_trials
    block = seconds(partial(job, trials, 1)) / 200
    for threads in 100, 1000:
        task = block * sizing.task_blocks(threads, job_blocks=10**8)
        name = f"Client's load: {threads:,} threads, {task:.1f} s tasks"
        report(name, 100 * threads * task_cost / task, 100, "%")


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
    report_scaling(wall / TASKS)
