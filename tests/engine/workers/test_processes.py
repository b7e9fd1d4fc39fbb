"""Tasks in other processes: in order, with nothing left behind, and here if need be."""

import os
import signal
import subprocess
import sys
from functools import partial

import psutil
import pytest

from simulator.engine.workers import processes
from simulator.engine.workers.processes import run_in_processes

UNGUARDED = """
import os, time
from functools import partial
from simulator.engine.workers.processes import run_in_processes
try:
    for pid in run_in_processes([os.getpid, *[partial(time.sleep, 0.05)] * 9999], 2):
        if pid:
            print(pid, flush=True)
except KeyboardInterrupt:
    pass
"""


def test_results_come_in_order_from_processes_that_then_end():
    before = set(psutil.Process().children())
    tasks = [os.getpid, partial(print, "noise"), *(partial(abs, -n) for n in range(50))]
    pid, _, *numbers = run_in_processes(tasks, 2)
    assert pid != os.getpid()
    assert numbers == list(range(50))
    assert set(psutil.Process().children()) <= before


def test_a_task_that_fails_raises_its_own_error():
    with pytest.raises(ValueError, match="ace"):
        list(run_in_processes([partial(int, "ace")], 2))


def test_the_caller_takes_over_from_processes_that_die():
    dying = partial(eval, f"(os := __import__('os')).getpid() == {os.getpid()} or os._exit(1)")
    assert list(run_in_processes([dying] * 20, 2)) == [True] * 20


@pytest.mark.parametrize("program", [None, "", "/nowhere/python", "/usr/bin/uwsgi"])
def test_the_caller_works_where_no_process_can_start(monkeypatch, program):
    monkeypatch.setattr(sys, "executable", program)
    assert set(run_in_processes([os.getpid] * 3, 2)) == {os.getpid()}


def test_one_worker_starts_no_process(monkeypatch):
    monkeypatch.delattr(processes, "Popen")
    assert list(run_in_processes([os.getpid], 1)) == [os.getpid()]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_script_with_no_guard_ends_quietly_and_leaves_nothing(tmp_path, name):
    (script := tmp_path / "script.py").write_text(UNGUARDED, encoding="utf-8")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, script], **pipes, start_new_session=True) as parent:
        pid = int(parent.stdout.readline())
        children = psutil.Process(parent.pid).children()
        assert pid in [child.pid for child in children]
        send = os.killpg if name == "SIGINT" else os.kill  # a terminal tells the whole group
        send(parent.pid, signal.Signals[name])
        assert parent.communicate(timeout=30) == (b"", b"")
    _, left = psutil.wait_procs(children, timeout=5)
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in left)
