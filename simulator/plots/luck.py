"""Winnings and all-in EV, hand by hand."""

from __future__ import annotations

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, StrMethodFormatter

from simulator.display.luck import describe_dates, hands_of, times_of, write_money
from simulator.plots.canvas import BLUE, GREY, ORANGE, axes, set_titles
from simulator.poker.errors import InputError, counted, listed, quote

_MOST_POINTS = 20_000


def plot_luck(
    frame: pd.DataFrame,
    ax: Axes | None = None,
    *,
    player: str | None = None,
    currency: str | None = None,
    title: str | None = None,
) -> Axes:
    """The running totals of `net` and `ev` in rows of `read_histories`, in order of time.

    They are the hero's, or `player`'s, in one currency: by default the most played.
    """
    hands = hands_of(frame, player)
    played = list(map(str, hands["currency"].value_counts().index))
    if (currency := currency or played[0]) not in played:
        raise InputError(f"No hand is in {quote(currency)}: choose {listed(played, 'or')}.")
    hands = hands[hands["currency"] == currency].filter(["time", "net", "ev", "showdown"])
    order = times_of(hands).to_numpy().argsort(kind="stable")
    shown = np.linspace(0, len(hands), min(len(hands), _MOST_POINTS) + 1).round().astype(int)
    ax, ends = axes(ax, 8.5, 4.8), {}
    lines = [("Won", hands["net"], BLUE, 1.6), ("All-in EV", hands["ev"], ORANGE, 1.6)]
    if "showdown" in hands:  # which an earlier release's export lacks
        lines.append(("At showdown", hands["net"] * hands["showdown"], "#009E73", 0.8))
        lines.append(("Without showdown", hands["net"] * ~hands["showdown"], "#CC79A7", 0.8))
    for name, amounts, colour, width in lines:
        totals = np.append(0, amounts.to_numpy()[order].cumsum())
        ends[name] = totals[-1]
        label = f"{name}: {write_money(ends[name], currency)}"
        ax.plot(shown, totals[shown], color=colour, linewidth=width, label=label)
    ax.axhline(0, color=GREY, linewidth=0.8, zorder=0)
    ax.set(xlabel="Hands", xlim=(0, len(hands)))
    ax.set_ylabel(currency[:1].upper() + currency[1:], parse_math=False)
    ax.xaxis.set_major_locator(MaxNLocator(7, integer=True, steps=[1, 2, 5, 10]))
    ax.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    ax.yaxis.set_major_formatter(StrMethodFormatter("{x:,.10g}"))
    ax.legend()
    luck = write_money(ends["Won"] - ends["All-in EV"], currency)
    heading = "Winnings and all-in EV" + (f" of {quote(player)}" if player else "")
    covered = f"{counted(len(hands), 'hand')} in {currency}; {describe_dates(hands)}"
    set_titles(ax, heading, f"{covered}; luck {luck}", title, cards=False)
    return ax


def plot_review(frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None) -> Axes:
    """Each all-in of `review_all_ins`. Those below the line had less equity than they needed."""
    ax = axes(ax, 7.5, 5.0, percents="xy")
    for role, colour, mark in ("call", BLUE, "o"), ("shove", ORANGE, "^"):
        rows = frame[frame["role"] == role]
        ax.scatter(rows["equity_needed"], rows["equity"], 22, colour, marker=mark, label=role)
    ax.axline((0, 0), slope=1, color=GREY, linewidth=0.8, label="Breaks even")
    ax.set(xlabel="Equity needed", ylabel="Equity", ylim=(-0.03, 1.03))
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    about = "Against the cards shown, not against a range"
    return set_titles(ax, "All-ins and their prices", about, title, cards=False)
