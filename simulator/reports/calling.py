"""Whether to call a bet, in words."""

import math
from collections.abc import Mapping
from typing import Any

from simulator.analysis.calling import SHARE_COLUMNS, Price
from simulator.display.figures import percent
from simulator.display.intervals import Interval, chips_interval
from simulator.poker.errors import listed
from simulator.reports.report import Fact, Hint, Note, Section, Verdict

VERDICTS = {
    "call": "Call.",
    "fold": "Fold.",
    "break even": "Calling and folding are worth the same.",
    "too close": "Too close for this sample.",
}
_VERBS = {
    "call": "calls",
    "fold": "folds",
    "break even": "breaks even",
    "too close": "is too close for this sample",
}


def verdict_on(decision: str) -> Section:
    hints = [Hint("Ask for more trials, or --exact.")] if decision == "too close" else []
    return [Verdict(VERDICTS[decision]), *hints]


def write_chips(amount: float, error: float, ends: Interval, scale: float) -> str:
    """Down to the first digit of the error, or else to six digits of the chips at stake."""
    margin = max(amount - ends[0], ends[1] - amount)
    decimals = max(0, math.ceil(-math.log10(error or margin or scale * 2e-6)))
    text = f"{round(amount, decimals) + 0:+,.{decimals}f}"
    return f"{text} +/- {margin:,.{decimals}f}" if margin else text


def write_call_ev(row: Mapping[Any, Any]) -> str:
    pot, call, ev, error = (row[name] for name in ("pot", "call", "call_ev", "call_ev_stderr"))
    ends = (ev, ev) if row["exact"] else chips_interval(ev, error, row["trials"], -call, pot)
    return write_chips(ev, error, ends, 100 * (pot + call))


def describe_price(price: Price) -> str:
    needed = percent(price.equity_needed)
    return f"Calling {price.call:,.10g} to win {price.pot:,.10g} needs {needed} equity."


def describe_shares(shares: Mapping[str, float], *, exact: bool) -> str:
    """
    >>> shares = dict(call_share=0.25, fold_share=0.75, break_even_share=0, too_close_share=0)
    >>> describe_shares(shares, exact=True)
    '25.00% of the range calls and 75.00% folds.'
    """
    parts = []
    for decision, column in SHARE_COLUMNS.items():
        figure = percent(shares[column], 2 if exact else 1)
        if decision == "call":
            parts.append(f"{figure} of the range calls")
        elif shares[column]:
            parts.append(f"{figure} {_VERBS[decision]}")
    return f"{listed(parts)}."


def call_section(hero: Mapping[str, Any]) -> Section:
    """A range's row has the `SHARE_COLUMNS`, which are empty if its combos were too many."""
    price = Fact(describe_price(Price(hero["pot"], hero["call"])))
    value = f"EV of calling: {write_call_ev(hero)}"
    if "call_share" not in hero:
        return [price, Fact(value), *verdict_on(hero["decision"])]
    section: Section = [price, Fact(f"{value} with the whole range")]
    if hero["call_share"] is None:
        why = "The range has too many hands to tell which of them call: give one hand, or fewer."
        return [*section, Note(why)]
    hint = Hint("`simulate combos` with the same spot and price gives the calling range.")
    return [*section, Verdict(describe_shares(hero, exact=hero["exact"])), hint]
