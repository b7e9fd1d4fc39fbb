"""Equity after each card that can come next."""

from __future__ import annotations

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from simulator.display.figures import percent, points
from simulator.plots import canvas, captions
from simulator.plots.cards import SUITS
from simulator.poker.cards import RANKS, Card
from simulator.poker.errors import counted


def plot_next_card(
    frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None
) -> Axes:
    """A heat map of `equity_by_next_card`: a row per suit, and a frame round each out.

    Cards that help the hero are blue, and cards that hurt are orange.
    """
    ax = canvas.axes(ax, 9.5, 3.9)
    ranks = RANKS[captions.game_of(frame).lowest_rank :][::-1]
    now = (frame["equity"] - frame["change"]).iloc[0]
    equities = np.full((4, len(ranks)), np.nan)
    colours = canvas.equity_colours(frame["equity"], now)
    for text, equity, is_out in frame[["card", "equity", "out"]].to_numpy():
        card = Card(text)
        row, column = 3 - card.suit, ranks.index(RANKS[card.rank])
        equities[row, column], ink = equity, canvas.ink_on(colours.to_rgba(equity))
        ax.text(column, row, points(equity, 0), color=ink, ha="center", va="center")
        if is_out:
            corner = column - 0.4, row - 0.4
            ax.add_patch(Rectangle(corner, 0.8, 0.8, fill=False, edgecolor=ink, linewidth=1.3))
    for row, column in np.argwhere(np.isnan(equities)):
        ax.text(column, row, "×", color="#999999", ha="center", va="center")
    edges = np.arange(len(ranks) + 1) - 0.5, np.arange(5) - 0.5
    look = {"cmap": colours.cmap, "norm": colours.norm, "edgecolors": "white", "zorder": 0}
    ax.pcolormesh(*edges, equities, **look)  # type: ignore[arg-type]
    ax.set(xlim=(-0.5, len(ranks) - 0.5), ylim=(3.5, -0.5), anchor="N")
    ax.set_box_aspect(0.6 if canvas.is_tall(ax) else None)
    ax.set_xticks(range(len(ranks)), ranks)
    ax.set_yticks(range(4), [symbol for symbol, _ in SUITS.values()])
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)
    outs = int(frame["out"].sum())
    framed = f"; {counted(outs, 'out')} framed" if outs else ""
    whose = "The" if captions.game_of(frame).board_cards else "The hero's"
    ax.set_xlabel(f"{whose} next card, and the hero's equity after it in percent{framed}")
    canvas.add_colour_bar(ax, colours, now, "now")
    order = np.argsort(-frame["equity"].to_numpy().round(12), kind="stable")
    best, worst = frame["card"].iloc[order[[0, -1]]]
    alike = np.ptp(frame["equity"]) < 1e-12
    extremes = "whatever card comes" if alike else f"best card {best}, worst {worst}"
    subtitle = f"Now {percent(now, 1)}, {extremes}; {captions.describe_method(frame)}"
    canvas.set_titles(ax, captions.describe_spot(frame) or "Equity by next card", subtitle, title)
    for label, (_, colour) in zip(ax.get_yticklabels(), SUITS.values(), strict=True):
        label.set(color=colour, size=13)
    return ax
