"""The combos of a range: on the grid of starting hands, and as a distribution."""

from __future__ import annotations

from math import isqrt

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import PatchCollection
from matplotlib.patches import Rectangle

from simulator.display.figures import percent
from simulator.plots import canvas, captions
from simulator.poker.errors import InputError
from simulator.poker.ranges.two_card.classes import CLASS_NAMES, game_classes

_LINES = ("-", "--", "-.", ":")
_FAINTEST = 1e-300  # a combo's probability can be too small for a float
_LABEL_HEIGHT, _GAP = 0.46, 0.04
_STRIPE_HEIGHT = 1 - _LABEL_HEIGHT - _GAP


def plot_combos(frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None) -> Axes:
    """A heat map of `equity_by_combo`, for its first player.

    Each cell gives a class's equity, above a stripe for each of its combos from worst to best.
    A stripe is filled to its combo's weight.
    """
    name = frame["player"].iloc[0]
    own = frame[frame["player"] == name].dropna(subset="equity")
    if not own["hand"].isin(CLASS_NAMES).all():
        raise InputError("The grid is for two-card hands: use plot_distributions for this game.")
    ax = canvas.axes(ax, 8.2, 7.6)
    names = game_classes(captions.game_of(frame))
    fair, side = captions.fair_share(frame), isqrt(len(names))
    centre, centre_name = (fair, "fair share") if fair else (_mean_equity(own), "whole range")
    centre, centre_name = canvas.turning_point(own, centre, centre_name)
    colours = canvas.equity_colours(own["equity"], centre)
    classes, stripes, equities = dict(list(own.groupby("hand"))), [], []
    gap = "\n" if canvas.is_tall(ax) else " "
    for index, hand in enumerate(names):
        row, column = divmod(index, side)
        x, edge = column + 0.5, "#777777" if hand in classes else "#E2E2E2"
        box = (column + _GAP, row + _GAP), 1 - 2 * _GAP, 1 - 2 * _GAP
        ax.add_patch(Rectangle(*box, fill=False, edgecolor=edge, linewidth=0.6, zorder=3))
        if hand not in classes:
            ax.text(x, row + 0.5, hand, color="#999999", size=6.5, ha="center", va="center")
            continue
        held = classes[hand].sort_values("equity")
        label = hand + gap + percent(_mean_equity(held), 0)
        ax.text(x, row + 0.27, label, size=6.5, ha="center", va="center")
        stripes += _stripes(held["weight"], column, row)
        equities += list(held["equity"])
        if held["weight"].min() < 1:
            _mark_weights(ax, stripes[-len(held) :], held["weight"].mean(), column, row)
    shades = colours.to_rgba(np.array(equities))
    ax.add_collection(
        PatchCollection(stripes, facecolors=shades, edgecolors="face", linewidths=0.2)
    )
    canvas.lay_out_grid(ax, side, side)
    key = "Each cell: the hand's equity in percent, and a stripe for each combo"
    if own["weight"].min() < 1:
        key += "\nA stripe is filled to its weight, and × gives the cell's mean weight"
    ax.set_xlabel(key)
    canvas.add_colour_bar(ax, colours, centre, centre_name)
    heading = captions.describe_spot(frame) or "Equity by combo"
    canvas.set_titles(ax, heading, f"Combos of {name}; {captions.describe_method(own)}", title)
    return ax


def _mean_equity(rows: pd.DataFrame) -> float:
    return float(np.average(rows["equity"], weights=rows["probability"].clip(lower=_FAINTEST)))


def _stripes(weights: pd.Series[float], column: int, row: int) -> list[Rectangle]:
    """They stand on the cell's floor."""
    width, floor = (1 - 2 * _GAP) / len(weights), row + 1 - _GAP
    return [
        Rectangle((column + _GAP + place * width, floor - height), width, height)
        for place, height in enumerate(weights * _STRIPE_HEIGHT)
    ]


def _mark_weights(ax: Axes, stripes: list[Rectangle], mean: float, column: int, row: int) -> None:
    """A line along the stripes' tops, since a pale one looks like none, and their mean weight."""
    edges = [*(stripe.get_x() for stripe in stripes), column + 1 - _GAP]
    tops = [stripe.get_y() for stripe in (*stripes, stripes[-1])]
    ax.plot(edges, tops, drawstyle="steps-post", color=canvas.GREY, linewidth=0.5)
    box = {"facecolor": "white", "alpha": 0.8, "linewidth": 0, "pad": 0.5}
    ax.text(column + 0.5, row + 0.6, f"×{mean:.2g}", size=6, ha="center", va="center", bbox=box)


def plot_distributions(
    frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None
) -> Axes:
    """A curve for each player in `equity_by_combo(..., player="all")`, worst combos first."""
    alone, ax = ax is None, canvas.axes(ax, 7.5, 5.0, percents="xy")
    players = frame.dropna(subset="equity").groupby("player", sort=False)
    for index, (name, own) in enumerate(players):
        ordered = own.sort_values("equity")
        edges = np.append(0, ordered["probability"].cumsum()) / ordered["probability"].sum()
        mean = np.average(own["equity"], weights=own["probability"])
        ax.plot(
            edges,
            np.append(ordered["equity"].iloc[0], ordered["equity"]),
            drawstyle="steps-pre",
            color=canvas.line_colour(index),
            linestyle=_LINES[index % len(_LINES)],
            linewidth=2,
            label=f"{name}: {percent(mean, 1)} in all",
        )
    if fair := captions.fair_share(frame):
        ax.axhline(fair, color=canvas.GREY, linewidth=0.8, label="Fair share")
    canvas.mark_equity_needed(ax, frame)
    ax.set(xlim=(0, 1), ylim=(-0.01, 1.01), ylabel="Equity of the combo")
    ax.set_xlabel("Share of the range, from its worst combos to its best")
    ax.grid(alpha=0.25)
    ax.legend(loc="upper left", fontsize=9)
    spot = captions.describe_spot(frame) if alone else ""
    subtitle = "; ".join(filter(None, [spot, captions.describe_method(frame)]))
    return canvas.set_titles(ax, "Equity distribution", subtitle, title)


def draw_grid_and_curves(asked: pd.DataFrame, everyone: pd.DataFrame) -> Axes:
    """Both plots side by side, or the curves alone in a game that has no grid."""
    if captions.game_of(asked).hole_cards != 2:
        return plot_distributions(everyone)
    left, right = canvas.side_by_side([8.2, 6.0], 7.6)
    plot_distributions(everyone, right)
    return plot_combos(asked, left)
