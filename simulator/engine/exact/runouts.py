"""The boards still to come, with those that must give the same result merged into one."""

from itertools import permutations, product
from typing import NamedTuple, TypeAlias

import numpy as np

from simulator.engine.subsets import card_sets
from simulator.engine.weights import combos
from simulator.kernels.jobs import Floats, Integers
from simulator.poker.cards import CLUBS, mask_of
from simulator.poker.spot import Spot

#: The suits, in lists of those that the spot does not tell apart.
SuitClasses: TypeAlias = list[list[int]]


class Runouts(NamedTuple):
    boards: Integers  # masks of whole boards
    times: Floats  # how many boards each stands for


class _Partial(NamedTuple):
    """Boards with their cards of the first few suits chosen."""

    boards: Integers
    times: Floats
    ranks: Integers  # of the latest suit
    run: Integers  # how many suits running have had just those ranks


def with_suits(masks: Integers, suits: list[int]) -> Integers:
    """Masks with each suit s turned into `suits[s]`."""
    c, d, h, s = ((masks >> old & CLUBS) << new for old, new in enumerate(suits))
    return c | d | h | s


def suit_classes(spot: Spot) -> SuitClasses:
    places = [spot.board, spot.dead, *(player.cards for player in spot.players)]
    fixed = [mask_of(cards) for cards in places]
    ranges = [combos(spot, seat) for seat in spot.ranged_seats]

    def alike(one: int, other: int) -> bool:
        if any((mask >> one ^ mask >> other) & CLUBS for mask in fixed):
            return False
        swap = [{one: other, other: one}.get(suit, suit) for suit in range(4)]
        for masks, weights in ranges:
            order = np.argsort(swapped := with_suits(masks, swap))
            if (swapped[order] != masks).any() or (weights[order] != weights).any():
                return False
        return True

    classes: SuitClasses = []
    for suit in range(4):
        if home := next((suits for suits in classes if alike(suits[0], suit)), None):
            home.append(suit)
        else:
            classes.append([suit])
    return classes


def representatives(masks: Integers, classes: SuitClasses) -> Integers:
    """For each mask, the least that exchanging alike suits can make of it."""
    places, least = np.argsort(np.concatenate(classes)), masks
    exchanges = product(*map(permutations, classes))
    next(exchanges)  # the first changes nothing
    for orders in exchanges:
        least = np.minimum(least, with_suits(masks, np.concatenate(orders)[places].tolist()))
    return least


def runouts(spot: Spot, classes: SuitClasses) -> Runouts:
    """One board for all that differ only by an exchange of alike suits."""
    missing = spot.game.board_cards - len(spot.board)
    if len(spot.board) < 3:
        return _suit_by_suit(spot, classes, missing)
    boards = card_sets(~spot.known_mask, missing) | mask_of(spot.board)
    boards, times = np.unique(representatives(boards, classes), return_counts=True)
    return Runouts(boards, times.astype(float))


def _suit_by_suit(spot: Spot, classes: SuitClasses, missing: int) -> Runouts:
    """Of too many boards to list, keep those whose alike suits' ranks are in falling order."""
    start = _Partial(np.array([mask_of(spot.board)]), np.ones(1), *np.zeros((2, 1), np.int64))
    by_size = {0: start}
    for suits in classes:
        for place, suit in enumerate(suits, 1):
            deck = ~spot.known_mask >> suit & CLUBS
            choices = [card_sets(deck, cards) for cards in range(missing + 1)]
            sizes = [missing] if suit == classes[-1][-1] else range(missing + 1)
            by_size = {size: _extend(by_size, choices, size, suit, place) for size in sizes}
    return Runouts(by_size[missing].boards, by_size[missing].times)


def _extend(
    by_size: dict[int, _Partial], choices: list[Integers], size: int, suit: int, place: int
) -> _Partial:
    """Bring the boards up to `size` new cards, with those of the `place`th suit of a class."""
    parts = []
    for before in range(min(size + 1, len(by_size))):
        partial, added = by_size[before], choices[size - before]
        old, new = np.nonzero((added <= partial.ranks[:, None]) | (place == 1))
        ranks = added[new]
        run = 1 + partial.run[old] * ((ranks == partial.ranks[old]) & (place > 1))
        # n alike suits can be arranged in n! ways, less the orders of those with equal ranks.
        times = partial.times[old] * place / run
        parts.append((partial.boards[old] | ranks << suit, times, ranks, run))
    return _Partial(*map(np.concatenate, zip(*parts, strict=True)))
