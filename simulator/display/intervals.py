"""The one confidence interval, for a sampled share of the pot, number of chips or prize."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from simulator.display.captions import describe_count
from simulator.poker.errors import InputError, quote
from simulator.poker.numbers import real_number
from simulator.poker.prizes import prize_span

Interval = tuple[float, float]  # its lower and upper end

_Z_95 = 1.9599639845400536  # `z_score(0.95)`
_FEW_SURPRISES = 25  # trials times variance: about how many trials went the rarer way


def interval(equity: float, stderr: float, trials: int, z: float = _Z_95) -> Interval:
    """The normal interval; or Wilson's, where too few trials differed for that to hold.

    Wilson's interval takes each share to be all or nothing, which can only widen it.

    >>> [round(end, 4) for end in interval(1.0, 0.0, 1000)]
    [0.9962, 1.0]
    """
    middle, margin = equity, z * stderr
    if (trials * stderr) ** 2 < _FEW_SURPRISES:
        pull = z * z / trials
        middle = (equity + pull / 2) / (1 + pull)
        margin = math.sqrt(pull * max(equity * (1 - equity), 0) + pull * pull / 4) / (1 + pull)
    return max(0.0, min(equity, middle - margin)), min(1.0, max(equity, middle + margin))


def chips_interval(mean: float, stderr: float, trials: int, worst: float, best: float) -> Interval:
    """The 95% interval of a gain that lies between `worst` and `best` on every deal."""
    reach = best - worst
    share = min(max((mean - worst) / reach, 0.0), 1.0)
    low, high = interval(share, stderr / reach, trials)
    return mean + (low - share) * reach, mean + (high - share) * reach


def all_in_intervals(rows: Sequence[Mapping[Any, Any]]) -> list[Interval]:
    """The interval of each row of `all_in_ev`. It is one point when exact."""
    stacks, pot = [row["stack"] for row in rows], sum(row["ev"] for row in rows)
    intervals = []
    for seat, row in enumerate(rows):
        matched = [min(stack, row["stack"]) for stack in stacks[:seat] + stacks[seat + 1 :]]
        ev, limits = row["ev"], (-max(matched), pot + sum(matched))
        if "ev_worst" in row:  # rake and folded chips cannot be told from the stacks
            limits = row["ev_worst"], row["ev_best"]
        if row["exact"]:
            intervals.append((ev, ev))
        else:
            intervals.append(chips_interval(ev, row["ev_stderr"], row["trials"], *limits))
    return intervals


def z_score(confidence_level: float) -> float:
    from statistics import NormalDist

    level = real_number(confidence_level, "confidence_level")
    if not 0 < level < 1:
        raise InputError(
            f"confidence_level lies between 0 and 1, such as 0.95, not {quote(confidence_level)}."
        )
    return -NormalDist().inv_cdf((1 - level) / 2)


def prize_interval(row: Mapping[Any, Any], payouts: Sequence[float], of: str = "prize") -> Interval:
    """The 95% interval of an expected prize, or of a like column. It is one point when exact."""
    if row["exact"]:
        return row[of], row[of]
    limits = min(payouts[-1], 0), max(payouts[0], 0)
    return chips_interval(row[of], row[f"{of}_stderr"], row["trials"], *limits)


def write_prize(
    row: Mapping[Any, Any], payouts: Sequence[float], *, error: bool = False, of: str = "prize"
) -> str:
    """Down to the first digit of its standard error. With `error`, its margin follows."""
    prize, (low, high) = row[of], prize_interval(row, payouts, of)
    margin = max(prize - low, high - prize) if error else 0
    figures = [prize, margin] if margin else [prize]
    return " +/- ".join(write_payout(n, payouts, row[f"{of}_stderr"] or margin) for n in figures)


def write_payout(amount: float, payouts: Sequence[float], step: float = 0) -> str:
    """Down to the first digit of `step`, or else to hundredths and four digits of first prize."""
    step = step or min(0.01, prize_span(payouts) / 1000) or 0.01
    decimals = max(0, math.ceil(-math.log10(step)))
    return f"{round(amount, decimals) + 0:,.{decimals}f}"


def describe_payouts(payouts: Sequence[float], shown: int = 10) -> str:
    """
    >>> describe_payouts([1500, 30.5])
    'Payouts: 1,500 / 30.5'
    """
    more = len(payouts) - shown
    text = " / ".join(f"{prize:,.10g}" for prize in payouts[:shown])
    return f"Payouts: {text}" + (f" and {more:,} more" if more > 0 else "")


def describe_orders(row: Mapping[Any, Any]) -> str:
    return "Exact" if row["exact"] else describe_count(row["trials"], row["seed"])
