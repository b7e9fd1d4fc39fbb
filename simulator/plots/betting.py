"""What betting gains over checking."""

from __future__ import annotations

import pandas as pd
from matplotlib.axes import Axes

from simulator.display.figures import percent, small_percent
from simulator.plots import canvas, captions

_MOST_DRAWN_APART = 2000  # more points would make a slow, huge SVG or PDF


def plot_bet_ev(frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None) -> Axes:
    """One hand's EV for each size of `bet_ev`; or each combo's gain by betting, by its equity."""
    sizes = {_describe_size(rows): rows for _, rows in frame.groupby("bet", sort=False)}
    is_one = frame["combo"].nunique() == 1
    ax = _draw_hand(sizes, ax) if is_one else _draw_range(sizes, ax)
    method = "exact" if frame["exact"].all() else "sampled"
    about = captions.describe_game(frame, f"pot {frame['pot'].iloc[0]:,.10g}", method)
    about += "; nobody raises or bets later"
    return canvas.set_titles(ax, captions.describe_spot(frame) or "Bet or check", about, title)


def _describe_size(rows: pd.DataFrame) -> str:
    size, folds = rows["bet"].iloc[0], rows["probability"] @ rows["folds"]
    share = small_percent(size / rows["pot"].iloc[0], 2)
    return f"Bet {size:,.10g} ({share} pot)\n{percent(folds / rows['probability'].sum(), 0)} fold"


def _draw_hand(sizes: dict[str, pd.DataFrame], ax: Axes | None) -> Axes:
    ax, rows = canvas.axes(ax, 7.5, 2.2 + 0.5 * len(sizes)), pd.concat(sizes.values())
    evs = [rows["check_ev"].iloc[0], *rows["bet_ev"]]
    margins = [rows["check_ev_margin"].iloc[0], *rows["bet_ev_margin"]]
    colours = [canvas.GREY] + [canvas.BLUE if ev > evs[0] else canvas.ORANGE for ev in evs[1:]]
    bars = ax.barh(["Check", *sizes], evs, 0.6, color=colours, xerr=margins)
    ax.bar_label(bars, [f"{ev:+,.2f}" for ev in evs], padding=4, fontsize=9)
    ax.set(xlabel="EV; blue bets gain over checking", ylim=(len(sizes) + 0.6, -0.6))
    return ax


def _draw_range(sizes: dict[str, pd.DataFrame], ax: Axes | None) -> Axes:
    ax = canvas.axes(ax, 7.5, 5.0, percents="x")
    crowded = sum(map(len, sizes.values())) > _MOST_DRAWN_APART
    for index, (label, rows) in enumerate(sizes.items()):
        margins = None if rows["exact"].all() else rows["bet_ev_margin"] + rows["check_ev_margin"]
        ax.errorbar(
            rows["equity"],
            rows["bet_ev"] - rows["check_ev"],
            None if crowded else margins,
            fmt="os^Dv"[index % 5],
            markersize=7 if len(rows) < 20 else 2.5,
            elinewidth=0.5,
            color=canvas.line_colour(index),
            label=label.replace("\n", ": "),
            rasterized=crowded,
        )
    every = pd.concat(sizes.values()).dropna(subset=["bet_ev", "check_ev"])
    every = every.assign(gain=every["bet_ev"] - every["check_ev"]).sort_values("gain")
    for row in every.groupby(every["equity"] * 8 // 1).tail(1).to_dict("records"):
        place = row["equity"], row["gain"]  # of the hand that gains most, in each eighth
        ax.annotate(row["hand"], place, (0, 4), textcoords="offset points", ha="center", size=8)
    ax.axhline(0, color="black", linewidth=1)
    ax.set(xlim=(-0.03, 1.03), xlabel="Equity", ylabel="EV of betting less EV of checking")
    ax.legend(fontsize=8)
    return ax
