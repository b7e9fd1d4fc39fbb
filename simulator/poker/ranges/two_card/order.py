"""The starting hands from best to worst, which is what `10%` takes its share of."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from simulator.poker.errors import InputError
from simulator.poker.numbers import read_number
from simulator.poker.ranges.combo_sets import Bits, every_combo, pack
from simulator.poker.ranges.two_card.classes import CLASS_NAMES, class_indices

ORDER_FILE = Path(__file__).parents[3] / "data" / "hand_order.csv"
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


class Ranking(NamedTuple):
    places: NDArray[np.intp]  # of each combo's class, from 0 for the best
    above: NDArray[np.intp]  # the number of combos above each place, and then of all

    @classmethod
    def of(cls, order: ArrayLike, classes: NDArray[np.intp]) -> "Ranking":
        """From the classes, best first, and the class of every combo."""
        places = np.argsort(order)[classes]
        return cls(places, np.append(0, np.bincount(places).cumsum()))

    def between(self, skipped: float, share: float) -> Bits:
        """The whole classes nearest to lying between these percentages. A tie takes the fewer.

        >>> two_card_ranking().between(0, 1.4).bit_count()  # QQ+
        18
        """
        places, above = self
        first, end = (abs(above - above[-1] * part / 100).argmin() for part in (skipped, share))
        if first >= end:
            raise InputError(
                "that share holds no whole hand; write a wider one, such as 1% or 5%-10%."
            )
        return pack((first <= places) & (places < end))


@cache
def two_card_ranking() -> Ranking:
    """By falling equity against three random hands."""
    _, *rows = ORDER_FILE.read_text("ascii").splitlines()
    order = [CLASS_NAMES.index(row.split(",")[0]) for row in rows]
    return Ranking.of(order, class_indices(every_combo(2)))
