"""A player's results beside their all-in EV, and each all-in's price beside its equity."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import pandas as pd

from simulator.display.luck import STREETS, hands_of, require_columns, times_of
from simulator.histories.frames import Paths, read_histories

_REVIEWED = ["hand_id", "position", "street", "role", "cards", "villain_cards", "board", "pot"]
_REVIEWED += ["call", "equity_needed", "equity", "call_ev", "site", "time", "game", "currency"]
_REVIEWED += ["side_pots"]
_TOTALS = ("net", "ev", "luck")
# The normal curve gives a fair chance only for many all-ins, of which no few outweigh the rest.
_FEW_ALL_INS, _FEW_OF_EQUAL_SIZE = 30, 10


class Run(NamedTuple):
    """The luck of the all-ins that were left to the cards, which a cash-out is not."""

    luck: float
    deviations: float  # NaN if nothing was at stake
    is_long: bool  # enough to say how rare it is

    @property
    def chance_worse(self) -> float:
        """That the same all-ins would pay less; NaN unless the run is long."""
        return math.erfc(-self.deviations / math.sqrt(2)) / 2 if self.is_long else math.nan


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
        blinds; `first` and `last`, the times of the earliest and latest hand; `games`, their
        names with spaces between, the most played first; and `chance_worse`, the chance that the
        same all-ins would pay less, which is NaN if they are too few to tell.
    """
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
        "chance_worse": run_of(own).chance_worse,
    }


def review_all_ins(hands: pd.DataFrame | Paths, player: str | None = None) -> pd.DataFrame:
    """Was each of the hero's all-ins, or `player`'s, worth its price against the cards shown?

    `hands` are the rows of `read_histories`, or paths. The costliest in each currency come first:
    `hand_id, position, street, role, cards, villain_cards, board, pot, call, equity_needed, equity,
    call_ev, site, time, game, currency, side_pots`. `call` is what the last call, or bet for a
    `"shove"`, put at risk; `pot` is all else that it could win, after rake; `call_ev` is its gain
    over folding.
    """
    frame = hands if isinstance(hands, pd.DataFrame) else read_histories(hands)
    require_columns(frame, [*_REVIEWED, "call_street", "call_equity"])
    own = frame if frame.empty else hands_of(frame, player)
    own = own.assign(street=own["call_street"], equity=own["call_equity"])
    rows = own[own["role"].notna()][_REVIEWED].sort_values(
        ["currency", "call_ev"], ignore_index=True
    )
    width = {street: 2 * cards for cards, street in STREETS.items()}
    boards = [board[: width[street]] for board, street in rows[["board", "street"]].to_numpy()]
    return rows.assign(board=boards, hand_id=rows["hand_id"].convert_dtypes().astype(str))
