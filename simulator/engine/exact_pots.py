"""The exact mean and spread of what known hands take from some pots."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from simulator.engine.planning import answer
from simulator.engine.settings import Settings, no_progress
from simulator.engine.tallies.groupings import Ungrouped
from simulator.engine.tallies.payouts import Payouts
from simulator.engine.tallies.statistics import shares
from simulator.poker.pots import Pot
from simulator.poker.spot import Spot

_EXACTLY = Settings(trials=None, precision=None, exact=True, seed=0, workers=1)


def exact_payouts(spot: Spot, pots: Sequence[Pot[Any]]) -> tuple[list[float], list[float]]:
    """Each player's mean chips, and their standard deviation."""
    chips = float(sum(pot.chips for pot in pots))
    if len(pots) == 1 and len(pots[0].seats) == len(spot.players):
        counts, share = answer(spot, Ungrouped(), _EXACTLY, no_progress).counts[0], shares(spot)
        deals, total, squares = counts.sum(1), counts @ share, counts @ share**2
    else:
        everyone = Pot(0.0, tuple(range(len(spot.players))))
        floats = everyone, *(Pot(float(pot.chips), pot.seats) for pot in pots)
        grouping = Payouts(floats, (0.0,) * len(spot.players))
        deals, total, squares = answer(spot, grouping, _EXACTLY, no_progress).counts[0].T
    mean = total / deals
    deviation = np.sqrt(np.maximum(squares / deals - mean**2, 0))
    return (chips * mean).tolist(), (chips * deviation).tolist()
