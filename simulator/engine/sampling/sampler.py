"""Monte Carlo. Block b of a seed is always the same deals, whoever runs it."""

import math
import time
from collections.abc import Generator, Iterator
from concurrent.futures import Executor
from contextlib import closing
from functools import partial
from typing import NamedTuple

import numpy as np

from simulator.engine import stages
from simulator.engine.sampling.dealers import block_seed, dealer_for
from simulator.engine.settings import DEFAULT_TRIALS, Progress, Settings, Workers
from simulator.engine.tallies.groupings import Grouping, Ungrouped
from simulator.engine.tallies.statistics import Counts, Interrupted, Tally
from simulator.engine.workers.blocks import BLOCK_SECONDS, run_blocks, run_sums
from simulator.kernels import loader
from simulator.kernels.jobs import Bytes, CopyDeals
from simulator.kernels.loader import Stage
from simulator.poker.spot import Spot

WAITING_BYTES = 2**25  # of deals that workers may have ready before they are wanted
GPU_BLOCKS = 50  # blocks' worth in a launch: a guess that sizes the work, and changes no deal
_PART_BYTES = 2**19
_FEWEST_FOR_PRECISION = 1000
_USUAL_VARIANCE = 0.15  # of a share of a crowded pot


class Sampler:
    """Deals the blocks of one spot and seed. It can be pickled and sent to another process."""

    def __init__(self, spot: Spot, grouping: Grouping, seed: int) -> None:
        self.spot, self.grouping, self.seed = spot, grouping, seed
        self.dealer, self._judging = dealer_for(spot), stages.judging(spot)
        self.block_trials = math.ceil(BLOCK_SECONDS / self.dealer.seconds_per_deal)

    def __reduce__(self) -> tuple[object, ...]:
        return Sampler, (self.spot, self.grouping, self.seed)  # not the dealer's tables

    def trials_in(self, trials: int, block: int) -> int:
        """The size of one block of a run of `trials`; only the last is short."""
        return min(self.block_trials, trials - block * self.block_trials)

    def playing(self, trials: int, block: int) -> list[Stage]:
        """The stages that deal one block and give each player an outcome."""
        dealing = self.dealer.stage(self.trials_in(trials, block), block_seed(self.seed, block))
        return [dealing, *self._judging]

    def program(self, trials: int, block: int) -> tuple[Counts, list[Stage]]:
        counts, counting = self.grouping.open(self.spot)
        return counts, [*self.playing(trials, block), *counting]

    def count(self, trials: int, block: int) -> Counts:
        counts, program = self.program(trials, block)
        loader.run(program)
        return counts


def most_trials(settings: Settings) -> int:
    """A share of a pot has a standard deviation of at most a half."""
    if settings.precision is None:
        return settings.trials or DEFAULT_TRIALS
    return math.ceil((0.5 / settings.precision) ** 2)


def sampling_seconds(spot: Spot, settings: Settings) -> float:
    seconds = most_trials(settings) * dealer_for(spot).seconds_per_deal
    return seconds if settings.device == "cpu" else seconds / GPU_BLOCKS


