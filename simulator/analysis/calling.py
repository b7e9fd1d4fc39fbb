"""Whether to call a bet: the one rule, for a hand, a table's rows and a range's combos."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from simulator.display.intervals import Interval, interval
from simulator.poker.errors import InputError, option
from simulator.poker.numbers import read_chips
from simulator.poker.units import in_one_unit

if TYPE_CHECKING:
    import pandas as pd

#: Each decision, and the column that says how much of a range makes it.
SHARE_COLUMNS = {
    "call": "call_share",
    "fold": "fold_share",
    "break even": "break_even_share",
    "too close": "too_close_share",
}
#: The statistics that a decision rests on, as `decide` takes them.
EVIDENCE = ("equity", "stderr", "trials", "exact")

_ROUNDING = 1e-12


class Price(NamedTuple):
    pot: float  # with the bet faced, and without the call
    call: float

    @property
    def equity_needed(self) -> float:
        return self.call / (self.pot + self.call)


def read_price(pot: object, call: object, prefix: str = "") -> Price | None:
    """The price, if a bet is faced. `prefix` goes before `pot` and `call` in a refusal."""
    if pot is None and call is None:
        return None
    if pot is None or call is None:
        raise InputError(
            f"{prefix}pot and {prefix}call go together, as in {option('pot', 100)} "
            f"{option('call', 50)}."
        )
    plain, _ = in_one_unit(pot=[pot], call=[call])
    price = Price(*(read_chips(plain[name][0], prefix + name) for name in ("pot", "call")))
    if price.pot < price.call or not price.pot:
        raise InputError(
            f"A pot of {price.pot:,.10g} is too small for a call of {price.call:,.10g}: the pot "
            "includes the bet."
        )
    return price


def decide(price: Price, equity: float, stderr: float, trials: int, exact: bool) -> str | None:
    """It is too close when the 95% interval holds the equity needed. No equity, no decision.

    >>> [decide(Price(100, 50), equity, 0.01, 2500, False) for equity in (0.3, 0.34, 0.4)]
    ['fold', 'too close', 'call']
    """
    if math.isnan(equity):
        return None
    if not price.call:
        return "call"
    ends = (equity, equity) if exact else interval(equity, stderr, trials)
    return choose(ends, (price.equity_needed, price.equity_needed), exact=exact)


def choose(calling: Interval, folding: Interval, *, exact: bool, scale: float = 1) -> str:
    """The decision, from what each choice is worth. `scale` is the size of the amounts."""
    if calling[0] > folding[1] + _ROUNDING * scale:
        return "call"
    if calling[1] < folding[0] - _ROUNDING * scale:
        return "fold"
    return "break even" if exact else "too close"


def _decide_each(price: Price, statistics: Any) -> list[str | None]:
    """`decide` for columns of statistics. Of very many combos, most have the same few counts."""
    evidence = np.broadcast_arrays(*(statistics[name] for name in EVIDENCE))
    return list(map(cache(partial(decide, price)), *(column.tolist() for column in evidence)))


def call_columns(row: dict[str, Any], price: Price) -> dict[str, Any]:
    """What a price adds to a row of statistics."""
    decision = decide(price, *(row[name] for name in EVIDENCE))
    return _chips(price, row["equity"], row["stderr"]) | {"decision": decision}


def add_call_columns(frame: pd.DataFrame, price: Price, player: str | None = None) -> None:
    """The same for a frame. If one `player` faces the bet, the others' rows are left empty."""
    import pandas as pd

    own = frame if player is None else frame[frame["player"] == player]
    columns = _chips(price, own["equity"], own["stderr"]) | {"decision": _decide_each(price, own)}
    for name, values in columns.items():
        frame[name] = pd.Series(values, own.index)


def _chips(price: Price, equity: Any, stderr: Any) -> dict[str, Any]:
    pot, call = price
    return {
        "pot": pot,
        "call": call,
        "equity_needed": price.equity_needed,
        "call_ev": equity * (pot + call) - call,
        "call_ev_stderr": stderr * (pot + call),
    }


def decision_shares(price: Price, statistics: Any, held: Iterable[float]) -> dict[str, float]:
    """How much of a range makes each decision, given how often each of its combos is held."""
    totals = dict.fromkeys(SHARE_COLUMNS, 0.0)
    for decision, weight in zip(_decide_each(price, statistics), held, strict=True):
        if decision:
            totals[decision] += weight
    whole = sum(totals.values())
    return {SHARE_COLUMNS[decision]: total / whole for decision, total in totals.items()}
