"""How each player's deals end: the kinds of hand, and the parts of the pot."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from simulator.display.captions import shorten
from simulator.display.figures import percent, write_share
from simulator.plots import captions
from simulator.plots.bars import add_outcome_key, lay_out_bars, stack_outcomes
from simulator.plots.canvas import axes, set_titles

_MOST_LABELS = 16


def plot_categories(
    frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None
) -> Axes:
    """For each player in `EquityResult.categories()`, a bar per kind of hand, split by outcome.

    >>> from simulator import simulate
    >>> plot_categories(simulate("AhKh", "QsQd", board="Jh7h2c").categories()).get_xlabel()
    'Share of all deals'
    """
    held = frame[frame["probability"] > 0]
    # Random villains all have the same chances, so the first stands for the rest.
    villains = held[held["player"] != held["player"].iloc[0]]
    alike = list(villains.loc[villains["hand"] == "random", "player"].unique())
    hands, groups = captions.hand_names(frame), {}
    for player, rows in held[~held["player"].isin(alike[1:])].groupby("player", sort=False):
        many = f" (1 of {len(alike)})" if len(alike) > 1 and player == alike[0] else ""
        groups[f"{player}: {shorten(hands[str(player)], 16)}{many}"] = rows[::-1]  # the best first
    ax = axes(ax, 9, 1.6 + 0.24 * sum(len(rows) + 1 for rows in groups.values()))
    names = {heading: rows["category"] for heading, rows in groups.items()}
    layout = lay_out_bars(ax, names, held["probability"].max())
    for places, rows in zip(layout, groups.values(), strict=True):
        often, wins, ties = (rows[name].to_numpy() for name in ("probability", "win", "tie"))
        stack_outcomes(ax, places, often, wins, ties, decimals=1)
    ax.set_xlabel("Share of all deals")
    hi_lo = captions.game_of(frame).hi_lo
    add_outcome_key(ax, hi_lo=hi_lo)
    method = captions.describe_trials(frame.iloc[0])
    what = "Each player's high hand" if hi_lo else "What each player ends with"
    subtitle = f"{what}; {captions.describe_game(frame, method)}"
    set_titles(ax, captions.describe_spot(frame) or "Hands at showdown", subtitle, title)
    return ax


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
    ax.legend(fontsize=8, ncols=min(len(players), 6), loc="upper center")
    set_titles(
        ax,
        captions.describe_spot(frame) or "Parts of the pot",
        captions.describe_game(frame),
        title,
    )
    return ax
