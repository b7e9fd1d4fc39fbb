import threading
import time

import pytest

from simulator import simulate
from simulator.engine.workers.blocks import run_blocks
from simulator.interrupts import run_in_side_thread
from tests.cases import ROOT
from tests.processes import python

LATE = """
import atexit, concurrent.futures as futures, threading
pools = {pools}

def job(wait):
    wait()
    import simulator
    for workers in pools:
        print(simulator.simulate("AsKs", 2, trials=5e6, seed=1, workers=workers).equity)
    print(simulator.simulate("AsKs", "QQ", exact=True).equity > 0.4)

atexit.register(job, int)
threading.Thread(target=job, args=[threading.main_thread().join]).start()
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    "pools", ["1, 2", "futures.ThreadPoolExecutor(2), futures.ProcessPoolExecutor(2)"]
)
def test_a_late_thread_and_an_exit_handler_get_their_answers(pools):
    equity = str(simulate("AsKs", 2, trials=5e6, seed=1).equity)
    assert python(LATE.format(pools=pools)).split() == [equity, equity, "True"] * 2


@pytest.mark.slow
def test_a_dask_client_still_gives_an_answer_while_python_exits():
    pytest.importorskip("distributed")
    cluster = "from tests.clusters import local_cluster; cluster = local_cluster(1)"
    equity = str(simulate("AsKs", 2, trials=5e6, seed=1).equity)
    output = python(cluster + LATE.format(pools="[cluster.__enter__()]"), cwd=ROOT)
    assert output.split() == [equity, "True"] * 2


def refuse(thread):
    raise RuntimeError("can't start new thread")


def test_the_caller_does_the_work_if_no_thread_can_start(monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert list(run_blocks(abs, range(20), 2)) == list(range(20))
    assert run_in_side_thread(lambda: 7) == 7


def test_the_caller_does_the_rest_if_threads_run_out(monkeypatch):
    start = threading.Thread.start

    def start_one(thread):
        monkeypatch.setattr(threading.Thread, "start", refuse)
        start(thread)

    def slowly(block):
        time.sleep(0.001)
        return block

    monkeypatch.setattr(threading.Thread, "start", start_one)
    assert list(run_blocks(slowly, range(20), 3)) == list(range(20))


@pytest.mark.slow
def test_a_table_is_made_at_exit_if_the_engine_was_loaded_before():
    late = "atexit.register(lambda: print(len(simulator.equity_table('KK+', 2, trials=1000))))"
    assert python(f"import atexit, simulator; simulator.simulate; {late}").split() == ["2"]


def test_an_error_reaches_the_caller_and_leaves_no_thread():
    before = set(threading.enumerate())
    with pytest.raises(ZeroDivisionError):
        list(run_blocks(lambda block: 1 / (block - 5), range(100), 3))
    assert set(threading.enumerate()) <= before
