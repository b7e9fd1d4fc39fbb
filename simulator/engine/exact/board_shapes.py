"""Every five-card board, but for the suits that make no flush. The list serves any deck."""

from functools import cache
from typing import NamedTuple

import numpy as np

from simulator.engine.subsets import subsets
from simulator.kernels.jobs import Bytes, Floats, HalfWords, Integers


class Choices(NamedTuple):
    """A column for each way to choose some ranks, with repeats."""

    ranks: Bytes  # rising
    places: Integers  # 5 * rank, plus how many times that rank came before
    orders: Floats  # in which the cards of equal ranks could come


class Shapes(NamedTuple):
    """The boards with no flush, and then those with three, four and five clubs.

    The other cards take the other suits in turn, whether or not they are in the deck.
    """

    cards: Bytes  # (shape, 5)
    clubs: HalfWords  # the mask of their ranks
    others: HalfWords  # the other ranks, as a place in `choices(5)` or in those of `SHORT_SIZES`
    ranks: HalfWords  # all five, as a place in `choices(5)`
    starts: dict[int, int]  # the first shape with so many clubs


@cache
def choices(size: int) -> Choices:
    ranks = subsets(12 + size, size)[::-1] - np.arange(size, dtype=np.uint8)[:, None]
    before = np.zeros(ranks.shape, np.int64)
    for place in range(1, size):
        before[place] = (before[place - 1] + 1) * (ranks[place] == ranks[place - 1])
    return Choices(ranks, 5 * ranks + before, (before + 1.0).prod(0))


def ways(cards_left: Integers, size: int) -> Floats:
    """For each of `choices`, the number of sets of cards with those ranks.

    `cards_left` and the result have a row for each deck. The first has a column for each rank.
    """
    left = (cards_left[..., None] - np.arange(5.0)).reshape(len(cards_left), -1)
    _, places, orders = choices(size)
    found = np.ones((len(left), len(orders)))
    for row in places:
        found *= left.take(row, 1)
    return found / orders


#: What goes with three, four and five cards of a suit: `choices` of these sizes, end to end.
SHORT_SIZES = (2, 1, 0)


@cache
def shapes() -> Shapes:
    parts, first = [_shapes(0, 0)], 0
    for size in SHORT_SIZES:
        parts.append(_shapes(5 - size, first))
        first += len(choices(size).orders)
    starts = np.cumsum([len(part[0]) for part in parts]).tolist()
    cards, *numbers = (np.concatenate(field) for field in zip(*parts, strict=True))
    clubs, others, ranks = (field.astype(np.uint16) for field in numbers)
    return Shapes(cards, clubs, others, ranks, dict(zip(range(3, 7), starts, strict=True)))


def _shapes(size: int, first: int) -> tuple[Bytes, Integers, Integers, Integers]:
    clubs, others = subsets(13, size), choices(5 - size).ranks
    in_clubs, other = np.indices((clubs.shape[1], others.shape[1])).reshape(2, -1)
    suits = np.arange(1, 6 - size, dtype=np.uint8)[:, None] % 4
    cards = np.vstack([4 * clubs.take(in_clubs, 1), (4 * others + suits).take(other, 1)]).T
    places = _key(choices(5).ranks).searchsorted(_key(clubs)[in_clubs] + _key(others)[other])
    masks = (1 << clubs.astype(np.int64)).sum(0)[in_clubs]
    return np.ascontiguousarray(cards), masks, first + other, places


def _key(ranks: Bytes) -> Integers:
    """Three bits count each rank. `choices` come in the order of their keys."""
    key: Integers = (1 << 3 * ranks.astype(np.int64)).sum(0)
    return key
