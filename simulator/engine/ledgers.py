"""The ways that deals can be tallied."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from simulator.engine.statistics import Counts, outcome_count, summarise
from simulator.kernels import jobs
from simulator.kernels.loader import Stage
from simulator.poker.ranking import CATEGORIES
from simulator.poker.spot import Spot


@dataclass(frozen=True)
class Ledger:
    """Counts each player's outcomes, all in one group."""

    takes_combos: ClassVar[bool] = True  # whether `collect` can stand in for counting deals
    by_combo: ClassVar[bool] = False  # whether it needs each combo's own counts

    def grouping(self, spot: Spot) -> tuple[int, list[Stage]]:
        """The number of groups, and the stages that put each player's deals into them."""
        return 1, []

    def open(self, spot: Spot, *, weighted: bool = False) -> tuple[Counts, list[Stage]]:
        """Empty counts, and the stages that fill them."""
        groups, grouping = self.grouping(spot)
        shape = len(spot.players), outcome_count(spot)
        counts: Counts = np.zeros((groups, *shape), np.float64 if weighted else np.int64)
        if weighted:
            last = Stage("tallying.weigh_by_group", jobs.Weigh(counts, *shape))
        else:
            kernel = "tallying.count_by_group" if grouping else "tallying.count_all"
            last = Stage(kernel, jobs.Count(counts, *shape))
        return counts, [*grouping, last]

    def collect(self, by_seat: Sequence[Counts]) -> Counts:
        """Counts from each seat's weight of deals by (combo, outcome)."""
        return np.array([[counts.sum(0) for counts in by_seat]])

    def largest_error(self, spot: Spot, counts: Counts) -> float:
        """The standard error that `precision` has to bound."""
        return float(summarise(spot, counts.sum(0), exact=False)["stderr"].max())


@dataclass(frozen=True)
class ByCategory(Ledger):
    """A group for each kind of hand that a player can end with."""

    takes_combos = False

    def grouping(self, spot: Spot) -> tuple[int, list[Stage]]:
        return len(CATEGORIES), [Stage("high.classify", jobs.Classify(len(spot.players)))]
