"""Preflop boards, with those merged that differ only in suits that can make no flush.

That turns two million boards into about a hundred thousand. It changes no player's total so long
as nobody holds a range, since a range may care which suits are left.
"""

from functools import cache

import numpy as np

from simulator.engine.exact.runouts import Runouts, SuitClasses
from simulator.engine.subsets import card_sets, subsets
from simulator.kernels.jobs import Integers
from simulator.poker.cards import CLUBS
from simulator.poker.spot import Spot

MOST_BOARDS = 40_000  # for each class of suits
_SUITS = np.arange(4, dtype=np.int8)[:, None]
_UNAVAILABLE = 64


def can_merge(spot: Spot) -> bool:
    return spot.game.board_cards == 5 and not (
        spot.board or spot.ranged_seats or spot.has_two_boards
    )


def flushless_runouts(spot: Spot, classes: SuitClasses) -> Runouts | None:
    """None in the rare deck so thin that some ranks found no flushless board to stand for them."""
    deck, needs = ~spot.known_mask, np.array([_needed_for_flush(spot, suit) for suit in range(4)])
    every = _by_ranks(deck, 5, needs)
    order = _ranks(every.boards).argsort()
    plain, rest = every.boards[order], every.times[order]
    ranks, boards, times = _ranks(plain), [], []
    for suit, *alike in classes:
        for suited in range(needs[suit], 6):
            flushes = card_sets(deck & CLUBS << suit, suited)
            others = _by_ranks(deck & ~(CLUBS << suit), 5 - suited, needs)
            boards.append((others.boards[:, None] | flushes).ravel())
            times.append(np.repeat(others.times * (1 + len(alike)), len(flushes)))
            places = ranks.searchsorted(_ranks(others.boards)[:, None] + (flushes >> suit))
            rest -= np.bincount(places.ravel(), times[-1], len(rest))
    plain = plain[rest > 0]
    if any((np.bitwise_count(plain & CLUBS << s) >= need).any() for s, need in enumerate(needs)):
        return None
    return Runouts(np.concatenate([*boards, plain]), np.concatenate([*times, rest[rest > 0]]))


def _needed_for_flush(spot: Spot, suit: int) -> int:
    """The fewest board cards of a suit with which anyone could make a flush."""
    others = (sum(card.suit != suit for card in player.cards) for player in spot.players)
    return max(3, 5 - spot.game.hole_cards + min(others))


def _ranks(boards: Integers) -> Integers:
    """Each rank's four bits hold its number of cards."""
    pairs = (boards & 5 * CLUBS) + (boards >> 1 & 5 * CLUBS)
    return (pairs & 3 * CLUBS) + (pairs >> 2 & 3 * CLUBS)


@cache
def _multisets(size: int) -> Integers:
    """A column for each way to choose among 13 ranks with repeats, in rising order."""
    return subsets(12 + size, size)[::-1] - np.arange(size)[:, None]


def _by_ranks(deck: int, size: int, needs: Integers) -> Runouts:
    """A set of cards for each choice of ranks, with suits kept as far from a flush as may be."""
    if not size:
        return Runouts(np.zeros(1, np.int64), np.ones(1))
    suits_left = np.array([deck >> low & 0xF for low in range(0, 52, 4)], np.int8)
    scarce_first = np.bitwise_count(suits_left).argsort(kind="stable")
    choices = scarce_first[_multisets(size)]
    boards, times = np.zeros(choices.shape[1], np.int64), np.ones(choices.shape[1])
    # Per suit: four times its nearness to a flush, plus the suit itself.
    scores = np.repeat(_SUITS - 4 * needs[:, None].astype(np.int8), len(boards), 1)
    for shifts, suits in zip(4 * choices, suits_left[choices], strict=True):
        taken = (boards >> shifts).astype(np.int8) & 0xF
        free = suits & ~taken
        times = times * np.bitwise_count(free) / (np.bitwise_count(taken) + 1)
        chosen = (scores + _UNAVAILABLE * (~free >> _SUITS & 1)).min(0) & 3
        scores += (chosen == _SUITS) * np.int8(4)
        boards |= 1 << shifts + chosen
    return Runouts(boards[times > 0], times[times > 0])
