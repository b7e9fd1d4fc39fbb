"""The combos of a range: on the grid of starting hands, and as a distribution."""

from math import isqrt

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import PatchCollection
from matplotlib.patches import Rectangle
from matplotlib.ticker import PercentFormatter

from simulator.display.figures import percent
from simulator.plots import canvas, captions
from simulator.poker.errors import InputError
from simulator.poker.ranges.two_card.classes import CLASS_NAMES, game_classes

_COLOURS = (canvas.BLUE, canvas.ORANGE, "#009E73", "#CC79A7", canvas.SKY, "black")
_LINES = ("-", "--", "-.", ":")
_FAINTEST = 1e-300  # a combo's probability can be too small for a float
_LABEL_HEIGHT, _GAP = 0.46, 0.04


def plot_combos(frame: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """A heat map of `equity_by_combo`, for its first player.

    Each cell gives a class's equity, above a stripe for each of its combos from worst to best.
    """
    name = frame["player"].iloc[0]
    own = frame[frame["player"] == name].dropna(subset="equity")
    if not own["hand"].isin(CLASS_NAMES).all():
        raise InputError("The grid is for two-card hands: use plot_distributions for this game.")
    ax = canvas.axes(ax, 8.2, 7.6)
    names = game_classes(captions.game_of(frame))
    fair, side = captions.fair_share(frame), isqrt(len(names))
    colours = canvas.equity_colours(own["equity"], fair)
    classes, stripes, equities = dict(list(own.groupby("hand"))), [], []
    for index, hand in enumerate(names):
        row, column = divmod(index, side)
        edge = "#777777" if hand in classes else "#E2E2E2"
        box = (column + _GAP, row + _GAP), 1 - 2 * _GAP, 1 - 2 * _GAP
        ax.add_patch(Rectangle(*box, fill=False, edgecolor=edge, linewidth=0.6, zorder=3))
        if hand not in classes:
            ax.text(
                column + 0.5, row + 0.5, hand, color="#999999", size=7, ha="center", va="center"
            )
            continue
        held = classes[hand]
        mean = np.average(held["equity"], weights=held["probability"].clip(lower=_FAINTEST))
        label = f"{hand} {percent(mean, 0)}"
        ax.text(column + 0.5, row + 0.27, label, size=6.5, ha="center", va="center")
        width = (1 - 2 * _GAP) / len(held)
        for place, equity in enumerate(sorted(held["equity"])):
            corner = column + _GAP + place * width, row + _LABEL_HEIGHT
            stripes.append(Rectangle(corner, width, 1 - _LABEL_HEIGHT - _GAP))
            equities.append(equity)
    shades = colours.to_rgba(np.array(equities))
    ax.add_collection(
        PatchCollection(stripes, facecolors=shades, edgecolors="face", linewidths=0.2)
    )
    ax.set(xlim=(0, side), ylim=(side, 0), aspect="equal", xticks=[], yticks=[])
    ax.set_xlabel("Each cell: the hand's equity in percent, and a stripe for each combo")
    ax.spines[:].set_visible(False)
    canvas.add_colour_bar(ax, colours, fair, "fair share")
    title = captions.describe_spot(frame) or "Equity by combo"
    canvas.set_titles(ax, title, f"Combos of {name}; {captions.describe_method(own)}")
    return ax


def plot_distributions(frame: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """A curve for each player in `equity_by_combo(..., player="all")`, worst combos first."""
    alone, ax = ax is None, canvas.axes(ax, 7.5, 5.0)
    for index, (name, own) in enumerate(
        frame.dropna(subset="equity").groupby("player", sort=False)
    ):
        ordered = own.sort_values("equity")
        edges = np.append(0, ordered["probability"].cumsum()) / ordered["probability"].sum()
        mean = np.average(own["equity"], weights=own["probability"])
        ax.plot(
            edges,
            np.append(ordered["equity"].iloc[0], ordered["equity"]),
            drawstyle="steps-pre",
            color=_COLOURS[index % len(_COLOURS)],
            linestyle=_LINES[index % len(_LINES)],
            linewidth=2,
            label=f"{name}: {percent(mean, 1)} in all",
        )
    ax.axhline(captions.fair_share(frame), color=canvas.GREY, linewidth=0.8, label="Fair share")
    ax.set(xlim=(0, 1), ylim=(-0.01, 1.01), ylabel="Equity of the combo")
    ax.set_xlabel("Share of the range, from its worst combos to its best")
    for axis in ax.xaxis, ax.yaxis:
        axis.set_major_formatter(PercentFormatter(1))
    ax.spines[["top", "right"]].set_visible(False)
    ax.grid(alpha=0.25)
    ax.legend(loc="upper left", fontsize=9)
    spot = captions.describe_spot(frame) if alone else ""
    subtitle = "; ".join(filter(None, [spot, captions.describe_method(frame)]))
    canvas.set_titles(ax, "Equity distribution", subtitle)
    return ax
