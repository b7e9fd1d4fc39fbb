"""`luck_summary`: a player's results beside their all-in EV."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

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
        `net_bb100, ev_bb100, luck_bb100`; and `deviations`, the standard deviations by which the
        luck differs from none, over the all-ins that were not cashed out.
    """
    import pandas as pd

    from simulator.display.luck import hands_of

    groups = hands_of(hands, player).groupby("currency", sort=False, observed=True)
    rows = [{"currency": currency, **_totals(own)} for currency, own in groups]
    return pd.DataFrame(sorted(rows, key=lambda row: -row["hands"]))


def _totals(own: pd.DataFrame) -> dict[str, Any]:
    gambled = own[own["all_in"] & ~own["cashed_out"]]
    spread = math.sqrt(math.fsum(gambled["luck_sd"] ** 2))
    return {
        "hands": len(own),
        "all_ins": int(own["all_in"].sum()),
        **{name: round(math.fsum(own[name]), 6) for name in _TOTALS},
        **{f"{name}_bb100": 100 * (own[name] / own["big_blind"]).mean() for name in _TOTALS},
        "deviations": math.fsum(gambled["luck"]) / spread if spread else math.nan,
    }
