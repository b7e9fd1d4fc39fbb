"""From counts of outcomes to equities.

Outcome 0 is a loss, and k is a pot won k ways. In a hi/lo game that is the high half, and to it is
added (players + 1) times: 0 if nobody has a low, 1 if the low is lost, 1 + k if it is won k ways.
"""

from collections.abc import Sequence
from functools import cache
from math import fsum, sqrt
from operator import mul
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from simulator.poker.spot import Spot

#: Deals, or their weight, by (group, player, outcome).
Counts: TypeAlias = NDArray[Any]
Floats: TypeAlias = NDArray[np.float64]

HI_LO_STATISTICS = ("scoop", "high_win", "high_tie", "low_win", "low_tie")


def outcome_count(spot: Spot) -> int:
    return len(shares(spot))


def shares(spot: Spot) -> Floats:
    """The share of the pot that each outcome wins."""
    share: Floats = _values(len(spot.players), spot.game.hi_lo)[1][0]
    return share


@cache
def _values(players: int, hi_lo: bool) -> tuple[tuple[str, ...], Floats]:
    """The statistics that are means, and a row for each with every outcome's value."""
    low, high = np.divmod(np.arange((players + 1) * (players + 2 if hi_lo else 1)), players + 1)
    high_share, low_share = ((ways > 0) / np.maximum(ways, 1) for ways in (high, low - 1))
    share = np.where(low == 0, high_share, (high_share + low_share) / 2)
    part = (share > 0) & (share < 1)
    rows: dict[str, NDArray[Any]] = {
        "equity": share,
        "win": share == 1,
        "tie": part,
        "lose": share == 0,
        "tie_equity": share * part,
    }
    if hi_lo:
        halves = share == 1, high == 1, high > 1, low == 2, low > 2
        rows |= zip(HI_LO_STATISTICS, halves, strict=True)
    return tuple(rows), np.array(list(rows.values()), float)


def summarise(spot: Spot, counts: Counts, *, exact: bool) -> dict[str, Floats]:
    """The fractional statistics over the last axis of `counts`, none of whose rows is empty."""
    names, values = _values(len(spot.players), spot.game.hi_lo)
    deals = counts.sum(-1, keepdims=True)
    chances = counts / deals
    means = [(chances * row).sum(-1) for row in values]
    if exact:
        stderr = np.zeros(counts.shape[:-1])
    else:
        variance = (chances * (values[0] - means[0][..., None]) ** 2).sum(-1)
        stderr = np.sqrt(variance / np.maximum(deals[..., 0] - 1, 1))
    return dict(zip(names, means, strict=True)) | {"stderr": stderr}


def summarise_player(spot: Spot, counts: Sequence[float], *, exact: bool) -> dict[str, float]:
    """`summarise` for one row, in a fraction of the time that NumPy takes to start."""
    names, values = _values(len(spot.players), spot.game.hi_lo)
    deals, rows = fsum(counts), values.tolist()
    means = [fsum(map(mul, counts, row)) / deals for row in rows]
    squares = 0 if exact else fsum(map(mul, counts, [(x - means[0]) ** 2 for x in rows[0]]))
    return dict(zip(names, means, strict=True), stderr=sqrt(squares / deals / max(deals - 1, 1)))


def in_order(fractions: dict[str, Any], trials: Any, seed: int | None) -> dict[str, Any]:
    """The nine statistics, then any of a hi/lo game."""
    halves = {name: fractions[name] for name in HI_LO_STATISTICS if name in fractions}
    common = {name: value for name, value in fractions.items() if name not in halves}
    return common | {"trials": trials, "exact": seed is None, "seed": seed} | halves
