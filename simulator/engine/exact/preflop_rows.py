"""The equity of a known hand in each of many heads-up hold'em rows, from the stored matchups."""

import numpy as np

from simulator.engine.exact.preflop import BOARDS, wins, wins_in_pairs
from simulator.engine.exact.sweep_programs import all_combos
from simulator.kernels.jobs import Floats, Integers

_HANDS_AT_ONCE = 128


def against_hands(hands: Integers, others: Integers) -> Floats:
    """Each row has a mask for each of the two hands."""
    return _equity(wins_in_pairs(hands, others), wins_in_pairs(others, hands))


def against_range(hands: Integers, weights: Floats) -> Floats:
    """`weights` has one for each of the 1,326 combos. A hand that blocks them all gives NaN."""
    heroes, hero = np.unique(hands, return_inverse=True)
    combos, weights = all_combos()[weights > 0], weights[weights > 0]
    found = np.empty(len(heroes))
    for first in range(0, len(heroes), _HANDS_AT_ONCE):
        some = heroes[first : first + _HANDS_AT_ONCE]
        live = weights * (some[:, None] & combos == 0)
        won = (live * _equity(wins(some, combos), wins(combos, some).T)).sum(1)
        with np.errstate(invalid="ignore"):
            found[first : first + _HANDS_AT_ONCE] = won / live.sum(1)
    return found[hero]


def _equity(won: np.ndarray, lost: np.ndarray) -> Floats:
    """The other boards are chopped."""
    equity: Floats = (BOARDS + won.astype(float) - lost) / (2 * BOARDS)
    return equity
