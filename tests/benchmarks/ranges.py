"""Five- and six-card patterns, each read by a new process: its whole time and memory."""

import time

from tests.benchmarks.processes import peak_megabytes
from tests.benchmarks.timing import report

PATTERNS = [
    "AA",
    "****",
    "$ss",
    "AA:$ds,KK!AA:0.5",
    "RxRyOxOyN",
    "KQJT-5432,TT+,AxKx",
    "$ds:0.5,*!$ds:$np",
]


def run():
    for game in "omaha5", "omaha6":
        for text in PATTERNS:
            code = f"from simulator import Range; Range({text!r}, game={game!r})"
            start = time.perf_counter()
            megabytes = peak_megabytes("-c", code)
            report(f"{game} {text}", time.perf_counter() - start, 2, "s")
            report("", megabytes, 500, "MB")
