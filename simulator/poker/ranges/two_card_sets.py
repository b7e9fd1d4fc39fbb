"""Sets of two-card combos, by rank and suit."""

from functools import cache

import numpy as np

from simulator.poker.cards import SUITS
from simulator.poker.ranges.notation import Combos

MASKS = np.array([1 << high | 1 << low for high in range(52) for low in range(high)], np.int64)
MASKS.flags.writeable = False
EVERY_COMBO = (1 << len(MASKS)) - 1


def combo(one: int, other: int) -> Combos:
    """The set of one combo. The cards below `high` make high(high - 1)/2 earlier ones."""
    high, low = max(one, other), min(one, other)
    return 1 << high * (high - 1) // 2 + low


@cache
def hand(high: int, low: int, suits: str = "") -> Combos:
    """Two ranks in any suits, suited (`s`), offsuit (`o`), or in the two suits named (`hd`).

    >>> [hand(12, 11, suits).bit_count() for suits in ("", "s", "o", "hd")]
    [16, 4, 12, 1]
    """
    combos = 0
    for first, one in enumerate(SUITS, 4 * high):
        for second, other in enumerate(SUITS, 4 * low):
            if first != second and suits in ("", "s" if one == other else "o", one + other):
                combos |= combo(first, second)
    return combos
