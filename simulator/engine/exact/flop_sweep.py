"""Two players' exact counts on every flop: each whole board is swept once, for all of its flops."""

from contextlib import closing
from functools import partial
from itertools import combinations
from math import comb

import numpy as np
from numpy.typing import NDArray

from simulator.engine.exact.blocked_weight import unblocked
from simulator.engine.exact.runouts import SuitClasses, representatives, runouts, suit_classes
from simulator.engine.exact.sweep_programs import (
    absent_from,
    all_combos,
    board_totals,
    completed,
    dense_weights,
    in_blocks,
    ranking,
    runout_count,
    scratch,
)
from simulator.engine.settings import Progress, Workers
from simulator.engine.subsets import card_sets
from simulator.engine.tallies.statistics import Counts
from simulator.engine.weights import combos, exponents
from simulator.engine.workers.blocks import run_tasks
from simulator.kernels import loader, sweep_jobs
from simulator.kernels.jobs import Floats, Integers
from simulator.kernels.loader import Stage
from simulator.kernels.sweep_jobs import COMBOS, PADDED
from simulator.poker.cards import mask_of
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
    blocks, parts = in_blocks(boards, 1), []
    tasks = (partial(board_totals, spot.game, weights, some) for some in blocks)
    with closing(run_tasks(tasks, workers)) as results:
        for part in results:
            parts.append(part)
            progress(len(parts), len(blocks))
    by_board = list(np.concatenate(parts, axis=1) * times)
    counts = _credit_flops(spot, flops, classes, boards, by_board)
    counts[counts < 1e-13 * counts.sum(1, keepdims=True)] = 0  # what subtracting leaves of nothing
    return counts, _deals(spot, flops, weights > 0)


def sweep_nut_shares(spot: Spot, flops: Integers, workers: Workers, progress: Progress) -> Floats:
    """By (flop, player). A flop's combos need sums of their own, so no board is shared here."""
    weights = np.array([dense_weights(combos(spot, seat)) for seat in (0, 1)])
    absent = absent_from(spot.game) | mask_of(spot.dead)
    blocks, parts = in_blocks(flops, runout_count(3, spot.game)), []
    tasks = (partial(_nut_shares, spot.game, weights, absent, some) for some in blocks)
    with closing(run_tasks(tasks, workers)) as results:
        for part in results:
            parts.append(part)
            progress(len(parts), len(blocks))
    return np.concatenate(parts)


def _nut_shares(game: Game, weights: Floats, absent: Integers, flops: Integers) -> Floats:
    sums = np.zeros((len(flops), 2, 2, PADDED))
    program = [
        *ranking(game, *completed(flops, absent), absent, ranges=2),
        Stage("weighing.shares", sweep_jobs.Weights(scratch(), weights[::-1].copy(), per_row=0)),
        Stage("crediting.add_shares", sweep_jobs.Results(scratch(), sums, 2)),
    ]
    loader.run(program)
    won, left = np.moveaxis(sums[..., :COMBOS], 2, 0)
    held = weights * left
    return np.asarray((held * (won > NUT_EQUITY * left)).sum(2) / held.sum(2))


def _credit_flops(
    spot: Spot, flops: Integers, classes: SuitClasses, boards: Integers, by_board: list[Floats]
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
