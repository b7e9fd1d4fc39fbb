"""A million heads-up hold'em deals, each time in a new process, with the tables still to build."""

import os
import tempfile
from pathlib import Path

from simulator.analysis.deals import bytes_needed
from simulator.poker.spot import read_spot
from tests.benchmarks.processes import peak_megabytes
from tests.benchmarks.timing import report, seconds

FRAME = "from simulator import sample_deals; sample_deals({spot}, trials={trials})"
COMMAND = """
import contextlib, runpy, sys
sys.argv = ["simulate", "sample", "--hero", "random", "--trials", "{trials}", "--csv", {path!r}]
with contextlib.suppress(SystemExit):
    runpy.run_module("simulator", run_name="__main__")
"""


def measure(work):
    """Seconds and peak megabytes, imports included."""
    peaks = []
    return seconds(lambda: peaks.append(peak_megabytes("-c", work))), peaks[0]


def run():
    for hero, villain in ("random", "random"), ("22+,A2s+,KTs+,ATo+", "QQ+,AK"):
        spot = f"{hero!r}, {villain!r}"
        measure(FRAME.format(spot=spot, trials=1))  # compiles
        taken, megabytes = measure(FRAME.format(spot=spot, trials=10**6))
        report(f"A million deals, {hero} v {villain}", taken, 2, "s")
        report("  peak memory", megabytes, 300, "MB")
    for game, trials in ("holdem", 4 * 10**6), ("omaha6", 500_000):
        spot = f"'random', game={game!r}"
        (_, small), (_, large) = (measure(FRAME.format(spot=spot, trials=n)) for n in (1, trials))
        estimate = bytes_needed(read_spot("random", game=game), trials) / 1e6
        report(f"{trials:,} of {game}, within the estimate", large - small, round(estimate), "MB")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "deals.csv")
        taken, megabytes = measure(COMMAND.format(trials=4 * 10**6, path=os.fspath(path)))
        assert path.exists()
    report(f"Four million streamed to CSV, in {taken:.1f} s", megabytes, 300, "MB")
