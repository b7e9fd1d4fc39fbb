"""The starting hands from best to worst, which is what `10%` takes its share of."""

from functools import cache
from itertools import accumulate
from pathlib import Path

from simulator.poker.ranges.classes import CLASS_NAMES, CLASS_SIZES

ORDER_FILE = Path(__file__).parents[2] / "data" / "hand_order.csv"


@cache
def hand_order() -> tuple[int, ...]:
    """Places in `CLASS_NAMES`, by falling equity against three random hands."""
    _, *rows = ORDER_FILE.read_text("ascii").splitlines()
    return tuple(CLASS_NAMES.index(row.split(",")[0]) for row in rows)


def top_classes(percent: float) -> tuple[int, ...]:
    """The best whole classes whose combos come nearest to this share. A tie takes the fewer.

    >>> [CLASS_NAMES[index] for index in top_classes(1.4)]
    ['AA', 'KK', 'QQ']
    """
    order = hand_order()
    totals = list(accumulate((CLASS_SIZES[index] for index in order), initial=0))
    misses = [abs(total - totals[-1] * percent / 100) for total in totals]
    return order[: misses.index(min(misses))]
