"""The rungs that a player reaches in a sample of deals, and how those deals end."""

from __future__ import annotations

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from simulator.display.figures import decimals_for
from simulator.display.rung_totals import DEALS, TIES, WINS, RungTotals, rung_totals
from simulator.plots.bars import add_outcome_key, lay_out_bars, stack_outcomes
from simulator.plots.canvas import axes, set_titles
from simulator.plots.captions import describe_game, describe_spot, game_of
from simulator.poker.errors import InputError, counted, listed, quote
from simulator.poker.holdings.names import rungs
from simulator.poker.streets import STREETS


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
        often, wins, ties = (by_rung[seen, column] for column in (DEALS, WINS, TIES))
        stack_outcomes(ax, headings[-1] + 1, often, wins, ties, decimals)
    lay_out_bars(ax, names, headings, totals[..., DEALS].max() / deals)
    ax.set_xlabel("Share of the deals")
    add_outcome_key(ax, hi_lo=game.hi_lo)
    seed = [f"seed {about.attrs['seed']}"] if "seed" in about.attrs else []
    method = describe_game(about, counted(deals, "deal"), *seed)
    subtitle = f"{player.replace('_', ' ').capitalize()}'s rungs, by showdown result; {method}"
    set_titles(ax, describe_spot(about) or "Hands by street", subtitle, title)
    return ax
