"""Numbers as people read them. Every percentage on a screen or in a plot comes from here."""

import math

FEW_TRIALS = 100  # below this, trials that all end alike say nothing of the error
_EXACT_DECIMALS = 2
_ROUNDING = 1e-12  # what adding up a few thousand fractions can lose


def decimals_for(stderr: float, trials: int, *, exact: bool) -> int:
    """Decimals of a percentage that the error supports: down to its own first digit.

    >>> decimals_for(0.0005, 10**6, exact=False), decimals_for(0.016, 1000, exact=False)
    (2, 0)
    """
    if exact:
        return _EXACT_DECIMALS
    return max(0, math.ceil(-math.log10(100 * max(stderr, 1 / trials))))


def decimals_for_any(trials: int, *, exact: bool = False) -> int:
    """For the largest error that a chance can have, which is that of one half."""
    return decimals_for(0.5 / trials**0.5, trials, exact=exact)


def percent(fraction: float, decimals: int = _EXACT_DECIMALS) -> str:
    """A percentage that never rounds a chance away, nor takes rounding for a chance.

    >>> percent(0.5072), percent(0.99999), percent(1e-7), percent(0), percent(1 - 1e-16)
    ('50.72%', '>99.99%', '<0.01%', '0.00%', '100.00%')
    """
    step = 0.01 / 10**decimals
    if 0 < fraction <= step / 2:
        return f"<{step:.{decimals}%}"
    if 1 - step / 2 <= fraction < 1 - _ROUNDING:
        return f">{1 - step:.{decimals}%}"
    return f"{fraction:.{decimals}%}"


def points(fraction: float, decimals: int) -> str:
    """A percentage without its sign, for the cells of a grid."""
    return percent(fraction, decimals).removesuffix("%")


def small_percent(fraction: float, digits: int) -> str:
    """A percentage of any size, to this many significant digits.

    >>> small_percent(0.000123, 2), small_percent(1 / 3, 3), small_percent(0.5, 3)
    ('0.012%', '33.3%', '50%')
    """
    if not fraction:
        return "0%"
    text = points(fraction, max(0, digits - 1 - math.floor(math.log10(100 * fraction))))
    return f"{text.rstrip('0').rstrip('.') if '.' in text else text}%"


def percent_interval(low: float, high: float, decimals: int) -> str:
    return f"{points(low, decimals)} - {percent(high, decimals)}"


def write_weight(total: float) -> str:
    """
    >>> write_weight(545.04), write_weight(1237792.0), write_weight(0.0036)
    ('545.04', '1,237,792', '0.0036')
    """
    return f"{total:,.6g}" if total < 1e5 else f"{total:,.0f}"


def write_share(share: float) -> str:
    """
    >>> [write_share(share) for share in (0, 0.25, 5 / 12, 1)]
    ['None', '1/4', '5/12', 'All']
    """
    from fractions import Fraction

    return {0.0: "None", 1.0: "All"}.get(share) or str(Fraction(share).limit_denominator(1000))
