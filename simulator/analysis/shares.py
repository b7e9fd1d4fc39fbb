"""How often each player takes each part of the pot."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from simulator.engine.tallies.statistics import shares
from simulator.poker.spot import Spot


def share_rows(spot: Spot, counts: Sequence[Sequence[float]]) -> list[dict[str, Any]]:
    """The rows of `EquityResult.shares()`, from each player's counts of outcomes."""
    of_outcome = shares(spot)
    _, first, places = np.unique(of_outcome.round(12), return_index=True, return_inverse=True)
    rows = []
    for name, own in zip(spot.names, counts, strict=True):
        deals = np.bincount(places, own)
        rows += [
            {"player": name, "share": float(share), "probability": float(times / deals.sum())}
            for share, times in zip(of_outcome[first], deals, strict=True)
            if times
        ]
    return rows
