"""The hero's equity in each of many spots of one shape, with no Python work for a spot."""

import math
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from simulator.engine import gpu, stages
from simulator.engine.sampling.dealers import block_seed, dealer_for
from simulator.engine.sampling.sampler import most_trials
from simulator.engine.settings import Progress, Settings
from simulator.engine.tallies.statistics import Floats, shares
from simulator.engine.workers.blocks import BLOCK_SECONDS, blocks_per_task, cut, run_tasks
from simulator.kernels import jobs, loader
from simulator.kernels.loader import Stage
from simulator.poker.spot import Spot

_MOST_SPOTS_ADDED = 1 << 14  # to a task as it grows, so that a cluster's queue stays small


class CardRows(NamedTuple):
    """Arrays with a row for each spot, and -1 for a card not yet dealt."""

    boards: NDArray[Any]
    hands: NDArray[Any]  # the hero's cards, then those of any villains that are given
    dead: NDArray[Any]

    def only(self, rows: NDArray[Any]) -> "CardRows":
        return CardRows(*(place.take(rows, axis=0) for place in self))


class _Layout(NamedTuple):
    """How the spots are cut into blocks. `spots` or `pieces` is 1."""

    trials: int  # of a spot
    most: int  # trials in a block
    spots: int  # in a block
    pieces: int  # blocks in a spot
    device: str

    def rows(self, blocks: range) -> slice:
        first, last = blocks[0] // self.pieces, blocks[-1] // self.pieces
        return slice(first * self.spots, (last + 1) * self.spots)


def sample_rows(shape: Spot, cards: CardRows, settings: Settings, progress: Progress) -> Floats:
    """`shape` gives the game and the villains. A row that blocks most of their ranges is NaN.

    A block is some whole spots, or a piece of one that is too long for a block.
    """
    slots, trials = stages.slot_rows(shape, *cards), most_trials(settings)
    seed, workers, device = settings.seed, settings.workers, settings.device
    most = math.ceil(BLOCK_SECONDS / dealer_for(shape).seconds_per_deal)
    most, room = (most, most) if device == "cpu" else gpu.launch_size(shape)
    spots, pieces = max(1, min(room, most // max(trials, 2 * jobs.ROW))), -(-trials // most)
    layout = _Layout(trials, most, spots, pieces, device)
    blocks = range(-(-len(slots) // spots) * pieces)

    def size_at(_: int) -> int:
        limit = blocks_per_task(workers) + _MOST_SPOTS_ADDED * pieces // spots
        return min(blocks_per_task(workers, len(blocks)), limit)

    tasks = (
        partial(_pots_won, shape, slots[layout.rows(part)], layout, seed, part)
        for part in cut(blocks, size_at)
    )
    won, done = np.zeros(len(slots)), 0
    with closing(run_tasks(tasks, workers if len(blocks) > 1 else 1)) as results:
        for part in results:
            # One piece at a time, so that the rounding does not depend on the size of a task.
            np.add.at(won, np.arange(done, done + len(part)) // pieces, part)
            done += len(part)
            progress(-(-done // spots), len(blocks))
    return won / trials


def _pots_won(shape: Spot, slots: jobs.Slots, layout: _Layout, seed: int, blocks: range) -> Floats:
    """A figure for each piece of each spot. `slots` has only the rows of these blocks."""
    share, won, first = shares(shape), [], layout.rows(blocks).start
    for block in blocks:
        start, dealt = block // layout.pieces * layout.spots, block % layout.pieces * layout.most
        rows = slots[start - first :][: layout.spots]
        trials = min(layout.most, layout.trials - dealt)
        if layout.device == "cpu":
            counts = np.zeros((len(rows), len(share)), np.int64)
            dealing = dealer_for(shape).stage_for_rows(rows, trials, block_seed(seed, block))
            counting = Stage("tallying.count_all", jobs.Count(counts, 1, len(share)))
            loader.run([dealing, *stages.judging(shape), counting])
        else:
            numbers, own = start + np.arange(len(rows)), range(dealt, dealt + trials)
            counts = gpu.count_rows(shape, rows, numbers, seed, own)[:, 0]
        won.append(np.where(counts.sum(1) == trials, (counts * share).sum(1), np.nan))
    return np.concatenate(won)
