"""What betting gains over checking."""

from __future__ import annotations

import pandas as pd
from matplotlib.axes import Axes

from simulator.plots import canvas, captions

_MOST_DRAWN_APART = 2000  # more points would make a slow, huge SVG or PDF


def plot_bet_ev(frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None) -> Axes:
    """Each combo of `bet_ev` by its equity, for each size. Those above the line gain by betting."""
    ax = canvas.axes(ax, 7.5, 5.0, percents="x")
    crowded = len(frame) > _MOST_DRAWN_APART
    for index, (size, rows) in enumerate(frame.groupby("bet", sort=False)):
        margins = None if rows["exact"].all() else rows["bet_ev_margin"] + rows["check_ev_margin"]
        ax.errorbar(
            rows["equity"],
            rows["bet_ev"] - rows["check_ev"],
            None if crowded else margins,
            fmt="os^Dv"[index % 5],
            markersize=7 if len(rows) < 20 else 2.5,
            elinewidth=0.5,
            color=canvas.line_colour(index),
            label=f"Bet {size:,.10g}",
            rasterized=crowded,
        )
    ax.axhline(0, color="black", linewidth=1)
    ax.set(xlim=(-0.03, 1.03), xlabel="Equity", ylabel="EV of betting less EV of checking")
    ax.legend(fontsize=8)
    method = "exact" if frame["exact"].all() else "sampled"
    about = captions.describe_game(frame, f"pot {frame['pot'].iloc[0]:,.10g}", method)
    return canvas.set_titles(ax, captions.describe_spot(frame) or "Bet or check", about, title)
