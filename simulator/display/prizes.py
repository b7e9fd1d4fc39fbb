"""Expected prizes as people read them. A row has `prize`, `prize_stderr`, `trials` and `exact`."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from simulator.display.captions import describe_count
from simulator.display.intervals import Interval, chips_interval

_PAYOUTS_SHOWN = 10


def prize_interval(row: Mapping[Any, Any], most: float) -> Interval:
    """The 95% interval of a prize that is never above `most`. It is one point when exact."""
    if row["exact"]:
        return row["prize"], row["prize"]
    return chips_interval(row["prize"], row["prize_stderr"], row["trials"], 0, most)


def write_prize(row: Mapping[Any, Any], most: float, ends: Interval | None = None) -> str:
    """Down to the first digit of the error, or else to hundredths and four digits of `most`."""
    prize = row["prize"]
    margin = max(prize - ends[0], ends[1] - prize) if ends else 0
    step = row["prize_stderr"] or margin or min(0.01, most / 1000)
    decimals = max(0, math.ceil(-math.log10(step or 0.01)))
    return f"{prize:,.{decimals}f}" + (f" +/- {margin:,.{decimals}f}" if margin else "")


def describe_payouts(payouts: Sequence[float]) -> str:
    """
    >>> describe_payouts([1500, 30.5])
    'Payouts: 1,500 / 30.5'
    """
    more = len(payouts) - _PAYOUTS_SHOWN
    text = " / ".join(f"{prize:,.10g}" for prize in payouts[:_PAYOUTS_SHOWN])
    return f"Payouts: {text}" + (f" and {more:,} more" if more > 0 else "")


def describe_orders(row: Mapping[Any, Any]) -> str:
    return "Exact" if row["exact"] else describe_count(row["trials"], row["seed"])
