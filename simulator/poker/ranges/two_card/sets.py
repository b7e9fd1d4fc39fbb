"""Sets of two-card combos, by rank and suit."""

from functools import cache

from simulator.poker.cards import SUITS
from simulator.poker.ranges.combo_sets import Bits, every_combo, pack


@cache
def in_deck(lowest: int) -> Bits:
    """Every combo of a deck that starts at this rank."""
    return pack(every_combo(2) % (1 << 4 * lowest) == 0)


def combo(one: int, other: int) -> Bits:
    """The set of one combo. The cards below `high` make high(high - 1)/2 earlier ones."""
    high, low = max(one, other), min(one, other)
    return 1 << high * (high - 1) // 2 + low


@cache
def hand(high: int, low: int, suits: str = "") -> Bits:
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
