"""Equity street by street."""

from __future__ import annotations

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from simulator.display.captions import shorten
from simulator.display.figures import decimals_for, percent
from simulator.plots import canvas, captions
from simulator.poker.errors import counted


def plot_streets(frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None) -> Axes:
    """A line for each player in `EquityResult.streets()`, over the combos left on each street."""
    ax, frame = canvas.axes(ax, 8.5, 4.8), frame.fillna({"board": ""})
    for seat, (name, own) in enumerate(frame.groupby("player", sort=False)):
        colour, width = canvas.line_colour(seat), 1.2 if seat else 2.5
        ax.plot(range(len(own)), own["equity"], "o-", color=colour, linewidth=width, label=name)
    labels, shown = [], 0
    for place, (street, rows) in enumerate(frame.groupby("street", sort=False)):
        hero = rows.iloc[0]
        decimals = min(1, decimals_for(hero["stderr"], hero["trials"], exact=hero["exact"]))
        rise = 9 if hero["equity"] >= rows["equity"].max() else -16  # away from the other lines
        look = {"textcoords": "offset points", "ha": "center", "color": canvas.BLUE}
        ax.annotate(percent(hero["equity"], decimals), (place, hero["equity"]), (0, rise), **look)  # type: ignore[arg-type]
        ranged = rows[rows["combos"] > 1]
        left = [f"{who}: {counted(n, 'combo')}" for who, n in ranged[["player", "combos"]].values]
        labels.append("\n".join([f"{str(street).capitalize()} {hero['board'][shown:]}", *left]))
        shown = len(hero["board"])
    for needed in frame["equity_needed"].dropna() if "equity_needed" in frame else ():
        span, label = [len(labels) - 1.35, len(labels) - 0.65], f"needed: {percent(needed, 1)}"
        ax.plot(span, [needed] * 2, "--", color=canvas.GREY, label=label)
    ax.set_xticks(range(len(labels)), labels, fontsize=9)
    ax.set(xlim=(-0.4, len(labels) - 0.6), ylim=(0, 1.08), ylabel="Equity (share of the pot)")
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    ax.spines[["top", "right"]].set_visible(False)
    ax.grid(axis="y", alpha=0.25)
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize=9)
    usual = f"{shorten(captions.hand_names(frame)['hero'])}, street by street"
    canvas.set_titles(ax, usual, captions.describe_method(frame), title)
    return ax
