"""What an all-in is worth to each player."""

from __future__ import annotations

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from simulator.display.captions import shorten
from simulator.display.intervals import all_in_intervals
from simulator.display.prizes import write_prize
from simulator.plots import canvas, captions


def plot_all_in_ev(
    frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None
) -> Axes:
    """A bar for each row of `all_in_ev`, with its 95% interval if sampled, and any prize."""
    width = 9.5 if "prize" in frame else 7.5
    ax, seats = canvas.axes(ax, width, 2.0 + 0.5 * len(frame)), range(len(frame))
    exact = bool(frame["exact"].all())
    colours = [canvas.BLUE if ev >= 0 else canvas.ORANGE for ev in frame["ev"]]
    ends = np.transpose(all_in_intervals(frame.to_dict("records")))
    margins = None if exact else abs(ends - frame["ev"].to_numpy())
    bars = ax.barh(seats, frame["ev"], 0.65, color=colours, xerr=margins, capsize=3)
    ax.bar_label(bars, [f"{ev:+,.{0 if abs(ev) > 999 else 2}f}" for ev in frame["ev"]], padding=4)
    ax.axvline(0, color="black", linewidth=0.8)
    hands = captions.hand_names(frame)
    names = [
        f"{name}: {shorten(hands[name])}\nstack {stack:,.10g}"
        for name, stack in frame[["player", "stack"]].to_numpy()
    ]
    ax.set_yticks(seats, names, parse_math=False)
    if "prize" in frame:
        prizes = [write_prize(row, frame["prize"].max()) for row in frame.to_dict("records")]
        side = ax.secondary_yaxis("right")
        side.set_yticks(seats, [f"Expected prize\n{prize}" for prize in prizes], weight="bold")
        side.tick_params(length=0)
        side.spines["right"].set_visible(False)
    ax.use_sticky_edges = False
    ax.margins(x=0.18)
    ax.set(ylim=(len(frame) - 0.4, -0.6), xlabel="Net EV in chips, over the main pot and side pots")
    ax.spines[["top", "right"]].set_visible(False)
    method = "exact" if exact else f"{frame['trials'].iloc[0]:,} trials"
    subtitle = "; ".join(
        filter(None, [captions.describe_spot(frame), captions.describe_game(frame, method)])
    )
    canvas.set_titles(ax, "All-in EV", subtitle, title)
    return ax
