"""Shove or fold for a whole table: a new process on one thread, with the tables already made."""

from tests.benchmarks.processes import peak_megabytes
from tests.benchmarks.timing import report, seconds

ONE_THREAD = dict.fromkeys(["OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"], "1")
SIX, NINE = [12, 5, 30, 22, 8, 15], [12, 5, 30, 22, 8, 15, 40, 9, 18]
TABLES = [
    ("Six seats of 10bb", "10, players=6", 3),
    ("Six seats, with prizes", f"{SIX}, bb_ante=1, payouts=[50, 30, 20]", 3),
    ("Nine seats of 12bb", "12, players=9, bb_ante=1", 10),
    ("Nine seats, with prizes", f"{NINE}, bb_ante=1, payouts=[30, 20, 15, 10, 8, 7, 6, 4]", 10),
]


def solve(arguments):
    """Seconds and peak megabytes, imports included."""
    work, peaks = f"from simulator import solve_shoves; solve_shoves({arguments})", []
    return seconds(lambda: peaks.append(peak_megabytes("-c", work, env=ONE_THREAD))), peaks[0]


def run():
    solve("10, players=3")  # makes the tables
    for label, arguments, limit in TABLES:
        taken, megabytes = solve(arguments)
        report(label, taken, limit, "s")
        report("  peak memory", megabytes, 500, "MB")
