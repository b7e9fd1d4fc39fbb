"""The four-card hands from best to worst, which is what `15%` takes its share of."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from simulator.poker.errors import InputError
from simulator.poker.games import Game
from simulator.poker.masks import Masks
from simulator.poker.ranges.combo_sets import Bits, every_combo
from simulator.poker.ranges.omaha.classes import class_keys
from simulator.poker.ranges.two_card.order import Ranking

#: A row of equities and a row of their standard errors, with a column for each of `classes()`.
ORDER_FILE = Path(__file__).parents[3] / "data" / "omaha_order.npy"


@cache
def classes() -> tuple[Masks, NDArray[np.intp]]:
    """A combo of each of the 16,432 classes, and the class of every combo."""
    return np.unique(class_keys(every_combo(4)), return_inverse=True)


def best(skipped: float, share: float, game: Game) -> Bits:
    if game.hole_cards != 4 or game.hi_lo:
        raise InputError(
            f"hands are ranked for four-card Omaha high, not for {game.title}; name them, as in "
            f"{'A2,A3,AA' if game.hi_lo else 'AA,KK:$ds'}."
        )
    return _ranking().between(skipped, share)


@cache
def _ranking() -> Ranking:
    return Ranking.of(np.argsort(-np.load(ORDER_FILE)[0], kind="stable"), classes()[1])
