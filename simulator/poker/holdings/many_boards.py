"""The rungs of hands that each have a board of their own, from tables of every board's ranks.

Two cards make the better of two hands: one from all the ranks, and a flush from those of one suit.
"""

from functools import cache, lru_cache, reduce
from itertools import combinations, combinations_with_replacement
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from simulator.poker.games import Game
from simulator.poker.holdings.ladder import find_rungs
from simulator.poker.holdings.strengths import RANK_KEYS, SUITED, fives
from simulator.poker.streets import STREETS

_NO_CARD = 13  # as a rank: the card is not of the suit that could make a flush
_WAYS = 14  # for one card: a rank, or none
_RUNG_BITS = 5
_KEYS = np.append(RANK_KEYS, 0)
_FIRST, _SECOND = np.divmod(np.arange(_WAYS**2), _WAYS)


class _Shapes(NamedTuple):
    """A shape is the ranks of up to five cards, in no order. Shape 0 has no cards."""

    keys: NDArray[np.int64]  # rising
    shown: NDArray[np.int8]  # by shape and rank: how many cards
    with_card: NDArray[np.int32]  # by shape and rank: the shape after one more card


@cache
def _shapes() -> _Shapes:
    keys = np.sort([sum(five) for five in combinations_with_replacement(_KEYS.tolist(), 5)])
    shown = (keys[:, None] // RANK_KEYS % 8).astype(np.int8)
    return _Shapes(keys, shown, keys.searchsorted(keys[:, None] + _KEYS).astype(np.int32))


def _strengths(game: Game, *, suited: bool) -> NDArray[np.int16]:
    """By shape and two ranks: the best hand, or 0 for none. Any that cannot be dealt is junk."""
    keys, shown, _ = _shapes()
    best, sizes = np.zeros((len(keys), _WAYS**2), np.int16), shown.sum(1)
    has_first, has_second = _FIRST != _NO_CARD, _SECOND != _NO_CARD
    for size in STREETS.values():
        rows = np.flatnonzero(sizes == size)
        board, strength = keys[rows, None] + (SUITED if suited else 0), fives(game.ranking).strength
        # The hands that use all of these cards, and then those that leave one out.
        if size == 3:
            best[rows] = strength(board + _KEYS[_FIRST] + _KEYS[_SECOND]) * (has_first & has_second)
        elif size == 4 and not game.must_play:
            one = strength(board + _KEYS)
            best[rows] = np.maximum(one[:, _FIRST] * has_first, one[:, _SECOND] * has_second)
        elif not game.must_play:
            best[rows] = strength(board)
        for rank, key in enumerate(RANK_KEYS):
            having = rows[shown[rows, rank] > 0]
            best[having] = np.maximum(best[having], best[keys.searchsorted(keys[having] - key)])
    return best


@lru_cache(4)
def _standings(game: Game, *, suited: bool) -> NDArray[np.int32]:
    """By shape and two ranks: the strength and then the rung, so that the greatest one plays."""
    strength, shown = _strengths(game, suited=suited), _shapes().shown
    alone = None if game.must_play else strength[:, -1:]  # with no card of the hand
    # A flush has its rung whatever the ranks are, so any will do for a card of another suit.
    low, high = np.sort([_FIRST % _NO_CARD, _SECOND % _NO_CARD], axis=0)
    rung = find_rungs(game, strength, low, high, shown, alone)
    return strength.astype(np.int32) << _RUNG_BITS | rung


class Boards:
    """Whole boards, as cards by (place on the board, deal)."""

    def __init__(self, cards: NDArray[np.uint8], game: Game) -> None:
        # A suit with three of the five cards wins the vote on each of its two bits.
        self._suit = ((cards & 1).sum(0, np.uint8) > 2) + np.uint8(2) * ((cards & 2).sum(0) > 4)
        self._tables = _standings(game, suited=False), _standings(game, suited=True)
        self._starts = [_street_starts(ranks) for ranks in self._ranks(cards)]

    def _ranks(self, cards: NDArray[np.uint8]) -> tuple[NDArray[Any], NDArray[Any]]:
        """Those of all the cards, and of the ones that could make a flush."""
        return cards >> 2, np.where(cards & 3 == self._suit, cards >> 2, np.uint8(_NO_CARD))

    def rungs(self, hands: NDArray[np.uint8]) -> NDArray[np.int8]:
        """Places on the ladder by (street, deal), for hands of cards by (place, deal)."""
        standings = (
            table.take(starts + (first * _WAYS + second))
            for table, starts, ranks in zip(
                self._tables, self._starts, self._ranks(hands), strict=True
            )
            for first, second in combinations(ranks, 2)
        )
        best: NDArray[np.int32] = reduce(np.maximum, standings)
        return (best & (1 << _RUNG_BITS) - 1).astype(np.int8)


def _street_starts(ranks: NDArray[Any]) -> NDArray[np.intp]:
    """By (street, deal): where the board's shape starts in a table."""
    shapes = [np.zeros(ranks.shape[1], np.int32)]
    for rank in ranks:
        shapes.append(_shapes().with_card.take(shapes[-1] * _WAYS + rank))
    return np.array([shapes[size] for size in STREETS.values()], np.intp) * _WAYS**2
