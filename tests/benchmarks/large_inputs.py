"""Files of awkward shapes, at a size and at ten times that, each command under a memory cap."""

import resource
import subprocess
import tempfile
import time
from pathlib import Path

from tests.benchmarks.timing import report
from tests.processes import start

CAP_MEGABYTES = 1000
CAP_SECONDS = 60
HEADER, ROW = "hero,villains", "AsKs,QdQc"
HANDS = "8C TS KC 9H 4S 7D 2S 5D 3S AC "
CSV, JSON, SHOWDOWN = "batch {} --csv -", "batch {} --json", "showdown --file {}"


def wide(label, cell):
    return lambda size: f"{HEADER}{f',{label}' * size}\n{ROW}{f',{cell}' * size}\n"


#: The text for a size, the smaller size, the command, and its exit status.
SHAPES = {
    "Spaces inside a cell": (lambda n: f"{HEADER},a\n{ROW},-1{' ' * n}x\n", 1500, CSV, 0),
    "Unnamed columns": (wide("", "x"), 2000, JSON, 0),
    "Columns named equity": (wide("equity", "1"), 2000, JSON, 0),
    "Unread columns of cards": (wide("turn", "2c"), 2000, CSV, 0),
    "Surplus cells": (lambda n: f"{HEADER}\n{ROW}{',x' * n}\n", 20_000, CSV, 1),
    "Columns over short rows": (lambda n: f"{HEADER}{',a' * n}" + f"\n{ROW}" * n, 5000, CSV, 2),
    "Showdowns on one line": (lambda n: HANDS * n, 10_000, SHOWDOWN, 2),
    "Cards on a labelled board": (lambda n: f"AsKs QdQc Board: {'2c ' * n}", 3000, SHOWDOWN, 2),
    "Lines of showdowns": (lambda n: f"{HANDS}\n" * n, 2000, SHOWDOWN, 0),
}


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (CAP_MEGABYTES * 2**20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (CAP_SECONDS,) * 2)


def capped_seconds(text, command, status):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "input.txt")
        path.write_text(text)
        arguments = [word.format(path) for word in command.split()]
        began = time.perf_counter()
        process = start(
            *("-m", "simulator", *arguments),
            stdout=subprocess.DEVNULL,
            preexec_fn=cap,
            env={"OPENBLAS_NUM_THREADS": 1},  # it reserves memory for each core
        )
        notes = process.communicate()[1]
        assert (process.returncode, "Traceback" in notes) == (status, False), notes[-2000:]
        return time.perf_counter() - began


def run():
    capped_seconds(f"{HEADER}\n{ROW}\n", CSV, 0)  # compiles
    for name, (text, size, command, status) in SHAPES.items():
        small, large = (capped_seconds(text(n), command, status) for n in (size, 10 * size))
        report(f"{name}, {10 * size:,}", large, 10, "s")
        report(f"  over {size:,} ({small:.2f} s)", large / small, 10, "x")
