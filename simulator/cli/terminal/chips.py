"""The options that turn equity into chips, and how their answers are shown."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from cyclopts import Group, Parameter

from simulator.analysis.calling import SHARE_COLUMNS, Price, read_price
from simulator.cli.terminal.screen import show
from simulator.display.figures import percent
from simulator.display.intervals import chips_interval
from simulator.poker.errors import listed

CHIPS = Group("Chips", sort_key=1.5)
VERDICTS = {
    "call": "Call.",
    "fold": "Fold.",
    "break even": "Calling and folding are worth the same.",
    "too close": "Too close for this sample: ask for more trials, or --exact.",
}
_VERBS = {
    "call": "calls",
    "fold": "folds",
    "break even": "breaks even",
    "too close": "is too close for this sample",
}


@Parameter(name="*", group=CHIPS)
@dataclass(kw_only=True)
class PotOptions:
    pot: Annotated[
        str | None,
        Parameter(
            metavar="CHIPS",
            help="The pot: after the bet faced with --call, before the all-ins with --stacks.",
        ),
    ] = None
    call: Annotated[
        str | None, Parameter(metavar="CHIPS", help="What the hero must pay to see the showdown.")
    ] = None

    def read_price(self) -> Price | None:
        """The pot and the call, if a bet is faced."""
        return read_price(self.pot, self.call, "--")


@Parameter(name="*", group=CHIPS)
@dataclass(kw_only=True)
class CallOptions(PotOptions):
    pot: Annotated[
        str | None, Parameter(metavar="CHIPS", help="The pot, with the bet faced in it.")
    ] = None
    call: Annotated[
        str | None,
        Parameter(metavar="CHIPS", help="What calling costs. Shows EVs and the calling range."),
    ] = None


def write_chips(amount: float, error: float, ends: tuple[float, float], scale: float) -> str:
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


def show_call(hero: dict[str, Any]) -> None:
    """A range's row has the `SHARE_COLUMNS`, which are empty if its combos were too many."""
    price, value = describe_price(Price(hero["pot"], hero["call"])), write_call_ev(hero)
    if "call_share" not in hero:
        show("", price, f"EV of calling: {value}", VERDICTS[hero["decision"]])
        return
    show("", price, f"EV of calling: {value} with the whole range")
    if hero["call_share"] is None:
        show("The range has too many hands to tell which of them call: give one hand, or fewer.")
    else:
        shares = describe_shares(hero, exact=hero["exact"])
        show(shares, "`simulate combos` with the same spot and price gives the calling range.")
