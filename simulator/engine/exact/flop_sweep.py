"""Two players' exact counts on every flop: each whole board is swept once, for all of its flops."""

from functools import partial
from itertools import combinations
from math import comb

import numpy as np
from numpy.typing import NDArray

from simulator.engine.exact.blocked_weight import unblocked
from simulator.engine.exact.runouts import SuitClasses, representatives, runouts, suit_classes
from simulator.engine.exact.sweep_programs import (
    all_combos,
    board_totals,
    dense_weights,
    in_blocks,
    runout_count,
)
from simulator.engine.exact.vectors import runout_sums
from simulator.engine.settings import Progress, Workers
from simulator.engine.subsets import card_sets
from simulator.engine.tallies.statistics import Counts
from simulator.engine.weights import combos, exponents
from simulator.engine.workers.blocks import fill_rows
from simulator.kernels.jobs import Floats, Integers
from simulator.poker.cards import Card, mask_of
from simulator.poker.games import Game
from simulator.poker.masks import cards_in
from simulator.poker.spot import Spot

NUT_EQUITY = 0.8 + 1e-12  # a nut share is of the combos above it, and not by rounding alone


def can_sweep_flops(spot: Spot) -> bool:
    return len(spot.players) == 2 and spot.game.hole_cards == 2 and not exponents(spot)


def sweep_flops(
    spot: Spot, flops: Integers, workers: Workers, progress: Progress
) -> tuple[Counts, list[int]]:
    """The hero's weight of deals by (flop, outcome), and the number of deals on each flop.

    `flops` has one of each class that the spot does not tell apart.
    """
    weights = np.array([dense_weights(combos(spot, seat)) for seat in (0, 1)])
    classes = suit_classes(spot)
    boards, times = runouts(spot, classes)
    blocks, by_board = in_blocks(np.arange(len(boards)), 1), np.empty((3, len(boards)))
    count = partial(board_totals, spot.game, weights)
    fill_rows(by_board.T, blocks, lambda rows: partial(count, boards[rows]), workers, progress)
    counts = _credit_flops(spot, flops, classes, boards, by_board * times)
    counts[counts < 1e-13 * counts.sum(1, keepdims=True)] = 0  # what subtracting leaves of nothing
    return counts, _deals(spot, flops, weights > 0)


def sweep_nut_shares(spot: Spot, flops: Integers, workers: Workers, progress: Progress) -> Floats:
    """By (flop, player). A flop's combos need sums of their own, so no board is shared here."""
    weights = np.array([dense_weights(combos(spot, seat)) for seat in (0, 1)])
    blocks = in_blocks(np.arange(len(flops)), runout_count(3, spot.game))
    shares, count = np.empty((len(flops), 2)), partial(_nut_shares, spot.game, weights, spot.dead)
    fill_rows(shares, blocks, lambda rows: partial(count, flops[rows]), workers, progress)
    return shares


def _nut_shares(game: Game, weights: Floats, dead: tuple[Card, ...], flops: Integers) -> Floats:
    won, left = runout_sums(game, mask_of(dead), flops, weights[None, ::-1])
    held = weights * left
    return np.asarray((held * (won > NUT_EQUITY * left)).sum(2) / held.sum(2))


def _credit_flops(
    spot: Spot, flops: Integers, classes: SuitClasses, boards: Integers, by_board: Floats
) -> Counts:
    """Each class of flops gets its boards' counts, shared among the flops of the class."""
    shown, missing = mask_of(spot.board), 3 - len(spot.board)
    every = card_sets(~spot.known_mask, missing)
    named = representatives(flops, classes)
    order = named.argsort()
    rows = order[named[order].searchsorted(representatives(every | shown, classes))]
    row_of = np.zeros((52,) * missing, np.intp)
    row_of[*cards_in(every, missing)] = rows
    counts = np.zeros((len(by_board), len(flops)))
    for cards in combinations(cards_in(boards ^ shown, missing + 2), missing):
        counts += [np.bincount(row_of[cards], outcome, len(flops)) for outcome in by_board]
    by_flop: Counts = (counts / np.bincount(rows, minlength=len(flops))).T
    return by_flop


def _deals(spot: Spot, flops: Integers, held: NDArray[np.bool_]) -> list[int]:
    masks, left = all_combos(), len(spot.game.deck) - len(spot.dead) - 7
    lives = ((held & (masks & flop == 0)).astype(float) for flop in flops.tolist())
    return [round(unblocked(live)[0] @ live[0]) * comb(left, 2) for live in lives]
