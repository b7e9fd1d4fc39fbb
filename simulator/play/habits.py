"""How often a typical player makes a move with each hand. The figures follow `EquityOpponent`."""

import numpy as np
from numpy.typing import NDArray

from simulator.play.view import Move

Floats = NDArray[np.float64]

# Before the flop: the best percent of hands that raise, and that at least call. A row for each
# number of raises faced, and a column for 1, 2, 3, 4, and 5 or more rivals.
_RAISING = ((36, 25, 18, 15, 14), (10, 7, 6, 5, 5), (4,) * 5, (2,) * 5)
_STAYING = ((100, 80, 48, 38, 27), (80, 55, 35, 25, 15), (30,) * 5, (12,) * 5)
_USUAL_CALLS = (1.0, 0.6, 0.6, 0.6)  # the sizes that those calls are for
_PREFLOP_BLUFFS = 0.025
_SLOW_PLAYS = 0.08
_SHARPNESS = 4  # of the edge of a range

#: After the flop, a hand is of the first of these kinds that it matches, or else of one more.
KINDS = ("two pair+", "top pair+", "pair", "fd, oesd", "gutshot, ace high")
# How often each kind makes a move, heads-up and at the usual size.
_BETS = (0.9, 0.85, 0.4, 0.25, 0.16, 0.13)
_RAISES = (0.75, 0.45, 0.06, 0.06, 0.02, 0.02)
_RERAISES = (0.6, 0.18, 0.06, 0.06, 0.02, 0.01)
_STAYS = (1.0, 0.98, 0.85, 0.55, 0.42, 0.14)
_USUAL_BET, _SMALL_BET, _OVERBET = 0.6, 0.3, 1.25  # shares of the pot
_RAREST = 0.01


def preflop_frequencies(move: Move, places: Floats) -> Floats:
    """For the hands at these places in the order, from 0 for the best to 100."""
    row, column = min(move.raises, 3), min(move.rivals, 5) - 1
    raising = _RAISING[row][column]
    if move.kind == "raise":
        return np.maximum(_within(places, raising / _boldness(move)), _PREFLOP_BLUFFS)
    passive = 1 - (1 - _SLOW_PLAYS if move.could_raise else 0) * _within(places, raising)
    if move.kind == "check":
        return passive
    cheapness = max(_USUAL_CALLS[row] / move.size, 0.4)
    return np.maximum(_within(places, _STAYING[row][column] * cheapness) * passive, _RAREST)


def postflop_frequencies(move: Move) -> Floats:
    """For each of `KINDS`, and then for every other hand."""
    return np.maximum(_postflop_frequencies(move), _RAREST).round(2)


def _postflop_frequencies(move: Move) -> Floats:
    """A power above 1 thins the weak hands out, and takes little from the strong ones."""
    is_multiway = move.rivals > 1
    raising: Floats = np.array((_BETS, _RAISES, _RERAISES)[min(move.raises, 2)])
    if is_multiway and not move.raises:
        raising **= 1.5
    if move.kind == "raise":
        return raising ** _boldness(move)
    passive = 1 - raising if move.could_raise else np.ones_like(raising)
    if move.kind == "check":
        return passive
    pressure = min(move.size / _USUAL_BET, 2.5) * (2 if is_multiway or move.raises > 1 else 1)
    staying: Floats = np.array(_STAYS) ** pressure
    return staying * passive


def _boldness(move: Move) -> float:
    return 0.7 if move.size < _SMALL_BET else 1.3 if move.size > _OVERBET else 1.0


def _within(places: Floats, percent: float) -> Floats:
    """Near 1 for the best `percent` of hands, a half at their edge, and near 0 well beyond."""
    return 1 / (1 + (places / percent) ** _SHARPNESS)
