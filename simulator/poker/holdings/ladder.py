"""The rule that puts two cards on a rung. Its arrays broadcast, so it serves one board or many."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from simulator.poker.games import Game
from simulator.poker.holdings.names import rungs
from simulator.poker.holdings.strengths import fives
from simulator.poker.ranking import CATEGORIES

_TRIPS, _STRAIGHT = map(CATEGORIES.index, ["Three of a kind", "Straight"])


def is_paired(game: Game, strength: NDArray[Any], rank: NDArray[Any]) -> NDArray[np.bool_]:
    """Whether a card of this rank has a partner among the best five."""
    paired: NDArray[np.bool_] = fives(game.ranking).copies[strength, rank] > 1
    return paired


def ranks_above(shown: NDArray[Any]) -> NDArray[np.int8]:
    """For each rank, how many of the board's are higher. `shown` counts its cards by rank."""
    present = shown > 0
    above: NDArray[np.int8] = (present.sum(-1, keepdims=True) - present.cumsum(-1)).astype(np.int8)
    return above


def find_rungs(
    game: Game,
    strength: NDArray[Any],
    low: NDArray[Any],
    high: NDArray[Any],
    shown: NDArray[Any],
    board_strength: "NDArray[Any] | int | None",
) -> NDArray[np.int8]:
    """Places on the ladder for cards of the ranks `low` and `high`, which make this strength.

    The last axis of `shown` counts the board's cards by rank, and any before it are for boards.
    """
    ladder, category = rungs(game), fives(game.ranking).categories[strength]

    def places(*names: str) -> NDArray[np.int8]:
        return np.array([ladder.index(name) if name in ladder else 0 for name in names], np.int8)

    low_pairs, high_pairs = is_paired(game, strength, low), is_paired(game, strength, high)
    pocket, by_rank = low == high, np.minimum(ranks_above(shown), 2)
    above = np.where(high_pairs, by_rank[..., high], by_rank[..., low])
    rung = places("Top pair", "Second pair", "Low pair")[above]
    rung = np.where(low_pairs & high_pairs, places("Both cards paired"), rung)
    pockets = places("Overpair", "Middle pocket pair", "Low pocket pair")
    rung = np.where(pocket, pockets[above], rung)
    trips = np.where(pocket, places("Set"), places("Trips"))
    rung = np.where(category == _TRIPS, trips, rung) * (low_pairs | high_pairs)
    rung = np.where(category >= _STRAIGHT, places(*CATEGORIES)[category], rung)
    if not game.must_play:
        rung *= shown.max(-1, keepdims=True) < 4
    if board_strength is not None:
        rung *= strength != board_strength
    return rung
