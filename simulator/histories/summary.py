"""`luck_summary`: a player's results beside their all-in EV."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, NamedTuple

from simulator.display.luck import hands_of, times_of

if TYPE_CHECKING:
    import pandas as pd

_TOTALS = ("net", "ev", "luck")
# The normal curve gives a fair chance only for many all-ins, of which no few outweigh the rest.
_FEW_ALL_INS, _FEW_OF_EQUAL_SIZE = 30, 10


class Run(NamedTuple):
    """The luck of the all-ins that were left to the cards, which a cash-out is not."""

    luck: float
    deviations: float  # NaN if nothing was at stake
    is_long: bool  # enough to say how rare it is


def run_of(hands: pd.DataFrame, *, in_big_blinds: bool = False) -> Run:
    """`hands` are one player's, in one currency."""
    gambled = hands[hands["all_in"] & ~hands["cashed_out"]]
    unit = gambled["big_blind"] if in_big_blinds else 1
    luck, variances = math.fsum(gambled["luck"] / unit), (gambled["luck_sd"] / unit) ** 2
    if not (variance := math.fsum(variances)):
        return Run(luck, math.nan, False)
    of_equal_size = variance**2 / math.fsum(variances**2)
    is_long = len(gambled) >= _FEW_ALL_INS and of_equal_size >= _FEW_OF_EQUAL_SIZE
    return Run(luck, luck / math.sqrt(variance), is_long)


def luck_summary(hands: pd.DataFrame, player: str | None = None) -> pd.DataFrame:
    """Did this player run well? A row for each currency, the most played first.

    Parameters
    ----------
    hands
        The rows of `read_histories`. Those with an `error` are not counted.
    player
        A name; by default the hero of each hand.

    Returns
    -------
    DataFrame
        `currency, hands, all_ins, net, ev, luck`; the last three in big blinds per 100 hands as
        `net_bb100, ev_bb100, luck_bb100`; `deviations`, the luck in standard deviations, over the
        all-ins that were not cashed out; `deviations_bb`, the same with each hand counted in big
        blinds; `first` and `last`, the times of the earliest and latest hand; and `games`, their
        names with spaces between, the most played first.
    """
    import pandas as pd

    groups = hands_of(hands, player).groupby("currency", sort=False, observed=True)
    rows = [{"currency": currency, **_totals(own)} for currency, own in groups]
    return pd.DataFrame(sorted(rows, key=lambda row: -row["hands"]))


def _totals(own: pd.DataFrame) -> dict[str, Any]:
    labels = own.reindex(columns=["time", "game"])  # the totals need neither
    times = times_of(labels)
    return {
        "hands": len(own),
        "all_ins": int(own["all_in"].sum()),
        **{name: round(math.fsum(own[name]), 6) for name in _TOTALS},
        **{f"{name}_bb100": 100 * (own[name] / own["big_blind"]).mean() for name in _TOTALS},
        "deviations": run_of(own).deviations,
        "deviations_bb": run_of(own, in_big_blinds=True).deviations,
        "first": times.min(),
        "last": times.max(),
        "games": " ".join(map(str, labels["game"].value_counts().index)),
    }
