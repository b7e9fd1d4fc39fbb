"""Signals that ask the command to end."""

import signal
import time

import pytest

from simulator.files import resuming
from tests.processes import finish, not_on_windows, python, start

pytestmark = not_on_windows("signals that a process can catch")
ENDINGS = pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])


def signal_when(is_ready, name, *arguments):
    number = getattr(signal, name)
    process = start(
        "-m", "simulator", *arguments, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)
    )
    while process.poll() is None and not is_ready():
        time.sleep(0.01)
    process.send_signal(number)
    finish(process, -number)


@pytest.mark.slow
@ENDINGS
def test_an_export_leaves_no_draft_and_keeps_the_old_file(tmp_path, name):
    (out := tmp_path / "out.csv").write_bytes(b"old")

    def is_writing():
        try:
            return any(path.stat().st_size for path in tmp_path.glob(".*.part"))
        except FileNotFoundError:
            return False

    signal_when(is_writing, name, "sample", "--hero", "AsKs", "--trials", "1e8", "--csv", out)
    assert (list(tmp_path.iterdir()), out.read_bytes()) == ([out], b"old")


@pytest.mark.slow
@ENDINGS
def test_a_batch_can_be_resumed(tmp_path, name):
    (spots := tmp_path / "spots.csv").write_bytes(b"hero,villains\n" + b"AsKs,3\n" * 60)
    out, batch = tmp_path / "out.csv", ("batch", spots, "--trials", "3e6", "--seed", "1", "--csv")
    signal_when(resuming.resume_files(out)[1].exists, name, *batch, out)
    assert set(tmp_path.iterdir()) == {spots, *resuming.resume_files(out)}
    finish(start("-m", "simulator", *batch, out, "--resume"))
    assert out.read_text("utf-8") == finish(start("-m", "simulator", *batch, "-"))[0]


def test_an_ending_waits_for_a_safe_moment_and_for_the_tidying():
    code = """
from signal import *
from simulator.interrupts import tidy_termination, uninterrupted
signal(SIGINT, SIG_IGN)
with tidy_termination():
    try:
        with uninterrupted():
            raise_signal(SIGTERM)
            print("held")
        print("ignored")
    finally:
        raise_signal(SIGTERM)
        print("tidied", flush=True)
"""
    assert finish(start("-c", code), -signal.SIGTERM) == ("held\ntidied\n", "")


def test_nohup_is_obeyed():
    code = """
from signal import *
from simulator.interrupts import tidy_termination
signal(SIGHUP, SIG_IGN)
with tidy_termination():
    raise_signal(SIGHUP)
print("alive")
"""
    assert python(code) == "alive\n"
