"""Winnings and all-in EV, hand by hand."""

from __future__ import annotations

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, StrMethodFormatter

from simulator.display.luck import describe_dates, hands_of, times_of, write_money
from simulator.plots.canvas import BLUE, GREY, ORANGE, axes, set_titles
from simulator.poker.errors import InputError, counted, listed, quote

_MOST_POINTS = 20_000


def plot_luck(
    frame: pd.DataFrame,
    ax: Axes | None = None,
    *,
    player: str | None = None,
    currency: str | None = None,
    title: str | None = None,
) -> Axes:
    """The running totals of `net` and `ev` in rows of `read_histories`, in order of time.

    They are the hero's, or `player`'s, in one currency: by default the most played.
    """
    hands = hands_of(frame, player)
    played = list(map(str, hands["currency"].value_counts().index))
    if (currency := currency or played[0]) not in played:
        raise InputError(f"No hand is in {quote(currency)}: choose {listed(played, 'or')}.")
    hands = hands.loc[hands["currency"] == currency, ["time", "net", "ev"]]
    order = times_of(hands).to_numpy().argsort(kind="stable")
    shown = np.linspace(0, len(hands), min(len(hands), _MOST_POINTS) + 1).round().astype(int)
    ax, ends = axes(ax, 8.5, 4.8), {}
    for name, label, colour in ("net", "Won", BLUE), ("ev", "All-in EV", ORANGE):
        totals = np.append(0, hands[name].to_numpy()[order].cumsum())
        ends[name] = totals[-1]
        label = f"{label}: {write_money(ends[name], currency)}"
        ax.plot(shown, totals[shown], color=colour, linewidth=1.6, label=label)
    ax.axhline(0, color=GREY, linewidth=0.8, zorder=0)
    ax.set(xlabel="Hands", xlim=(0, len(hands)))
    ax.set_ylabel(currency[:1].upper() + currency[1:], parse_math=False)
    ax.xaxis.set_major_locator(MaxNLocator(7, integer=True, steps=[1, 2, 5, 10]))
    ax.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    ax.yaxis.set_major_formatter(StrMethodFormatter("{x:,.10g}"))
    ax.legend()
    luck = write_money(ends["net"] - ends["ev"], currency)
    heading = "Winnings and all-in EV" + (f" of {quote(player)}" if player else "")
    covered = f"{counted(len(hands), 'hand')} in {currency}; {describe_dates(hands)}"
    set_titles(ax, heading, f"{covered}; luck {luck}", title, cards=False)
    return ax
