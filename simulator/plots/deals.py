"""The rungs that a player reaches in a sample of deals, and how those deals end."""

from __future__ import annotations

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.patches import Patch

from simulator.display.figures import decimals_for, percent
from simulator.display.rung_totals import DEALS, TIES, WINS, RungTotals, rung_totals
from simulator.plots.bars import lay_out_bars
from simulator.plots.canvas import BLUE, ORANGE, SKY, axes, set_titles
from simulator.plots.captions import describe_game, describe_spot, game_of
from simulator.poker.errors import InputError, counted, listed, quote
from simulator.poker.holdings.names import rungs
from simulator.poker.streets import STREETS

_OUTCOME_COLOURS = (BLUE, SKY, ORANGE)


def plot_deals(
    frame: pd.DataFrame, ax: Axes | None = None, *, player: str = "hero", title: str | None = None
) -> Axes:
    """For any rows of `sample_deals`, a bar for each rung on each street, split by outcome.

    >>> from simulator import sample_deals
    >>> plot_deals(sample_deals("7s7d", "AhAc", trials=1000)).get_xlabel()
    'Share of the deals'
    """
    players = [
        name
        for name in frame.columns
        if all(f"{name}_{part}" in frame for part in ("share", *STREETS))
    ]
    if player not in players:
        advice = f"choose {listed(players, 'or')}" if players else "give rows of sample_deals"
        raise InputError(f"The frame has no rungs and share for {quote(player)}: {advice}.")
    if frame.empty:
        raise InputError("There are no deals to draw: keep more rows, or sample more trials.")
    return draw_rungs(rung_totals(frame, player, game_of(frame)), frame, player, ax, title)


def draw_rungs(
    totals: RungTotals,
    about: pd.DataFrame,
    player: str = "hero",
    ax: Axes | None = None,
    title: str | None = None,
) -> Axes:
    """`about` is any of the rows that were added up, and names the spot."""
    game, deals = game_of(about), int(totals[0, :, DEALS].sum())
    decimals = min(1, decimals_for(0.5 / deals**0.5, deals, exact=False))
    ax = axes(ax, 9, 1.6 + 0.21 * (np.count_nonzero(totals[..., DEALS]) + len(STREETS)))
    names: list[str] = []
    headings = []
    for street, by_rung in zip(STREETS, totals / deals, strict=True):
        seen = np.flatnonzero(by_rung[:, DEALS])[::-1]
        headings.append(len(names))
        names += [street.title(), *(rungs(game)[place] for place in seen)]
        places, start = range(headings[-1] + 1, len(names)), np.zeros(len(seen))
        often, wins, ties = (by_rung[seen, column] for column in (DEALS, WINS, TIES))
        for part, colour in zip((wins, ties, often - wins - ties), _OUTCOME_COLOURS, strict=True):
            bars = ax.barh(places, part.clip(0), 0.72, start, color=colour)
            start = start + part
        ax.bar_label(bars, [percent(share, decimals) for share in often], padding=3, fontsize=9)
    lay_out_bars(ax, names, headings, totals[..., DEALS].max() / deals)
    ax.set_xlabel("Share of the deals")
    outcomes = ("Scoops", "Splits", "Loses") if game.hi_lo else ("Wins", "Ties", "Loses")
    keys = [Patch(color=c, label=name) for name, c in zip(outcomes, _OUTCOME_COLOURS, strict=True)]
    ax.legend(handles=keys, loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize=9)
    seed = [f"seed {about.attrs['seed']}"] if "seed" in about.attrs else []
    method = describe_game(about, counted(deals, "deal"), *seed)
    subtitle = f"{player.replace('_', ' ').capitalize()}'s rungs, by showdown result; {method}"
    set_titles(ax, describe_spot(about) or "Rungs by street", subtitle, title)
    return ax
