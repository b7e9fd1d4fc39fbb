import signal
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

from simulator.engine.workers.blocks import run_blocks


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
