"""`Terminal`: showdown and fold values, for a solver's inner loop."""

from __future__ import annotations

from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from simulator.analysis.arrays.checks import CardRowsLike, card_rows, check_no_repeats
from simulator.engine.exact.terminal import table_for, values
from simulator.poker.cards import Cards, mask_of, read_cards
from simulator.poker.errors import InputError
from simulator.poker.games import find_game
from simulator.poker.ranges.vectors import check_two_cards


class Terminal:
    """One full board or many, sorted once, on which to value every combo against any reach.

    A reach has a weight for each of `COMBOS`: shape (..., 1326), or (n, ..., 1326) for n boards.
    The values have that shape, and are 0 for a combo that cannot be dealt. They err by under 1e-14
    of the total weight, and are then rounded if the reach is float32. With `out`, no array is made.
    """

    def __init__(self, boards: CardRowsLike, *, dead: Cards | None = None, game: str = "holdem"):
        check_two_cards(rules := find_game(game))
        is_one = (flat := np.asarray(boards, object)).ndim == 1 and not any(map(np.iterable, flat))
        cards = card_rows([boards] if is_one else boards, "boards", rules)
        if not cards.size or ((cards >= 0).sum(1) != 5).any():
            raise InputError("Terminal takes full boards: give five cards for each.")
        gone = card_rows([read_cards(dead)], "dead", rules)
        check_no_repeats(cards, gone.repeat(len(cards), 0))
        rows, dead = cards[cards >= 0].reshape(-1, 5).tolist(), gone[0].tolist()
        self._remake = partial(Terminal, dead=dead, game=rules.name), (rows,)
        self._arrays = (np.array([table_for(mask_of(row), mask_of(dead), rules) for row in rows]),)
        self._values = partial(values, self._arrays[0].ctypes.data, len(rows))

    def __reduce__(self) -> tuple[Any, ...]:
        return self._remake  # and not the tables, which a release may change

    def showdown(self, reach: ArrayLike, out: NDArray[Any] | None = None) -> NDArray[Any]:
        """For each combo, the weight that it beats less the weight that beats it."""
        return self._values(False, reach, out)

    def fold(self, reach: ArrayLike, out: NDArray[Any] | None = None) -> NDArray[Any]:
        """For each combo, the weight that it can face."""
        return self._values(True, reach, out)
