"""The hero's equity in each of many spots of one shape, with no Python work for a spot."""

import math
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from simulator.engine import stages
from simulator.engine.sampling.dealers import block_seed
from simulator.engine.settings import Progress, Workers
from simulator.engine.tallies.statistics import Floats, shares
from simulator.engine.workers.blocks import BLOCK_SECONDS, blocks_per_task, run_tasks
from simulator.kernels import jobs, loader
from simulator.kernels.loader import Stage
from simulator.poker.spot import Spot


class CardRows(NamedTuple):
    """Arrays with a row for each spot, and -1 for a card not yet dealt."""

    boards: NDArray[Any]
    hands: NDArray[Any]  # the hero's cards, then those of any villains that are given
    dead: NDArray[Any]


def equities(
    shape: Spot, cards: CardRows, trials: int, seed: int, workers: Workers, progress: Progress
) -> Floats:
    """`shape` gives the game and the number of players.

    A block is some whole spots, or a piece of one that is too long for a block.
    """
    slots = stages.slot_rows(shape, *cards)
    most = math.ceil(BLOCK_SECONDS / stages.seconds_per_deal(shape))
    spots, pieces = max(1, most // max(trials, 2 * jobs.ROW)), -(-trials // most)
    blocks, per_task = range(-(-len(slots) // spots) * pieces), blocks_per_task(workers)

    def work(block: int) -> tuple[jobs.Slots, int, jobs.Seeds]:
        first, piece = block // pieces * spots, block % pieces
        return (
            slots[first : first + spots],
            min(most, trials - piece * most),
            block_seed(seed, block),
        )

    tasks = (
        partial(_pots_won, shape, list(map(work, blocks[first : first + per_task])))
        for first in blocks[::per_task]
    )
    won = np.zeros(len(slots))
    with closing(run_tasks(tasks, workers if len(blocks) > 1 else 1)) as results:
        for block, part in enumerate(part for parts in results for part in parts):
            won[block // pieces * spots :][:spots] += part
            progress(block + 1, len(blocks))
    return won / trials


def _pots_won(shape: Spot, blocks: list[tuple[jobs.Slots, int, jobs.Seeds]]) -> list[Floats]:
    share, won = shares(shape), []
    for slots, trials, seed in blocks:
        counts = np.zeros((len(slots), len(share)), np.int64)
        dealing = jobs.Sample(slots, slots.shape[1], trials, seed, len(slots))
        counting = Stage("tallying.count_all", jobs.Count(counts, 1, len(share)))
        loader.run([Stage("sampling.sample", dealing), *stages.judging(shape), counting])
        won.append((counts * share).sum(1))
    return won
