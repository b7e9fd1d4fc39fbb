"""The 169 starting hands: classes of two-card combos that differ only by their suits."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from simulator.poker.cards import RANKS
from simulator.poker.games import Game
from simulator.poker.masks import cards_in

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
