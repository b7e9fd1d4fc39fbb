"""Preflop boards, with those merged that differ only in suits that can make no flush.

That turns two million boards into fewer than a hundred thousand. It changes no player's total so
long as nobody holds a range, since a range may care which suits are left.
"""

from math import comb
from typing import NamedTuple

import numpy as np

from simulator.engine import stages
from simulator.engine.exact.board_shapes import SHORT_SIZES, choices, shapes, ways
from simulator.engine.exact.runouts import Runouts, SuitClasses, suit_classes
from simulator.engine.settings import Progress, Workers
from simulator.engine.tallies.groupings import Grouping, require
from simulator.engine.tallies.statistics import Counts
from simulator.kernels import jobs, loader
from simulator.kernels.jobs import Bytes, Floats, Integers
from simulator.kernels.loader import Stage
from simulator.poker.cards import CLUBS
from simulator.poker.masks import masks_of_rows
from simulator.poker.spot import Spot

MOST_BOARDS = 40_000  # for each class of suits
_SUITS = np.arange(4, dtype=np.int8)[:, None]
_UNAVAILABLE = 64


class Flushes(NamedTuple):
    """The `shapes` in which someone could make a flush, with clubs standing for `suit`."""

    suit: int
    first: int  # shape; they run to the last
    gone: int  # the mask of the suit's ranks that are not in the deck
    times: Floats  # by the ranks of the other cards, how many boards a shape stands for


def can_merge(spot: Spot) -> bool:
    is_preflop = spot.game.board_cards == 5 and not spot.board
    return is_preflop and not spot.ranged_seats and not spot.has_two_boards


def merged_boards(spot: Spot, classes: SuitClasses) -> tuple[list[Flushes], Floats]:
    """Each class of suits' flushes, and how many boards, flush or not, have each five ranks."""
    deck, found = _deck(spot), []
    cards_left, gone = deck.sum(1), ((1 << np.arange(13)) @ (1 - deck)).tolist()
    offsuit = np.hstack([ways(cards_left - deck.T, size) for size in SHORT_SIZES])
    for suit, *alike in classes:
        first = shapes().starts[_needed_for_flush(spot, suit)]
        found.append(Flushes(suit, first, gone[suit], offsuit[suit] * (1 + len(alike))))
    return found, ways(cards_left[None], 5)[0]


def _deck(spot: Spot) -> Integers:
    """By rank and suit, 1 for each card that is left."""
    return (~spot.known_mask >> np.arange(52) & 1).reshape(13, 4)


def _needed_for_flush(spot: Spot, suit: int) -> int:
    """The fewest board cards of a suit with which anyone could make a flush."""
    others = (sum(card.suit != suit for card in player.cards) for player in spot.players)
    return max(3, 5 - spot.game.hole_cards + min(others))


def flushless_runouts(spot: Spot, classes: SuitClasses) -> Runouts | None:
    """The merged boards as cards that are in the deck.

    None in the rare deck so thin that some ranks found no flushless board to stand for them.
    """
    needs = np.array([_needed_for_flush(spot, suit) for suit in range(4)])
    (flushes, rest), table, boards, times = merged_boards(spot, classes), shapes(), [], []
    for suit, first, gone, each in flushes:
        deck = _deck(spot) * (np.arange(4) != suit)
        offsuit = np.concatenate([_give_suits(choices(n).ranks, deck, needs) for n in SHORT_SIZES])
        is_left = (table.clubs[first:] & gone == 0) & (each[table.others[first:]] > 0)
        kept = first + np.flatnonzero(is_left)
        clubs = masks_of_rows(table.cards[kept]) & CLUBS
        boards.append(clubs << suit | offsuit[table.others[kept]])
        times.append(each[table.others[kept]])
        rest -= np.bincount(table.ranks[kept], times[-1], len(rest))
    plain = _give_suits(choices(5).ranks[:, rest > 0], _deck(spot), needs)
    if any((np.bitwise_count(plain & CLUBS << s) >= need).any() for s, need in enumerate(needs)):
        return None
    return Runouts(np.concatenate([*boards, plain]), np.concatenate([*times, rest[rest > 0]]))


def _give_suits(ranks: Bytes, deck: Integers, needs: Integers) -> Integers:
    """A set of the deck's cards for each column of ranks, as far from a flush as may be."""
    suits_left = (deck @ (1 << np.arange(4))).astype(np.int8)
    scarce_first = np.bitwise_count(suits_left)[ranks].argsort(0, kind="stable")
    ordered = np.take_along_axis(ranks, scarce_first, 0).astype(np.int64)
    boards = np.zeros(ranks.shape[1], np.int64)
    # Per suit: four times its nearness to a flush, plus the suit itself.
    scores = np.repeat(_SUITS - 4 * needs[:, None].astype(np.int8), len(boards), 1)
    for shifts, suits in zip(4 * ordered, suits_left[ordered], strict=True):
        free = suits & ~(boards >> shifts).astype(np.int8)
        chosen = (scores + _UNAVAILABLE * (~free >> _SUITS & 1)).min(0) & 3
        scores += (chosen == _SUITS) * np.int8(4)
        boards |= 1 << shifts + chosen
    return boards


class KnownHands:
    """Counts the merged boards deal by deal, when every hand is known."""

    def __init__(self, spot: Spot, grouping: Grouping) -> None:
        require(grouping.ignores_board, "count over merged boards", grouping)
        classes = suit_classes(spot)
        self.seconds = MOST_BOARDS * len(classes) * stages.seconds_per_deal(spot)
        self._spot, self._grouping, self._job = spot, grouping, _job(spot, classes)

    def _program(self) -> tuple[Counts, list[Stage]]:
        counts, counting = self._grouping.open(self._spot, weighted=True)
        dealing = Stage("merged_boards.deal", self._job._replace(times=self._job.times.copy()))
        return counts, [dealing, *stages.judging(self._spot), *counting]

    def prepare(self) -> None:
        loader.prepare(self._program()[1])

    def count(self, workers: Workers, progress: Progress) -> tuple[Counts, int]:
        counts, program = self._program()
        loader.run(program)
        return counts, comb(52 - self._spot.known_mask.bit_count(), 5)


def known_hands(spot: Spot, grouping: Grouping) -> KnownHands | None:
    return KnownHands(spot, grouping) if spot.hands_are_known and can_merge(spot) else None


def _job(spot: Spot, classes: SuitClasses) -> jobs.MergedBoards:
    """A stand-in on a board may be in a hand as well. A ranking stage does not mind that, since
    it counts ranks, and suits only for a flush."""
    (flushes, every), table, runs = merged_boards(spot, classes), shapes(), []
    for place, (suit, first, gone, times) in enumerate(flushes):
        runs += [first, len(table.cards), suit, gone, len(every) + place * len(times)]
    runs += [0, len(every), 0, 0, 0]
    slots = stages.slots(spot)
    return jobs.MergedBoards(
        slots=slots,
        slot_count=len(slots),
        runs=np.array(runs),
        run_count=len(flushes) + 1,
        cards=table.cards,
        clubs=table.clubs,
        others=table.others,
        ranks=table.ranks,
        times=np.concatenate([every, *(each.times for each in flushes)]),
    )
