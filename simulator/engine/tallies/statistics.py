"""What the engine hands back, and the equities in its counts of outcomes."""

import math
from collections.abc import Callable
from functools import cache, reduce
from operator import add, mul
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from simulator.poker.spot import Spot

#: Deals, or their weight, by (group, player, outcome).
Counts: TypeAlias = NDArray[Any]
Floats: TypeAlias = NDArray[np.float64]

FRACTIONS = ("equity", "win", "tie", "lose", "tie_equity", "stderr")
STATISTICS = (*FRACTIONS, "trials", "exact", "seed")
HI_LO_STATISTICS = ("scoop", "high_win", "high_tie", "low_win", "low_tie")


def outcome_count(spot: Spot) -> int:
    return len(shares(spot))


def shares(spot: Spot) -> Floats:
    """The share of the pot that each outcome wins."""
    share: Floats = _values(len(spot.players), spot.has_halves, spot.game.hi_lo)[1][0]
    return share


@cache
def _values(players: int, has_halves: bool, hi_lo: bool) -> tuple[tuple[str, ...], Floats]:
    """The statistics that are means, and a row for each with every outcome's value."""
    outcomes = (players + 1) * (players + 2 if has_halves else 1)
    low, high = np.divmod(np.arange(outcomes), players + 1)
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
    return _summary(spot, list(np.moveaxis(counts, -1, 0)), exact, np.sqrt)


def summarise_player(spot: Spot, counts: list[float], *, exact: bool) -> dict[str, float]:
    """The same bits for one row, in a fraction of the time that NumPy takes to start."""
    return _summary(spot, counts, exact, math.sqrt)


def _summary(
    spot: Spot, by_outcome: list[Any], exact: bool, sqrt: Callable[[Any], Any]
) -> dict[str, Any]:
    """Adds from left to right, as `sum` does for floats only in some versions of Python."""
    names, values = _values(len(spot.players), spot.has_halves, spot.game.hi_lo)
    deals, rows = reduce(add, by_outcome), values.tolist()
    means = [reduce(add, map(mul, by_outcome, row)) / deals for row in rows]
    stderr = means[0] * 0
    if not exact:
        squares = [(share - means[0]) * (share - means[0]) for share in rows[0]]
        stderr = sqrt(reduce(add, map(mul, by_outcome, squares)) / deals / (deals - (deals > 1)))
    return dict(zip(names, means, strict=True), stderr=stderr)


def in_order(fractions: dict[str, Any], trials: Any, seed: int | None) -> dict[str, Any]:
    """The nine statistics, then any of a hi/lo game."""
    found = fractions | {"trials": trials, "exact": seed is None, "seed": seed}
    if HI_LO_STATISTICS[0] in found:
        found |= {name: found.pop(name) for name in HI_LO_STATISTICS}
    return found


class Tally(NamedTuple):
    counts: Counts
    deals: int
    seed: int | None  # None when every deal was counted
    seconds: float  # spent counting, without any compiling


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during sampling. `tally` holds the blocks that had finished, a fair sample."""

    def __init__(self, tally: Tally) -> None:
        super().__init__()
        self.tally = tally
