"""The exact mean and spread of what known hands take from some pots."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from simulator.engine.planning import answer
from simulator.engine.settings import Settings, no_progress
from simulator.engine.tallies.groupings import Ungrouped
from simulator.engine.tallies.payouts import mean_and_variance, payouts_for
from simulator.engine.tallies.statistics import shares
from simulator.poker.pots import Pot
from simulator.poker.spot import Spot

_EXACTLY = Settings(trials=None, precision=None, exact=True, seed=0, workers=1)


def exact_payouts(spot: Spot, pots: Sequence[Pot[Any]]) -> tuple[list[float], list[float]]:
    """Each player's mean chips, and their standard deviation."""
    payouts = payouts_for(spot, pots)
    counts = answer(spot, payouts or Ungrouped(), _EXACTLY, no_progress).counts[0]
    if payouts:
        deals, total, squares = counts.T
    else:
        share = shares(spot)
        deals, total, squares = counts.sum(1), counts @ share, counts @ share**2
    mean, variance = mean_and_variance(deals, total, squares)
    chips = float(sum(pot.chips for pot in pots))
    return (chips * mean).tolist(), (chips * np.sqrt(variance)).tolist()
