"""Counting blocks of samples on a GPU. The deals depend on the seed, never on the launches."""

import math
import threading
from collections import defaultdict
from typing import TYPE_CHECKING, Any

import numpy as np

from simulator.engine import stages
from simulator.engine.sampling.dealers import block_seed, dealer_for
from simulator.engine.sampling.sampler import GPU_BLOCKS, Sampler
from simulator.engine.settings import DEFAULT_TRIALS, not_on_gpu
from simulator.engine.tallies.groupings import Grouping, Ungrouped
from simulator.engine.tallies.statistics import Counts, Tally, outcome_count
from simulator.engine.workers import cuda_driver
from simulator.engine.workers.blocks import BLOCK_SECONDS
from simulator.kernels.gpu import PIECE, Kernel, Launch, Shape, kernel_for, shape_of
from simulator.kernels.jobs import Integers, Slots
from simulator.kernels.loader import Stage
from simulator.poker.spot import Spot

if TYPE_CHECKING:
    from simulator.engine.planning import Plan

_LAUNCH_BYTES = 2**23  # of counts
_LEAST_ACCEPTANCE = 1e-3  # a thread makes its attempts in turn, so less would make launches long
_PATIENCE = 64  # times the attempts that a trial is expected to take
_CHECKED_ROWS, _CHECKED_TRIALS = 4, 8 * PIECE + 77
_checked, _checking = set[Shape](), threading.Lock()


def launch_size(spot: Spot) -> tuple[int, int]:
    """The most trials in a launch, and the most rows. Refuses a spot that the GPU does not deal."""
    if spot.has_two_boards or (spot.ranged_seats and spot.game.hole_cards != 2):
        raise not_on_gpu("deal two boards" if spot.has_two_boards else "deal Omaha ranges")
    if (dealer := dealer_for(spot)).acceptance < _LEAST_ACCEPTANCE:
        raise not_on_gpu("deal ranges that clash this often")
    pieces = math.ceil(GPU_BLOCKS * BLOCK_SECONDS / dealer.seconds_per_deal / PIECE)
    return pieces * PIECE, _LAUNCH_BYTES // (8 * len(spot.players) * outcome_count(spot))


def _word_for(seed: int) -> int:
    return int(block_seed(seed, 0).view(np.int64)[0])


def count_rows(spot: Spot, slots: Slots, numbers: Integers, seed: int, trials: range) -> Counts:
    """By (row, player, outcome). Rows that know the same slots go in one launch."""
    dealer, cells = dealer_for(spot), (len(spot.players), outcome_count(spot))
    counts = np.zeros((len(slots), *cells), np.int64)
    known = (slots >= 0) @ (1 << np.arange(slots.shape[1]))
    dealt = _word_for(seed), trials.start // PIECE, len(trials), int(_PATIENCE / dealer.acceptance)
    for mask in np.unique(known):
        rows = np.flatnonzero(known == mask)
        launch = Launch(slots[rows], numbers[rows], counts[rows], *dealt)
        job: Any = dealer.stage_for_rows(launch.slots, 0, block_seed(0, 0)).job
        shape = shape_of(job, stages.judging(spot), *cells)
        if spot.ranged_seats:
            launch = launch._replace(
                layout=job.layout, unions=job.unions, words=job.words, aliases=job.aliases
            )
        cuda_driver.run(_checked_kernel(shape, launch, np.arange(len(rows))).ptx, launch)
        if len(counted := np.flatnonzero(launch.counts.any((1, 2)))):  # if the first rows had none
            _checked_kernel(shape, launch, counted)
        counts[rows] = launch.counts
    return counts


def _checked_kernel(shape: Shape, launch: Launch, rows: Integers) -> Kernel:
    """Held to its twin on the CPU at first, so that an untried GPU is not wrong in silence."""
    with _checking:
        kernel = kernel_for(shape)
        if shape not in _checked:
            some = rows[:_CHECKED_ROWS]
            small = launch._replace(slots=launch.slots[some], trials=_CHECKED_TRIALS)
            found, expected = (np.zeros_like(launch.counts[some]) for _ in range(2))
            cuda_driver.run(kernel.ptx, small._replace(counts=found))
            kernel.run_on_cpu(small._replace(counts=expected))
            if (found != expected).any():
                raise cuda_driver.GpuError("The GPU miscounted a check, so it cannot be trusted.")
            if expected.any():  # rows that leave the ranges no deal prove nothing
                _checked.add(shape)
        return kernel


def _count_spots(spots: list[Spot], seeds: list[int], trials: range) -> Counts:
    """A spot's seed is its row's number, so it has the same deals alone and among others."""
    slots, numbers = np.array([*map(stages.slots, spots)]), np.array([*map(_word_for, seeds)])
    counts = count_rows(spots[0], slots, numbers, 0, trials)
    if (counts.sum(2) != len(trials)).any():
        raise cuda_driver.GpuError("The GPU did not count the trials that it was given.")
    return counts


class GpuSampler(Sampler):
    def __init__(self, spot: Spot, grouping: Grouping, seed: int) -> None:
        if grouping != Ungrouped():
            raise not_on_gpu("count by combo or by category")
        super().__init__(spot, grouping, seed)
        self.block_trials = launch_size(spot)[0]

    def program(self, trials: int, block: int) -> tuple[Counts, list[Stage]]:
        """No stage runs on the CPU. A launch of one trial makes the kernel ready."""
        return np.zeros_like(self.count(1, 0)), []

    def count(self, trials: int, block: int) -> Counts:
        own = range(block * self.block_trials, trials)[: self.block_trials]
        return _count_spots([self.spot], [self.seed], own)


def sample_together(plans: list["Plan"]) -> dict[object, Tally]:
    """The answers to those plans that can share launches: short samples without ranges."""
    kinds, tallies = defaultdict(list), dict[object, Tally]()
    for plan in plans:
        spot, _, settings = plan.question
        trials = settings.trials or DEFAULT_TRIALS
        if not (settings.precision or spot.ranged_seats or trials > launch_size(spot)[0]):
            kinds[trials, spot.game, len(spot.players), len(spot.dead)].append(plan)
    for (trials, *_), alike in kinds.items():
        spots, seeds = [p.question[0] for p in alike], [p.question[2].seed for p in alike]
        for row, counts in enumerate(_count_spots(spots, seeds, range(trials))):
            tallies[alike[row]] = Tally(counts[None], trials, seeds[row], 0.0)
    return tallies
