"""The strengths of many hands at once, and their ranks as numbers that no release changes."""

from __future__ import annotations

from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import Any, NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from simulator.analysis.arrays.checks import CardRowsLike, card_rows, check_no_repeats, integer_rows
from simulator.engine.settings import Workers, read_workers
from simulator.engine.strengths import strengths
from simulator.poker.best_five import best_five
from simulator.poker.cards import read_cards
from simulator.poker.errors import InputError
from simulator.poker.games import GAMES, Ranking, find_game
from simulator.poker.ranking import LADDERS, order_of

_ROWS_AT_ONCE = 2**15


def evaluate_many(
    cards: CardRowsLike, *, game: str = "holdem", workers: Workers | SupportsIndex = None
) -> NDArray[np.uint32]:
    """A strength for each row of five to seven cards: text, or 4 * rank + suit, or -1.

    Higher is better and equal strengths chop. They are comparable within a release only. In
    Omaha a row is the hole cards and then five board cards, and in a draw game it is a whole hand.
    A hi/lo game gives the high hand.

    >>> royal, wheel = evaluate_many([[51, 47, 43, 39, 35], [48, 1, 4, 8, 12]])
    >>> bool(royal > wheel)
    True
    """
    rules, pool = find_game(game), read_workers(workers)
    hands = integer_rows(cards, "cards")
    most = rules.hole_cards + rules.board_cards
    fewest = most if rules.must_play or rules.draws else 5
    if not fewest <= hands.shape[1] <= most:
        needed = f"{fewest} to {most}" if fewest < most else most
        raise InputError(f"Each row needs {needed} cards in {rules.name}, not {hands.shape[1]}.")
    if (result := strengths(hands, rules, pool)) is not None:
        return result
    check_no_repeats(card_rows(hands, "cards", rules))  # only now is a fault or a -1 looked for
    counts, result = (hands >= 0).sum(1), np.empty(len(hands), np.uint32)
    if counts.min() < fewest:
        raise InputError(f"Row {counts.argmin()} needs {fewest} cards that are not -1.")
    for count in np.unique(counts).tolist():
        rows = counts == count
        result[rows] = evaluate_many(np.sort(hands[rows])[:, -count:], game=game, workers=pool)
    return result


class _Classes(NamedTuple):
    """The different five-card hands. A strength's rank is `ranks[rows[top] + columns[bottom]]`,
    for its two halves: three look-ups are several times quicker than a binary search."""

    examples: NDArray[np.int64]  # best first
    rows: NDArray[np.intp]
    columns: NDArray[np.intp]
    ranks: NDArray[np.int16]


def rank_many(
    cards: CardRowsLike, *, game: str = "holdem", workers: Workers | SupportsIndex = None
) -> NDArray[np.int32]:
    """Each row's rank, from 1 for a royal flush to 7462, or to 1404 in a short deck.

    Rows are as in `evaluate_many`. A hi/lo game gives the high hand, and low games are refused.

    >>> rank_many([[51, 47, 43, 39, 35], [20, 13, 8, 4, 0]]).tolist()
    [1, 7462]
    """
    ranking = _high_ranking(game, "rank_many")
    strengths = evaluate_many(cards, game=game, workers=workers)
    _, rows, columns, ranks = _classes(ranking)
    result = np.empty(len(strengths), np.int32)
    for first in range(0, len(strengths), _ROWS_AT_ONCE):
        part = strengths[first : first + _ROWS_AT_ONCE]
        places = rows.take(part >> 16) + columns.take(part & 0xFFFF)
        result[first : first + _ROWS_AT_ONCE] = ranks.take(places)
    return result


def category_many(
    cards: CardRowsLike,
    *,
    names: bool = False,
    game: str = "holdem",
    workers: Workers | SupportsIndex = None,
) -> NDArray[Any]:
    """Each row's kind of hand, from 0 for a high card up to 8 for a straight flush.

    The numbers follow the game's order, so in a short deck a flush is 6 and a full house 5.
    `names=True` gives the text of `HandValue.category` instead. The rest is as in `rank_many`.

    >>> hands = [[51, 47, 43, 39, 35], [20, 21, 8, 4, 0]]
    >>> category_many(hands).tolist(), category_many(hands, names=True).tolist()
    ([8, 1], ['Straight flush', 'One pair'])
    """
    ranking = _high_ranking(game, "category_many")
    ranks, by_rank = rank_many(cards, game=game, workers=workers), _categories(ranking)
    return np.array(LADDERS[ranking], object)[by_rank][ranks] if names else by_rank[ranks]


def _high_ranking(game: str, function: str) -> Ranking:
    rules = find_game(game)
    if rules.is_lowball:
        raise InputError(
            f"{function} numbers high hands, and {rules.name} is played for low: "
            "evaluate_many orders its hands, and evaluate names them."
        )
    return rules.ranking


@cache
def _classes(ranking: Ranking) -> _Classes:
    game = next(game for game in GAMES if game.ranking is ranking)
    ranks = range(game.lowest_rank, 13)
    mixed = [five for five in combinations_with_replacement(ranks, 5) if five[0] != five[4]]
    flushes = 4 * np.array(list(combinations(ranks, 5)))
    hands = np.vstack([4 * np.array(mixed) + [0, 1, 2, 3, 0], flushes])
    strengths = evaluate_many(hands, game=game.name, workers=1)
    tops, row = np.unique(strengths >> 16, return_inverse=True)
    bottoms, column = np.unique(strengths & 0xFFFF, return_inverse=True)
    rows, columns = np.zeros((2, 1 << 16), np.intp)
    rows[tops], columns[bottoms] = np.arange(len(tops)) * len(bottoms), np.arange(len(bottoms))
    best_first = np.argsort(strengths)[::-1]
    table = np.zeros(len(tops) * len(bottoms), np.int16)
    table[(row * len(bottoms) + column)[best_first]] = np.arange(1, len(hands) + 1)
    return _Classes(hands[best_first], rows, columns, table)


@cache
def _categories(ranking: Ranking) -> NDArray[np.int32]:
    """By rank. No hand has rank 0."""
    values = (best_five(read_cards(five), ranking) for five in _classes(ranking).examples.tolist())
    return np.array([0, *(order_of(value)[0] for value in values)], np.int32)
