"""The starting hands from best to worst, which is what `10%` takes its share of."""

import re
from functools import cache
from pathlib import Path

import numpy as np

from simulator.poker.errors import InputError
from simulator.poker.numbers import read_number
from simulator.poker.ranges.two_card.classes import CLASS_NAMES, CLASS_SIZES

ORDER_FILE = Path(__file__).parents[3] / "data" / "hand_order.csv"
NO_WHOLE_HAND = "that share holds no whole hand; write a wider one, such as 1% or 5%-10%."

_SHARE = r"([0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+)"


def read_band(text: str) -> tuple[float, float] | None:
    """The percentages that a term lies between, if it is one of these.

    >>> read_band("10%"), read_band("5-10%"), read_band("AA")
    ((0.0, 10.0), (5.0, 10.0), None)
    """
    if not (band := re.fullmatch(f"(?:{_SHARE}%?-)?{_SHARE}%", text)):
        return None
    ends = (read_number(f"{end}%", "A share", percent=True) for end in band.groups("0"))
    skipped, share = (float(100 * (end or 0)) for end in ends)
    if max(skipped, share) > 100:
        raise InputError("a range cannot be more than 100% of hands; write 100% or less.")
    return skipped, share


def band_note(skipped: float, share: float) -> str:
    if not skipped:
        return ""
    return (
        f"Read {skipped:g}%-{share:g}% as the best {share:g}% without the best {skipped:g}%; "
        "ProPokerTools counts from 1%, so its 1%-100% is every hand."
    )


@cache
def hand_order() -> tuple[int, ...]:
    """Places in `CLASS_NAMES`, by falling equity against three random hands."""
    _, *rows = ORDER_FILE.read_text("ascii").splitlines()
    return tuple(CLASS_NAMES.index(row.split(",")[0]) for row in rows)


def top_count(percent: float) -> int:
    """How many of the best classes come nearest to this share of combos. A tie takes the fewer.

    >>> [CLASS_NAMES[index] for index in hand_order()[: top_count(1.4)]]
    ['AA', 'KK', 'QQ']
    """
    totals = np.cumsum([0, *(CLASS_SIZES[index] for index in hand_order())])
    return int(abs(totals - totals[-1] * percent / 100).argmin())
