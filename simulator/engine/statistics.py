"""From counts of outcomes to equities. Outcome 0 is a loss, and k is a pot won k ways."""

from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from simulator.poker.spot import Spot

#: Deals, or their weight, by (group, player, outcome).
Counts: TypeAlias = NDArray[Any]
Floats: TypeAlias = NDArray[np.float64]


def outcome_count(spot: Spot) -> int:
    return len(spot.players) + 1


@cache
def _shares(players: int) -> Floats:
    return np.array([0, *(1 / ways for ways in range(1, players + 1))])


def shares(spot: Spot) -> Floats:
    """The share of the pot that each outcome wins."""
    return _shares(len(spot.players))


def summarise(spot: Spot, counts: Counts, *, exact: bool) -> dict[str, Floats]:
    """The fractional statistics over the last axis of `counts`, none of whose rows is empty."""
    shares = _shares(len(spot.players))
    deals = counts.sum(-1, keepdims=True)
    chances = counts / deals
    won = chances * shares
    equity = won.sum(-1, keepdims=True)
    if exact:
        stderr = np.zeros(counts.shape[:-1])
    else:
        variance = (chances * (shares - equity) ** 2).sum(-1)
        stderr = np.sqrt(variance / np.maximum(deals[..., 0] - 1, 1))
    return {
        "equity": equity[..., 0],
        "win": chances[..., 1],
        "tie": chances[..., 2:].sum(-1),
        "lose": chances[..., 0],
        "tie_equity": won[..., 2:].sum(-1),
        "stderr": stderr,
    }
