"""The hands that a player reaches in a sample of deals, and how those deals end."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from simulator.display.figures import decimals_for
from simulator.display.rung_totals import DEALS, TIES, WINS, RungTotals, rung_totals
from simulator.plots.bars import add_outcome_key, lay_out_bars, stack_outcomes
from simulator.plots.canvas import axes, set_titles
from simulator.plots.captions import describe_game, describe_spot, game_of
from simulator.poker.errors import InputError, counted, listed, quote
from simulator.poker.holdings.names import rungs, shown_name
from simulator.poker.streets import STREETS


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
    method = describe_game(about, counted(deals, "deal"), *seed)
    subtitle = f"{player.replace('_', ' ').capitalize()}'s hands, by showdown result; {method}"
    set_titles(ax, describe_spot(about) or "Hands by street", subtitle, title)
    return ax
