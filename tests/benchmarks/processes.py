"""The command as a whole process: memory, and how soon it obeys Ctrl-C."""

import compileall
import signal
import tempfile
import time
from functools import partial
from statistics import median

from simulator import simulate
from tests.benchmarks.timing import compare_times, report, seconds
from tests.cases import ROOT
from tests.processes import finish, obey_ctrl_c, python, start

SPOT = ["-m", "simulator", "--hero", "AsKs", "--villains", "2"]
MILLION = [*SPOT, "--trials", "1e6"]


def peak_megabytes(*arguments, **options):
    """Through a small go-between, since a child's peak starts from that of its parent."""
    code = f"""
import resource, subprocess, sys
subprocess.run([sys.executable, *{list(map(str, arguments))}], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
    return int(finish(start("-c", code, **options), timeout=None)[0].split()[-1]) / 1024


def seconds_to_stop(wait, **options):
    process = start(
        *SPOT,
        *("--trials", "1e12"),
        preexec_fn=obey_ctrl_c,
        **options,
    )
    time.sleep(wait)
    process.send_signal(signal.SIGINT)
    return seconds(lambda: finish(process, 130))


def first_run():
    with tempfile.TemporaryDirectory() as folder:
        return seconds(lambda: finish(start(*MILLION, env={"SIMULATOR_CACHE_DIR": folder})))


def run():
    report("The first run, worst of 3", max(first_run() for _ in range(3)), 10, "s")
    compileall.compile_dir(ROOT / "simulator", quiet=2)  # as pip does for what it installs
    ours, numba = (lambda: finish(start(*MILLION))), partial(python, "import numba")
    compare_times("A million trials, v import numba", ours, numba, 1 / 0.65)
    call = partial(simulate, "AsKs", 2, trials=1000)
    call()
    report(
        "A warm call of 1,000 trials", 1e6 * median(seconds(call) for _ in range(9999)), 200, "us"
    )
    with tempfile.TemporaryDirectory() as folder:
        env = {"SIMULATOR_CACHE_DIR": folder}
        report("Ctrl-C while compiling", seconds_to_stop(3, env=env), 0.2, "s")
        report("Peak memory while compiling", peak_megabytes(*SPOT, env=env), 300, "MB")
    finish(start(*SPOT))
    report("Ctrl-C while sampling, worst of 5", max(map(seconds_to_stop, [2] * 5)), 0.2, "s")
    report("Peak memory at 1e10 trials", peak_megabytes(*SPOT, "--trials", "1e10"), 300, "MB")
