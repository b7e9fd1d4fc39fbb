"""The strength of every two hole cards on one board, with NumPy."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from simulator.poker.cards import CARDS, Card
from simulator.poker.games import Game, Ranking
from simulator.poker.ranking import CATEGORIES, order_of, rank_five

RANK_KEYS = 8 ** np.arange(13)  # a sum of these counts each rank in three bits
SUITED = 8**13


class Fives(NamedTuple):
    """Every distinct hand of five cards. A strength is a place in their order, the worst first."""

    keys: NDArray[np.int64]  # rising
    strengths: NDArray[np.int16]  # of each key
    categories: NDArray[np.int8]  # by strength: a place in `CATEGORIES`
    copies: NDArray[np.int8]  # by strength and rank: how many of the five have that rank

    def strength(self, keys: NDArray[np.int64]) -> NDArray[np.int16]:
        """Five cards of a rank get some strength or other: no hand that can be dealt has them."""
        return self.strengths.take(self.keys.searchsorted(keys), mode="clip")


@cache
def fives(ranking: Ranking) -> Fives:
    values = {}
    for ranks in combinations_with_replacement(range(13), 5):
        key = sum([8**rank for rank in ranks])
        if ranks[0] != ranks[4]:
            values[key] = rank_five([CARDS[4 * r + n % 4] for n, r in enumerate(ranks)], ranking)
        if len(set(ranks)) == 5:
            values[key + SUITED] = rank_five([CARDS[4 * rank] for rank in ranks], ranking)
    keys = np.array(sorted(values, key=lambda key: order_of(values[key])))
    return Fives(
        np.sort(keys),
        keys.argsort().astype(np.int16),
        np.array([CATEGORIES.index(values[key].category) for key in keys.tolist()], np.int8),
        (keys[:, None] // RANK_KEYS % 8).astype(np.int8),
    )


def by_ranks(board: Sequence[Card], game: Game, *, suited: bool = False) -> NDArray[np.int16]:
    """The best hand of each two ranks with these cards, all of one suit or never making a flush."""
    keys, table = RANK_KEYS[[card.rank for card in board]].tolist(), fives(game.ranking)
    best = np.zeros((13, 13), np.int16)
    offset = SUITED if suited else 0
    for own in [2] if game.must_play else [0, 1, 2]:
        if shared := [sum(some) + offset for some in combinations(keys, 5 - own)]:
            held = [0, RANK_KEYS, RANK_KEYS + RANK_KEYS[:, None]][own]
            found = table.strength(np.reshape(shared, (-1, 1, 1)) + held).max(0)
            best = np.maximum(best, np.maximum(found, found.T))
    return best


def pair_strengths(board: Sequence[Card], game: Game) -> NDArray[np.int16]:
    """By card and card. It means nothing where a card is on the board, or is there twice."""
    strengths = by_ranks(board, game).repeat(4, 0).repeat(4, 1)
    suit = max(range(4), key=[card.suit for card in board].count)
    if len(in_suit := [card for card in board if card.suit == suit]) < 3:
        return strengths
    flushes = np.zeros((52, 52), np.int16)
    if len(in_suit) > 3 and not game.must_play:  # one card of the suit will do, or none
        keys, table = RANK_KEYS[[card.rank for card in in_suit]].tolist(), fives(game.ranking)
        fours = np.array([sum(four) for four in combinations(keys, 4)]) + SUITED
        flushes[suit::4] = table.strength(fours[:, None] + RANK_KEYS).max(0)[:, None]
        flushes = np.maximum(flushes, flushes.T)
        if len(in_suit) == 5:
            flushes = np.maximum(flushes, table.strength(np.array(sum(keys) + SUITED)))
    flushes[suit::4, suit::4] = by_ranks(in_suit, game, suited=True)
    return np.maximum(strengths, flushes)


def board_strength(board: Sequence[Card], game: Game) -> int | None:
    """That of the board by itself, where a player may play it."""
    if len(board) < 5 or game.must_play:
        return None
    key = sum(8**card.rank for card in board)
    if len({card.suit for card in board}) == 1:
        key += SUITED
    return int(fives(game.ranking).strength(np.array(key)))
