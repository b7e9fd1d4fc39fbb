"""The 169 starting hands, and other sets of two-card combos by rank and suit."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from simulator.poker.cards import RANKS, SUITS
from simulator.poker.games import Game
from simulator.poker.masks import cards_in
from simulator.poker.ranges.combo_sets import Bits, every_combo, pack

SIDE = len(RANKS)
_ACE = SIDE - 1


def _name(row: int, column: int) -> str:
    kind = "s" if row < column else "o" if row > column else ""
    return RANKS[_ACE - min(row, column)] + RANKS[_ACE - max(row, column)] + kind


# The grid row by row: AA at the top left, and suited hands above the diagonal.
CLASS_NAMES = tuple(_name(row, column) for row in range(SIDE) for column in range(SIDE))
CLASS_SIZES = tuple({"s": 4, "o": 12}.get(name[2:], 6) for name in CLASS_NAMES)


def game_classes(game: Game) -> list[str]:
    """The classes that a two-card game's deck can deal: a square grid, row by row."""
    side = len(game.deck) // 4
    return [_name(row, column) for row in range(side) for column in range(side)]


def class_indices(masks: ArrayLike) -> NDArray[np.int64]:
    """Each combo's place in `CLASS_NAMES`.

    >>> [CLASS_NAMES[index] for index in class_indices([0b11, 0b10001, 0b10010])]
    ['22', '32s', '32o']
    """
    low, high = cards_in(np.asarray(masks, np.int64), 2).astype(np.int64)
    near, far = _ACE - (high >> 2), _ACE - (low >> 2)
    suited = high & 3 == low & 3
    return np.asarray(np.where(suited, near * SIDE + far, far * SIDE + near), np.int64)


def example_combo(name: str) -> str:
    """One combo of a class. With no other card known, it has the equity of them all.

    >>> [example_combo(name) for name in ("AA", "AKs", "AKo")]
    ['AsAh', 'AsKs', 'AsKh']
    """
    return f"{name[0]}s{name[1]}{'s' if name.endswith('s') else 'h'}"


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
