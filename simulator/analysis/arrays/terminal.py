"""`Terminal`: showdown and fold values, for a solver's inner loop."""

from __future__ import annotations

from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from simulator.analysis.arrays.checks import CardRowsLike, card_rows, check_no_repeats
from simulator.engine.exact.terminal import table_for, values
from simulator.poker.errors import InputError
from simulator.poker.games import find_game
from simulator.poker.masks import masks_of_rows
from simulator.poker.ranges.vectors import check_two_cards


class Terminal:
    """One full board or many, sorted once, on which to value every combo against any reach.

    A reach has a weight for each of `COMBOS`: shape (..., 1326), or (n, ..., 1326) for n boards.
    The values have that shape, and are 0 for a combo that cannot be dealt. They err by under 1e-14
    of the total weight, and are then rounded if the reach is float32. With `out`, no array is made.
    `dead` is cards that all the boards lack, or a row of them for each.
    """

    def __init__(
        self, boards: CardRowsLike, *, dead: CardRowsLike | None = None, game: str = "holdem"
    ):
        check_two_cards(rules := find_game(game))
        cards = card_rows([boards] if _is_one_row(boards) else boards, "boards", rules)
        if not cards.size or ((cards >= 0).sum(1) != 5).any():
            raise InputError("Terminal takes full boards: give five cards for each.")
        # As many cards as there are boards could also be one for each, which `card_rows` refuses.
        if _is_one_row(dead) and not 1 < len(cards) == np.asarray(dead).size:
            dead = card_rows([dead], "dead", rules).repeat(len(cards), 0)
        check_no_repeats(cards, gone := card_rows(dead, "dead", rules, len(cards)))
        self._remake = partial(Terminal, dead=gone.tolist(), game=rules.name), (cards.tolist(),)
        masks = zip(masks_of_rows(cards).tolist(), masks_of_rows(gone).tolist(), strict=True)
        self._arrays = (np.array([table_for(board, out, rules) for board, out in masks]),)
        self._values = partial(values, self._arrays[0].ctypes.data, len(cards))

    def __reduce__(self) -> tuple[Any, ...]:
        return self._remake  # and not the tables, which a release may change

    def showdown(self, reach: ArrayLike, out: NDArray[Any] | None = None) -> NDArray[Any]:
        """For each combo, the weight that it beats less the weight that beats it."""
        return self._values(False, reach, out)

    def fold(self, reach: ArrayLike, out: NDArray[Any] | None = None) -> NDArray[Any]:
        """For each combo, the weight that it can face."""
        return self._values(True, reach, out)


def _is_one_row(given: Any) -> bool:
    """Whether it is a list of single cards."""
    cells = np.asarray(given, object)
    return cells.ndim == 1 and all(
        len(cell) in (2, 3) if isinstance(cell, str) else not np.iterable(cell) for cell in cells
    )
