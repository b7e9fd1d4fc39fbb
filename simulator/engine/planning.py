"""Choosing how to answer. The choice rests on fixed estimates of cost, never on a clock."""

import time
from typing import Protocol

from simulator.engine.joins import LARGE_JOIN, SMALL_JOIN
from simulator.engine.known_hands import known_hands
from simulator.engine.ledgers import Ledger
from simulator.engine.odometer import Odometer
from simulator.engine.preflop import Lookup, can_look_up
from simulator.engine.sampling import sample, sampling_seconds
from simulator.engine.settings import Progress, Settings, Workers
from simulator.engine.statistics import Counts
from simulator.engine.sweep import can_sweep, sweep_for
from simulator.engine.tally import Tally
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

    def __init__(self, spot: Spot, ledger: Ledger, settings: Settings) -> None:
        self._question = spot, ledger, settings
        required = settings.exact
        self._method = None if required is False else exact_method(spot, ledger, required)

    def __reduce__(self) -> tuple[object, ...]:
        return Plan, self._question  # not the method's tables

    @property
    def seconds(self) -> float:
        """An estimate for one core."""
        spot, _, settings = self._question
        return self._method.seconds if self._method else sampling_seconds(spot, settings)

    def run(self, workers: Workers, progress: Progress) -> Tally:
        if self._method is None:
            spot, ledger, settings = self._question
            return sample(spot, ledger, settings._replace(workers=workers), progress)
        self._method.prepare()
        start = time.perf_counter()
        counts, deals = self._method.count(workers, progress)
        return Tally(counts, deals, None, time.perf_counter() - start)


def answer(spot: Spot, ledger: Ledger, settings: Settings, progress: Progress) -> Tally:
    return Plan(spot, ledger, settings).run(settings.workers, progress)


def exact_method(spot: Spot, ledger: Ledger, required: bool | None) -> ExactMethod | None:
    """The quickest way to count every deal. Unless it is `required`, only a cheap one."""
    if can_look_up(spot, ledger):
        return Lookup(spot, ledger)
    odometer = Odometer(spot, ledger, SMALL_JOIN)
    if odometer.seconds > _WORTH_MERGING and (merged := known_hands(spot, ledger)):
        return merged
    methods: list[ExactMethod] = [odometer]
    if odometer.seconds > _NOT_WORTH_PLANNING and can_sweep(spot, ledger):
        sweep = sweep_for(spot, ledger)
        methods += [sweep] * sweep.trustworthy
    crowd = required and len(spot.ranged_seats) > 1
    if crowd and min(method.seconds for method in methods) > _WORTH_LARGE_JOINS:
        odometer = methods[0] = Odometer(spot, ledger, LARGE_JOIN)
    best = min(methods, key=lambda method: method.seconds)
    if required and best.seconds > LONGEST_SECONDS:
        raise InputError(
            f"Too big to enumerate: {'up to ' * bool(spot.ranged_seats)}{odometer.size:.2g} deals, "
            f"which would take about {duration(best.seconds)} on one core. Sample instead, with "
            "trials or precision."
        )
    return best if required or best.seconds < CHEAP_SECONDS else None
