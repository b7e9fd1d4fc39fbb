"""The hero's equity in each of many spots of one shape, with no Python work for a spot."""

import math
from contextlib import closing
from functools import partial

import numpy as np

from simulator.engine import stages
from simulator.engine.blocks import BLOCK_SECONDS, blocks_per_task, run_tasks
from simulator.engine.dealers import block_seed
from simulator.engine.settings import Progress, Workers
from simulator.engine.statistics import Floats, shares
from simulator.kernels import jobs, loader
from simulator.kernels.loader import Stage
from simulator.poker.spot import Spot


def equities(
    shape: Spot, slots: jobs.Slots, trials: int, seed: int, workers: Workers, progress: Progress
) -> Floats:
    """`slots` has a row for each spot, as `stages.slots` lays it out for `shape`.

    A block is some whole spots, or a piece of one that is too long for a block.
    """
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
