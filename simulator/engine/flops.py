"""The hero's counts on each flop that a spot tells apart."""

from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import NamedTuple

import numpy as np

from simulator.engine import stages
from simulator.engine.exact.flop_sweep import can_sweep_flops, sweep_flops
from simulator.engine.exact.runouts import representatives, suit_classes
from simulator.engine.joins import UndealableError
from simulator.engine.planning import LONGEST_SECONDS, answer, exact_method
from simulator.engine.sampling.sampler import sample
from simulator.engine.settings import Progress, Settings
from simulator.engine.spot_queue import count_parts
from simulator.engine.subsets import card_sets, cards_of
from simulator.engine.tallies.groupings import Reported, Ungrouped
from simulator.engine.tallies.statistics import Counts, outcome_count
from simulator.engine.weights import has_combos
from simulator.kernels import jobs
from simulator.kernels.loader import Stage
from simulator.poker.cards import mask_of
from simulator.poker.errors import InputError
from simulator.poker.numbers import duration
from simulator.poker.spot import Spot
from simulator.poker.textures import texture_of

DEFAULT_TRIALS = 10**7  # they are shared among thousands of flops
_CHEAP_SECONDS = 10
_LARGEST_DEVIATION = 0.5  # of a share of the pot
_PYTHON_SECONDS = 3e-4  # for each flop
_FLOPS_PLANNED = 3


class Flops(NamedTuple):
    every: jobs.Integers  # the masks of all that the known cards allow, rising
    distinct: jobs.Integers  # one for all those that differ only by suits that are alike
    rows: jobs.Integers  # for each of `every`, its place in `distinct`


class FlopCounts(NamedTuple):
    flops: jobs.Integers
    counts: Counts  # the hero's, by (flop, outcome), with those of the flops that it stands for
    deals: list[int]
    seed: int | None  # None when every deal was counted


@lru_cache(2)
def flops_of(spot: Spot) -> Flops:
    drawn, board = card_sets(~spot.known_mask, 3 - len(spot.board)), mask_of(spot.board)
    distinct, rows = np.unique(representatives(drawn, suit_classes(spot)), return_inverse=True)
    return Flops(drawn | board, distinct | board, rows)


@dataclass(frozen=True)
class ByFlop(Reported):
    """A group for every flop, for samples only. There are so many that it counts only the hero."""

    #: The textures whose rows will be reported, if those of the flops will not.
    by: tuple[str, ...] = ()

    def groups(self, spot: Spot) -> tuple[int, list[Stage]]:
        flops = flops_of(spot).every
        return len(flops), [stages.locating(flops, 0, 3, range(1))]

    def open(self, spot: Spot, *, weighted: bool = False) -> tuple[Counts, list[Stage]]:
        groups, sorting = self.groups(spot)
        counts = np.zeros((groups, 1, outcome_count(spot)), np.int64)
        job = jobs.Count(counts, 1, outcome_count(spot))
        return counts, [*sorting, Stage("tallying.count_by_group", job)]

    def largest_error(self, spot: Spot, counts: Counts) -> float:
        flops = flops_of(spot)
        counts = _added_up(counts, flops.rows)
        if self.by:
            textures = (texture_of(flop, spot.game) for flop in flops.distinct.tolist())
            keys = [" ".join(texture[name] for name in self.by) for texture in textures]
            counts = _added_up(counts, np.unique(keys, return_inverse=True)[1])
        # A flop seen once counts as an error of 3, which would ask for far too many trials.
        return min(super().largest_error(spot, counts), _LARGEST_DEVIATION)


def by_flop(spot: Spot, by: tuple[str, ...], settings: Settings, progress: Progress) -> FlopCounts:
    """`by` names the textures whose rows a precision applies to, in place of the flops'."""
    flops = flops_of(spot)
    if not _is_exact(spot, settings.exact):
        if settings.precision is None:
            settings = settings._replace(trials=settings.trials or DEFAULT_TRIALS)
        counts = _added_up(sample(spot, ByFlop(by), settings, progress).counts[:, 0], flops.rows)
        return FlopCounts(flops.distinct, counts, counts.sum(1).tolist(), settings.seed)
    if can_sweep_flops(spot):
        counts, deals = sweep_flops(spot, flops.distinct, settings.workers, progress)
    else:
        counts, deals = count_parts(spot, _on_each(spot, flops.distinct), settings, progress)
        counts = counts[:, 0]
    if not any(deals):  # then no flop was to blame, and this says what was
        answer(spot, Ungrouped(), settings._replace(exact=True), progress)
    times = np.bincount(flops.rows)
    return FlopCounts(flops.distinct, counts * times[:, None], (times * deals).tolist(), None)


def _is_exact(spot: Spot, required: bool | None) -> bool:
    if required is False:
        return False
    if len(spot.players) == spot.game.hole_cards == 2:
        return True
    seconds = _each_flop_seconds(spot, flops_of(spot).distinct, required)
    if required and seconds > LONGEST_SECONDS:
        raise InputError(
            f"Too big to enumerate: the flops would take over {duration(LONGEST_SECONDS)} on one "
            "core. Sample instead, with trials or precision."
        )
    return required or seconds < _CHEAP_SECONDS


def _added_up(counts: Counts, rows: jobs.Integers) -> Counts:
    sums = np.zeros((rows.max() + 1, *counts.shape[1:]), counts.dtype)
    np.add.at(sums, rows, counts)
    return sums


def _each_flop_seconds(spot: Spot, flops: jobs.Integers, required: bool | None) -> float:
    """An estimate for one core, from a few flops. `required` is that of `exact_method`."""
    longest = 0.0
    for after in filter(has_combos, _on_each(spot, flops[:: len(flops) // _FLOPS_PLANNED + 1])):
        try:
            method = exact_method(after, Ungrouped(), required)
        except UndealableError:
            continue
        except InputError:  # even one flop is too big
            return inf
        longest = max(longest, method.seconds if method else inf)
    return len(flops) * (longest + _PYTHON_SECONDS)


def _on_each(spot: Spot, flops: jobs.Integers) -> list[Spot]:
    return [spot._replace(board=cards_of(flop)) for flop in flops.tolist()]
