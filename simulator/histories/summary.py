"""`luck_summary`: a player's results beside their all-in EV."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from simulator.histories.verdict import run_of

if TYPE_CHECKING:
    import pandas as pd

_TOTALS = ("net", "ev", "luck")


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

    from simulator.display.luck import hands_of

    groups = hands_of(hands, player).groupby("currency", sort=False, observed=True)
    rows = [{"currency": currency, **_totals(own)} for currency, own in groups]
    return pd.DataFrame(sorted(rows, key=lambda row: -row["hands"]))


def _totals(own: pd.DataFrame) -> dict[str, Any]:
    from simulator.display.luck import times_of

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
