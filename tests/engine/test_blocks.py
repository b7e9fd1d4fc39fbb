import os
import signal
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

from simulator.engine.blocks import run_blocks
from simulator.engine.cores import usable_cores


def test_results_come_in_order_and_only_a_few_blocks_are_queued():
    started = []

    def work(block):
        started.append(block)
        return block

    with ThreadPoolExecutor(2) as pool:
        results = run_blocks(work, range(10**12), pool)
        assert list(islice(results, 20)) == list(range(20))
        results.close()
    assert len(started) <= 28


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({}, 16),
        ({"cpu.max": "max 100000"}, 16),
        ({"cpu.max": "250000 100000"}, 3),
        ({"cpu.max": "6400000 100000"}, 16),
        ({"jobs/cpu.max": "200000 100000", "jobs/mine/cpu.max": "max 100000"}, 2),
        ({"cpu/cpu.cfs_quota_us": "50000", "cpu/cpu.cfs_period_us": "100000"}, 1),
        ({"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 16),
    ],
)
def test_cores_obey_affinity_and_quota(tmp_path, monkeypatch, files, cores):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(16), raising=False)
    files = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (files | {"proc/self/cgroup": "0::/jobs/mine"}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert usable_cores(tmp_path) == cores


def test_ctrl_c_never_lands_inside_the_executor():
    submitted = []

    class Pool(ThreadPoolExecutor):
        def submit(self, *arguments):
            signal.raise_signal(signal.SIGINT)
            submitted.append(super().submit(*arguments))
            return submitted[-1]

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with Pool(1) as pool, pytest.raises(KeyboardInterrupt):
            list(run_blocks(abs, range(100), pool))
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    finally:
        signal.signal(signal.SIGINT, before)
    assert len(submitted) == 1
