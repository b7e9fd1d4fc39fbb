"""Heads-up hold'em before the flop, from stored counts of every matchup.

The file has a row for one combo of each of the 169 classes and a column for each of the 1,326
combos. It holds the boards on which the row wins, and `python -m simulator.generate.preflop`
makes it.
"""

from functools import cache
from itertools import permutations
from math import comb, prod
from pathlib import Path
from typing import NamedTuple

import numpy as np

from simulator.engine.exact.runouts import with_suits
from simulator.engine.joins import check_dealt
from simulator.engine.settings import Progress, Workers
from simulator.engine.subsets import card_sets
from simulator.engine.tallies.groupings import Grouping, require
from simulator.engine.tallies.statistics import Counts
from simulator.engine.weights import LEAST_WEIGHT, scaled_combos
from simulator.kernels.jobs import Integers, Words
from simulator.poker.games import HOLDEM
from simulator.poker.spot import Spot

MATCHUPS_FILE = Path(__file__).parents[2] / "data" / "preflop.npy"
BOARDS = comb(48, 5)


class Layout(NamedTuple):
    combos: Integers  # the mask of each column
    leaders: Integers  # the column of each row's combo, the least of its class
    rows: Integers  # the row of each combo's class
    exchange: Integers  # for each combo, the exchange of suits that makes it that row's combo
    exchanged: Integers  # (exchange, column): the column that it becomes


@cache
def layout() -> Layout:
    masks = card_sets(-1, 2)
    exchanged = np.searchsorted(masks, [with_suits(masks, [*s]) for s in permutations(range(4))])
    leaders, rows = np.unique(exchanged.min(0), return_inverse=True)
    return Layout(masks, leaders, rows, exchanged.argmin(0), exchanged)


@cache
def _matchups() -> Words:
    counts: Words = np.load(MATCHUPS_FILE)
    return counts


def wins(hands: Integers, others: Integers) -> Words:
    """The boards on which each of `hands` beats each of `others`; 0 where they share a card."""
    return wins_in_pairs(hands[:, None], others)


def wins_in_pairs(hands: Integers, others: Integers) -> Words:
    """Like `wins`, for each hand against the other in its place."""
    masks, _, rows, exchange, exchanged = layout()
    hands, others = masks.searchsorted(hands), masks.searchsorted(others)
    return _matchups()[rows[hands], exchanged[exchange[hands], others]]


def matchup_counts(hands: Integers, others: Integers) -> Counts:
    """The boards by pair of hands, player and outcome."""
    won, lost = wins_in_pairs(hands, others), wins_in_pairs(others, hands)
    tied = BOARDS - won - lost
    return np.array([[lost, won, tied], [won, lost, tied]], np.int64).transpose(2, 0, 1)


def can_look_up(spot: Spot, grouping: Grouping) -> bool:
    bare = not (spot.board or spot.dead or spot.has_two_boards)
    return grouping.takes_combos and spot.game == HOLDEM and len(spot.players) == 2 and bare


class Lookup:
    def __init__(self, spot: Spot, grouping: Grouping) -> None:
        require(can_look_up(spot, grouping), "preflop lookup", grouping)
        self._spot, self._grouping = spot, grouping
        sizes = (
            1 if player.cards else len(player.range) if player.range else comb(52, 2)
            for player in spot.players
        )
        self.seconds = 2e-8 * prod(sizes)

    def prepare(self) -> None:
        _matchups(), layout()

    def count(self, workers: Workers, progress: Progress) -> tuple[Counts, int]:
        hero, villain = scaled_combos(self._spot, 0), scaled_combos(self._spot, 1)
        apart = hero.masks[:, None] & villain.masks == 0
        won, lost = wins(hero.masks, villain.masks), wins(villain.masks, hero.masks).T
        weights = np.outer(hero.weights, villain.weights)
        lose, win, tie = (weights * n for n in (lost, won, BOARDS * apart - won - lost))
        deals = int(np.count_nonzero(apart)) * BOARDS
        check_dealt([0, 1], deals, tie.sum(), LEAST_WEIGHT)  # every matchup has some ties
        by_seat = [
            np.array([lose.sum(1), win.sum(1), tie.sum(1)]).T,
            np.array([win.sum(0), lose.sum(0), tie.sum(0)]).T,
        ]
        return self._grouping.collect(by_seat), deals
