"""The ways that deals can be tallied."""

import numpy as np

from simulator.engine.statistics import Counts, outcome_count, summarise
from simulator.kernels import jobs
from simulator.kernels.loader import Stage
from simulator.poker.ranking import CATEGORIES
from simulator.poker.spot import Spot


class Ledger:
    """Counts each player's outcomes, all in one group."""

    def open(self, spot: Spot) -> tuple[Counts, list[Stage]]:
        """Empty counts, and the stages that fill them."""
        counts = np.zeros((1, len(spot.players), outcome_count(spot)), np.int64)
        return counts, [Stage("tallying.count_all", jobs.Count(counts, *counts.shape[1:]))]

    def largest_error(self, spot: Spot, counts: Counts) -> float:
        """The standard error that `precision` has to bound."""
        return float(summarise(spot, counts.sum(0), exact=False)["stderr"].max())


class ByCategory(Ledger):
    """A group for each kind of hand that a player can end with."""

    def open(self, spot: Spot) -> tuple[Counts, list[Stage]]:
        counts = np.zeros((len(CATEGORIES), len(spot.players), outcome_count(spot)), np.int64)
        return counts, [
            Stage("high.classify", jobs.Classify(len(spot.players))),
            Stage("tallying.count_by_group", jobs.Count(counts, *counts.shape[1:])),
        ]
