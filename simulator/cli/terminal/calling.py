"""How much of a calling range a terminal shows."""

import sys


def longest_range() -> int | None:
    """Characters of an Omaha range, which can run to millions. A file takes them all."""
    return 4000 if sys.stdout.isatty() else None
