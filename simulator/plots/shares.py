"""How often each player takes each part of the pot."""

from __future__ import annotations

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from simulator.display.figures import percent, write_share
from simulator.plots.canvas import axes, set_titles
from simulator.plots.captions import describe_game, describe_spot

_MOST_LABELS = 16


def plot_shares(frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None) -> Axes:
    """For each part of the pot in `EquityResult.shares()`, a bar for each player."""
    ax = axes(ax, 8, 4.5)
    players = frame["player"].unique()
    table = frame.pivot_table("probability", "share", "player", fill_value=0)[players]
    places, width = np.arange(len(table)), 0.8 / len(players)
    for seat, player in enumerate(players):
        bars = ax.bar(places - 0.4 + (seat + 0.5) * width, table[player], width, label=player)
        if table.size <= _MOST_LABELS:
            ax.bar_label(bars, [percent(chance, 1) for chance in table[player]], fontsize=8)
    ax.set_xticks(places, list(map(write_share, table.index)))
    ax.set(xlabel="Part of the pot won", ylabel="How often")
    ax.margins(y=0.2)
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    ax.spines[["top", "right"]].set_visible(False)
    ax.legend(fontsize=8, ncols=min(len(players), 6), loc="upper center")
    set_titles(ax, describe_spot(frame) or "Parts of the pot", describe_game(frame), title)
    return ax
