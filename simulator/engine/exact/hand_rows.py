"""The exact equity of one hand in each of many rows, heads-up against one range."""

from functools import partial

import numpy as np

from simulator.engine.exact.sweep_programs import (
    absent_from,
    by_size,
    completed,
    in_blocks,
    ranking,
    runout_count,
    scratch,
)
from simulator.engine.settings import Progress, Workers
from simulator.engine.workers.blocks import fill_rows
from simulator.kernels import loader, sweep_jobs
from simulator.kernels.jobs import Floats, Integers
from simulator.kernels.loader import Stage
from simulator.poker.games import Game


def hand_equities(
    hands: Integers,
    boards: Integers,
    dead: Integers,
    weights: Floats,
    game: Game,
    workers: Workers,
    progress: Progress,
) -> Floats:
    """Each row has a mask for its hand, its dead cards and its board of three cards or more.

    `weights` has one for each of the 1,326 combos. A row that leaves the range nothing is NaN.
    """
    sizes = by_size(boards)
    blocks = [
        some for size, rows in sizes for some in in_blocks(rows, runout_count(size, game) // 3)
    ]
    absent, equities = dead | absent_from(game), np.empty(len(hands))

    def task_for(some: Integers) -> partial[Floats]:
        return partial(_block, game, hands[some], boards[some], absent[some], weights)

    fill_rows(equities, blocks, task_for, workers, progress)
    return equities


def _block(
    game: Game, hands: Integers, boards: Integers, absent: Integers, weights: Floats
) -> Floats:
    sums = np.zeros((len(hands), 2))
    laying, rank, _ = ranking(game, *completed(boards, hands | absent), absent, hands)
    job = sweep_jobs.OneHand(scratch(), weights, sums)
    loader.run([laying, rank, Stage("weighing.one_hand", job)])
    with np.errstate(invalid="ignore"):
        return sums[:, 0] / sums[:, 1]
