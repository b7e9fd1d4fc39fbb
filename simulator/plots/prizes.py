"""What the stacks in a tournament are worth."""

from __future__ import annotations

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from simulator.display.prizes import describe_orders, prize_interval, write_prize
from simulator.plots import canvas

_MOST_BARS = 20


def plot_icm(frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None) -> Axes:
    """Each prize of `icm_table`, beside what the stack would be worth in proportion to its chips.

    A small field gets a bar for each player, and a large one a point.
    """
    rows, prizes, seats = frame.to_dict("records"), frame["prize"].to_numpy(), range(len(frame))
    pool = prizes.sum() / frame["prize_share"].sum()
    ends = np.transpose([prize_interval(row, pool) for row in rows])
    margins = None if frame["exact"].all() else abs(ends - prizes)
    by_chips, plain = frame["chip_share"].to_numpy() * pool, "In proportion to chips"
    if len(frame) <= _MOST_BARS:
        ax = canvas.axes(ax, 7.5, 2.2 + 0.4 * len(frame))
        ax.barh(seats, prizes, 0.65, color=canvas.BLUE, xerr=margins, capsize=3, label="ICM")
        ax.plot(by_chips, seats, "D", color=canvas.ORANGE, label=plain)
        ax.set_yticks(seats, [f"Player {row['player']}: {row['stack']:,.10g}" for row in rows])
        values = ax.secondary_yaxis("right")
        values.set_yticks(seats, [write_prize(row, pool) for row in rows])
        values.tick_params(length=0)
        values.spines["right"].set_visible(False)
        ax.set(ylim=(len(frame) + 0.2, -0.6), xlabel="Expected prize")
    else:
        ax, stacks = canvas.axes(ax, 7.5, 4.8), frame["stack"].to_numpy()
        ax.errorbar(stacks, prizes, margins, fmt=".", color=canvas.BLUE, label="ICM")
        ax.plot(np.sort(stacks), np.sort(by_chips), color=canvas.ORANGE, label=plain)
        ax.set(xlabel="Stack", ylabel="Expected prize")
    ax.legend(loc="lower right", ncols=2, frameon=False)
    ax.spines[["top", "right"]].set_visible(False)
    subtitle = f"Prizes of {pool:,.10g} in all. {describe_orders(rows[0])}"
    canvas.set_titles(ax, "What each stack is worth", subtitle, title)
    return ax
