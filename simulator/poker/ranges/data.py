"""What a range holds. The readers make these, and so need not import `Range`, which calls them."""
# ruff: noqa: SLF001 (the functions are the class's own)

from __future__ import annotations

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from simulator.poker.cards import Card
from simulator.poker.games import Game
from simulator.poker.masks import Masks, WeightedCombos, Weights


class RangeData:
    """`Range` adds the methods, and describes the public attributes."""

    _masks: Masks  # rising
    _weights: Weights
    _game: Game
    _spelling: str  # if empty, the text is written from the combos
    notes: tuple[str, ...]
    name: str = ""
    stages: tuple[tuple[int, RangeData], ...] = ()
    _board: tuple[Card, ...] = ()  # that the stages were made on

    @classmethod
    def _of(
        cls,
        masks: ArrayLike,
        weights: ArrayLike,
        game: Game,
        notes: tuple[str, ...] = (),
        spelling: str = "",
    ) -> Self:
        """From distinct combos that are trusted. It takes the arrays over.

        Pickles name this method, so it keeps its name and arguments.
        """
        combos, shares = np.asarray(masks, np.int64), np.asarray(weights, np.float64)
        if not (shares.all() and (combos[1:] > combos[:-1]).all()):
            order = np.argsort(combos)
            order = order[shares[order] > 0]
            combos, shares = combos[order], shares[order]
        combos.flags.writeable = shares.flags.writeable = False
        made = object.__new__(cls)
        vars(made).update(
            _masks=combos, _weights=shares, _game=game, notes=notes, _spelling=spelling
        )
        return made


# The rest of the project reaches a range's arrays through these functions alone.

data_of = RangeData._of


def combos_in(hands: RangeData) -> WeightedCombos:
    return WeightedCombos(hands._masks, hands._weights)


def rules_of(hands: RangeData) -> Game:
    return hands._game


def spelling_of(hands: RangeData) -> str:
    return hands._spelling


def labelled(hands: RangeData, **labels: object) -> RangeData:
    """The same combos under another name, or with other notes or stages."""
    made = RangeData()
    vars(made).update(vars(hands), **labels)
    return made