def sample(
    spot: Spot,
    grouping: Grouping,
    settings: Settings,
    progress: Progress,
    kind: type[Sampler] = Sampler,
) -> Tally:
    """Count the trials asked for, or more and more until the precision is reached.

    A run that stops at a precision equals a run of that many trials with the same seed.
    """
    sampler, precision = kind(spot, grouping, settings.seed), settings.precision
    size = sampler.block_trials
    if precision is None:
        trials = settings.trials or DEFAULT_TRIALS
    else:
        # An outcome that 3 / precision trials have not shown is too rare to matter.
        trials = max(_FEWEST_FOR_PRECISION, math.ceil(3 / precision))
    sampler.dealer.check_cost(max(trials, round(_USUAL_VARIANCE / (precision or 1) ** 2)))
    first, program = sampler.program(trials, 0)
    loader.prepare(program)
    start = time.perf_counter()
    if program and not precision and trials <= size and not isinstance(settings.workers, Executor):
        loader.run(program)  # the only block
        progress(trials, trials)
        return Tally(first, trials, settings.seed, time.perf_counter() - start)
    whole = tally = Tally(first, 0, settings.seed, 0.0)  # `whole` leaves out a short last block
    try:
        while True:
            blocks = range(whole.deals // size, -(-trials // size))
            work = partial(_count_block, sampler, trials)
            with closing(run_sums(work, blocks, settings.workers)) as results:
                for summed, (counts,) in results:
                    deals = min(whole.deals + summed * size, trials)
                    seconds = time.perf_counter() - start
                    tally = Tally(whole.counts + counts, deals, settings.seed, seconds)
                    if deals % size == 0:
                        whole = tally
                    progress(deals, trials)
            if precision is None:
                return tally
            if (error := grouping.largest_error(spot, tally.counts)) <= precision:
                return tally
            trials = math.ceil(trials * (error / precision) ** 2 * 1.02)
    except KeyboardInterrupt:
        if tally.deals:
            raise Interrupted(tally) from None
        raise


def _count_block(sampler: Sampler, trials: int, block: int) -> tuple[Counts]:
    return (sampler.count(trials, block),)


def counts_at(
    marks: list[int], spot: Spot, settings: Settings, progress: Progress
) -> Iterator[Counts]:
    """The counts of one run after each rising number of trials.

    Whole blocks are dealt once. A mark inside a block deals that block again, cut short.
    """
    sampler, trials = Sampler(spot, Ungrouped(), settings.seed), marks[-1]
    sampler.dealer.check_cost(trials)
    whole, program = sampler.program(trials, 0)
    loader.prepare(program)
    size, done = sampler.block_trials, 0
    work = partial(sampler.count, trials)
    with closing(run_blocks(work, range(trials // size), settings.workers)) as blocks:
        for mark in marks:
            while done < mark // size:
                whole, done = whole + next(blocks), done + 1
                progress(done * size, trials)
            yield whole + sampler.count(mark, done) if mark % size else whole
    progress(trials, trials)


class Deals(NamedTuple):
    cards: Bytes  # (slot, deal): the board, then each hand
    outcomes: Bytes  # (player, deal)


def deals_of(spot: Spot, trials: int, seed: int, workers: Workers) -> Generator[Deals, None, None]:
    """A small part at a time. A run that would take hours is refused before the first."""
    sampler = Sampler(spot, Ungrouped(), seed)
    sampler.dealer.check_cost(trials)
    loader.prepare(_program(sampler, 1, 0)[1])
    return _parts(sampler, trials, workers)


def _parts(sampler: Sampler, trials: int, workers: Workers) -> Generator[Deals, None, None]:
    players = len(sampler.spot.players)
    deal_bytes = stages.hand_slot(sampler.spot, players) + players
    blocks = range(-(-trials // sampler.block_trials))
    at_once = max(1, WAITING_BYTES // (deal_bytes * sampler.block_trials))
    size, work = _PART_BYTES // deal_bytes, partial(_deal_block, sampler, trials)
    for first in blocks[::at_once]:
        with closing(run_blocks(work, blocks[first : first + at_once], workers)) as dealt:
            for cards, outcomes in dealt:
                for start in range(0, cards.shape[1], size):
                    part = slice(start, start + size)
                    yield Deals(cards[:, part].copy(), outcomes[:, part].copy())


def _program(sampler: Sampler, trials: int, block: int) -> tuple[Deals, list[Stage]]:
    players, room = len(sampler.spot.players), sampler.trials_in(trials, block)
    slots = stages.hand_slot(sampler.spot, players)
    deals = Deals(np.empty((slots, room), np.uint8), np.empty((players, room), np.uint8))
    job = CopyDeals(deals.cards, slots, deals.outcomes, players, room, np.zeros(1, np.int64))
    return deals, [*sampler.playing(trials, block), Stage("arrays.copy_deals", job)]


def _deal_block(sampler: Sampler, trials: int, block: int) -> Deals:
    deals, program = _program(sampler, trials, block)
    loader.run(program)
    return deals
