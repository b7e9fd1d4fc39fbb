"""Choosing how to answer. The choice rests on fixed estimates of cost, never on a clock."""

import time
from typing import Protocol

from simulator.engine import stages
from simulator.engine.exact.every_deal import EveryDeal
from simulator.engine.exact.flushless_boards import known_hands
from simulator.engine.exact.preflop import Lookup, can_look_up
from simulator.engine.exact.sweep import can_sweep, sweep_for
from simulator.engine.joins import LARGE_JOIN, SMALL_JOIN
from simulator.engine.sampling.sampler import Sampler, sample, sampling_seconds
from simulator.engine.settings import Progress, Settings, Workers
from simulator.engine.tallies.groupings import Grouping
from simulator.engine.tallies.statistics import Counts, Tally
from simulator.poker.errors import InputError
from simulator.poker.numbers import duration
from simulator.poker.spot import Spot

CHEAP_SECONDS = 0.1
LONGEST_SECONDS = 3600
_NOT_WORTH_PLANNING = 1e-3
_WORTH_MERGING = 4e-3
_WORTH_LARGE_JOINS = 1.0


class ExactMethod(Protocol):
    @property
    def seconds(self) -> float:
        """An estimate for one core."""

    def prepare(self) -> None:
        """Build tables and load kernels."""

    def count(self, workers: Workers, progress: Progress) -> tuple[Counts, int]:
        """The weight of the deals with each outcome, and the number of deals."""


class Plan:
    """How one question will be answered. Making it refuses a job that is too big."""

    def __init__(self, spot: Spot, grouping: Grouping, settings: Settings) -> None:
        self.question = spot, grouping, settings
        required = settings.exact
        self._method = None if required is False else exact_method(spot, grouping, required)
        self.is_on_gpu = settings.device == "cuda" and not self.is_exact

    def __reduce__(self) -> tuple[object, ...]:
        return Plan, self.question  # not the method's tables

    @property
    def is_exact(self) -> bool:
        return self._method is not None

    @property
    def seconds(self) -> float:
        """An estimate for one core."""
        spot, _, settings = self.question
        return self._method.seconds if self._method else sampling_seconds(spot, settings)

    def _sampler_kind(self) -> type[Sampler]:
        if not self.is_on_gpu:
            return Sampler
        from simulator.engine.gpu import GpuSampler

        return GpuSampler

    def run(self, workers: Workers, progress: Progress) -> Tally:
        if self._method is None:
            spot, grouping, settings = self.question
            own = settings._replace(workers=workers)
            return sample(spot, grouping, own, progress, self._sampler_kind())
        self._method.prepare()
        start = time.perf_counter()
        counts, deals = self._method.count(workers, progress)
        return Tally(counts, deals, None, time.perf_counter() - start)


def answer(spot: Spot, grouping: Grouping, settings: Settings, progress: Progress) -> Tally:
    return Plan(spot, grouping, settings).run(settings.workers, progress)


def exact_method(spot: Spot, grouping: Grouping, required: bool | None) -> ExactMethod | None:
    """A quick way to count every deal. Unless it is `required`, only a cheap one."""
    stages.check_rankable(spot.game)
    if not (required or grouping.ignores_board):
        return None
    if can_look_up(spot, grouping):
        return Lookup(spot, grouping)
    every_deal = EveryDeal(spot, grouping, SMALL_JOIN)
    if every_deal.seconds > _WORTH_MERGING and (merged := known_hands(spot, grouping)):
        return merged
    methods: list[ExactMethod] = [every_deal]
    if every_deal.seconds > _NOT_WORTH_PLANNING and can_sweep(spot, grouping):
        sweep = sweep_for(spot, grouping)
        if sweep.trustworthy:
            methods.append(sweep)
    crowd = required and len(spot.ranged_seats) > 1
    if crowd and min(method.seconds for method in methods) > _WORTH_LARGE_JOINS:
        every_deal = methods[0] = EveryDeal(spot, grouping, LARGE_JOIN)
    best = min(methods, key=lambda method: method.seconds)
    if required and best.seconds > LONGEST_SECONDS:
        size = f"up to {every_deal.size:.2g}" if spot.ranged_seats else f"{every_deal.size:.2g}"
        raise InputError(
            f"Too big to enumerate: {size} deals, which would take about "
            f"{duration(best.seconds)} on one core. Sample instead, with trials or precision."
        )
    return best if required or best.seconds < CHEAP_SECONDS else None
