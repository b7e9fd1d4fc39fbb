"""How each player's deals end: the kinds of hand, by street too, and the parts of the pot."""

from __future__ import annotations

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from simulator.display.captions import shorten
from simulator.display.figures import decimals_for_any, percent, write_share
from simulator.display.rung_totals import DEALS, TIES, WINS, RungTotals, rung_totals
from simulator.plots import captions
from simulator.plots.bars import add_outcome_key, lay_out_bars, stack_outcomes
from simulator.plots.canvas import axes, set_titles
from simulator.poker.errors import InputError, counted, listed, quote
from simulator.poker.holdings.names import rungs, shown_name
from simulator.poker.streets import STREETS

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
    return set_titles(ax, captions.describe_spot(frame) or "Hands at showdown", subtitle, title)


def plot_shares(frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None) -> Axes:
    """For each part of the pot in `EquityResult.shares()`, a bar for each player."""
    ax = axes(ax, 8, 4.5, percents="y")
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
    ax.legend(fontsize=8, ncols=3, loc="upper center")
    heading = captions.describe_spot(frame) or "Parts of the pot"
    return set_titles(ax, heading, captions.describe_game(frame), title)


def plot_deals(
    frame: pd.DataFrame, ax: Axes | None = None, *, player: str = "hero", title: str | None = None
) -> Axes:
    """For any rows of `sample_deals`, a bar for each kind of hand on each street, split by outcome.

    >>> from simulator import sample_deals
    >>> plot_deals(sample_deals("7s7d", "AhAc", trials=1000)).get_xlabel()
    'Share of the deals'
    """
    parts = ("share", *STREETS)
    players = [name for name in frame.columns if all(f"{name}_{part}" in frame for part in parts)]
    if player not in players:
        advice = f"choose {listed(players, 'or')}" if players else "give rows of sample_deals"
        raise InputError(f"The frame has no hands and share for {quote(player)}: {advice}.")
    if frame.empty:
        raise InputError("There are no deals to draw: keep more rows, or sample more trials.")
    return draw_rungs(rung_totals(frame, player, captions.game_of(frame)), frame, player, ax, title)


def draw_rungs(
    totals: RungTotals,
    about: pd.DataFrame,
    player: str = "hero",
    ax: Axes | None = None,
    title: str | None = None,
) -> Axes:
    """`about` is any of the rows that were added up, and names the spot."""
    game, deals = captions.game_of(about), int(totals[0, :, DEALS].sum())
    decimals = min(1, decimals_for_any(deals))
    ax = axes(ax, 9, 1.6 + 0.21 * (np.count_nonzero(totals[..., DEALS]) + len(STREETS)))
    seen = [np.flatnonzero(on_street[:, DEALS])[::-1] for on_street in totals]
    names = np.array(list(map(shown_name, rungs(game))))
    groups = {street.title(): names[held] for street, held in zip(STREETS, seen, strict=True)}
    layout = lay_out_bars(ax, groups, totals[..., DEALS].max() / deals)
    for places, shares, held in zip(layout, totals / deals, seen, strict=True):
        often, wins, ties = (shares[held, column] for column in (DEALS, WINS, TIES))
        stack_outcomes(ax, places, often, wins, ties, decimals)
    ax.set_xlabel("Share of the deals")
    add_outcome_key(ax, hi_lo=game.hi_lo)
    seed = [f"seed {about.attrs['seed']}"] if "seed" in about.attrs else []
    method = captions.describe_game(about, counted(deals, "deal"), *seed)
    subtitle = f"{player.replace('_', ' ').capitalize()}'s hands, by showdown result; {method}"
    return set_titles(ax, captions.describe_spot(about) or "Hands by street", subtitle, title)
