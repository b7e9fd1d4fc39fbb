import os

import pytest
from hypothesis import HealthCheck, settings

from simulator.cli import run

pytest.register_assert_rewrite("tests.plots.drawn")

settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


@pytest.fixture
def command(capsys):
    """Run a command line in this process; returns (status, output, notes)."""

    def call(*arguments):
        status = run([str(argument) for argument in arguments])
        return (status, *capsys.readouterr())

    return call


@pytest.fixture
def refusal(command):
    """Run a command line that must be refused in one line; returns that line."""

    def call(*arguments):
        status, output, notes = command(*arguments)
        assert (status, output) == (2, "")
        assert notes.count("\n") == 1
        return notes

    return call


def pytest_configure(config):
    """Keep the tests' machine code out of the user's cache."""
    os.environ["SIMULATOR_CACHE_DIR"] = str(config.rootpath / ".pytest_cache" / "kernels")


def pytest_terminal_summary(terminalreporter):
    reasons = [report.longrepr[2] for report in terminalreporter.stats.get("skipped", [])]
    if missed := [reason.removeprefix("Skipped: ") for reason in reasons if "No browser" in reason]:
        terminalreporter.line(f"{len(missed)} of the explorer's tests were skipped. {missed[0]}")
