"""The command as a whole process: memory, and how soon it obeys Ctrl-C."""

import os
import signal
import tempfile
import time

from tests.benchmarks.timing import report, seconds
from tests.processes import finish, start

SPOT = ["-m", "simulator", "--hero", "AsKs", "--villains", "2"]


def peak_megabytes(*arguments, **options):
    process = start(*arguments, **options)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage.ru_maxrss / 1024


def seconds_to_stop(wait, **options):
    process = start(
        *SPOT,
        *("--trials", "1e12"),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **options,
    )
    time.sleep(wait)
    process.send_signal(signal.SIGINT)
    return seconds(lambda: finish(process, 130))


def run():
    with tempfile.TemporaryDirectory() as folder:
        env = {"SIMULATOR_CACHE_DIR": folder}
        report("Ctrl-C while compiling", seconds_to_stop(3, env=env), 0.2, "s")
        report("Peak memory while compiling", peak_megabytes(*SPOT, env=env), 300, "MB")
    finish(start(*SPOT))
    report("Ctrl-C while sampling, worst of 5", max(map(seconds_to_stop, [2] * 5)), 0.2, "s")
    report("Peak memory at 1e10 trials", peak_megabytes(*SPOT, "--trials", "1e10"), 300, "MB")
