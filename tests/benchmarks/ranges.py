"""Large patterns and costly texts, each read by a new process: its whole time and memory."""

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

CAP = 2**30  # bytes of address space
RANKS = "23456789TJQKA"
FOUR_RANKS = f"[''.join(ranks) for ranks in combinations({RANKS!r}, 4)]"
FIVE_RANKS = f"[''.join(ranks) for ranks in combinations({RANKS!r}, 5)]"
SIX_RANKS = f"[''.join(ranks) for ranks in combinations({RANKS!r}, 6)]"
ORDERS = f"[''.join(ranks) for ranks in permutations({RANKS!r}, 4)]"
# The game, code for the text, whether it is read or refused, and the seconds allowed.
COSTLY = {
    "715 patterns": ("omaha6", f"','.join({FOUR_RANKS})", True, 20),
    "715 patterns, ten times": ("omaha6", f"','.join({FOUR_RANKS} * 10)", True, 20),
    "7,150 patterns": ("omaha6", f"','.join({ORDERS}[:7150])", False, 1),
    "715 weights that clash": (
        "omaha6",
        f"','.join(f'{{t}}:{{n / 1000}}' for n, t in enumerate({FOUR_RANKS}))",
        False,
        10,
    ),
    "1,716 weights": (
        "omaha6",
        f"','.join(f'{{t}}:{{n / 2000}}' for n, t in enumerate({SIX_RANKS}))",
        True,
        20,
    ),
    "A chain of 1,286 !": ("omaha6", f"'!'.join(['*', *{FIVE_RANKS}[1:]])", True, 40),
    "AA 200,000 times": ("omaha", "'AA,' * 200_000", True, 2),
    "AA:xx 200,000 times": ("omaha6", "'AA:xx,' * 200_000", True, 4),
    "499,999 filters": ("holdem", "'*' + ':*' * 499_999", True, 4),
    "499,999 filters of six cards": ("omaha6", "'*' + ':*' * 499_999", True, 8),
    "4,999,990 filters": ("omaha6", "'*' + ':*' * 4_999_990", False, 3),
    "4,999,990 filters, too long": ("holdem", "'*' + ':*' * 4_999_990", False, 1),
    "40,000 nested groups": ("holdem", "('(' * 10 + 'AA' + ')' * 10 + ',') * 40_000", True, 8),
    "90,000 bands": (
        "holdem",
        "','.join(f'1-{5 + n / 1000:.3f}%' for n in range(90_000))",
        True,
        5,
    ),
    "A term of a million cards": ("omaha", "'As' * 10**6 + '*'", False, 1),
    "A million open brackets": ("omaha", "'A[' * 10**6", False, 3),
}


def read_under_cap(game, text, is_read):
    """Code that fails if the text meets the wrong fate, or runs out of memory."""
    return f"""
import os, resource
from itertools import combinations, permutations
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each thread reserves address space
resource.setrlimit(resource.RLIMIT_AS, ({CAP}, {CAP}))
from simulator import InputError, Range
try:
    is_read = bool(Range({text}, game={game!r}))
except InputError:
    is_read = False
assert is_read == {is_read}
"""


def measure(label, code, seconds, megabytes):
    start = time.perf_counter()
    peak = peak_megabytes("-c", code)
    report(label, time.perf_counter() - start, seconds, "s")
    report("", peak, megabytes, "MB")


def run():
    for game in "omaha5", "omaha6":
        for text in PATTERNS:
            code = f"from simulator import Range; Range({text!r}, game={game!r})"
            measure(f"{game} {text}", code, 2, 500)
    run_costly()


def run_costly():
    for label, (game, text, is_read, seconds) in COSTLY.items():
        measure(f"{game}: {label}", read_under_cap(game, text, is_read), seconds, 1000)
