"""Every player's equity in one spot."""

from __future__ import annotations

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from simulator.display.captions import shorten
from simulator.display.figures import decimals_for, percent
from simulator.display.intervals import interval
from simulator.plots.canvas import BLUE, GREY, ORANGE, SKY, axes, set_titles
from simulator.plots.captions import describe_boards, describe_trials, hand_names
from simulator.poker.games import find_game


def plot_equity(frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None) -> Axes:
    """A bar for each row of `EquityResult.to_frame()`, with its 95% interval if sampled."""
    ax = axes(ax, 7.5, 2.0 + 0.42 * len(frame))
    first, seats = frame.iloc[0].fillna({"board": "", "dead": ""}), range(len(frame))
    game = find_game(first["game"])
    boards = describe_boards(first)
    whole = "Scooped" if game.hi_lo or boards else "Won outright"
    ax.barh(seats, frame["win"], 0.65, color=BLUE, label=whole)
    ax.barh(seats, frame["tie_equity"], 0.65, frame["win"], color=SKY, label="Won in split pots")
    equities, ends = frame["equity"].to_numpy(), frame[["equity", "equity"]].to_numpy()
    if not first["exact"]:
        samples = frame[["equity", "stderr", "trials"]].itertuples(index=False)
        ends = np.array([interval(*sample) for sample in samples])
        ax.errorbar(equities, seats, xerr=abs(ends.T - equities), fmt="none", color="k", capsize=3)
    ax.axvline(1 / len(frame), color=GREY, linestyle=":", label="Fair share", zorder=0)
    if "equity_needed" in frame:
        needed = first["equity_needed"]
        label = f"Needed to call: {percent(needed, 1)}"
        if "call_share" in frame and pd.notna(share := first["call_share"]):
            label += f"; {percent(share, 1)} of the range calls"
        ax.vlines(needed, -0.45, 0.45, ORANGE, linewidth=3, label=label)
    decimals = min(1, decimals_for(frame["stderr"].max(), first["trials"], exact=first["exact"]))
    for seat, equity, (_, high) in zip(seats, equities, ends, strict=True):
        box = {"facecolor": "white", "edgecolor": "none", "pad": 1}
        ax.text(high + 0.015, seat, percent(equity, decimals), va="center", bbox=box)
    hands = hand_names(frame)
    names = [f"{player}: {shorten(hands[player])}" for player in frame["player"]]
    ax.set_yticks(seats, names, parse_math=False)
    ax.set(xlim=(0, 1), ylim=(len(frame) - 0.4, -0.6), xlabel="Equity (share of the pot)")
    ax.xaxis.set_major_formatter(PercentFormatter(1))
    ax.spines[["top", "right"]].set_visible(False)
    ax.legend(loc="lower right" if frame["equity"].iloc[-1] < 0.5 else "upper right", fontsize=8)
    board = f"on {first['board']}" if first["board"] else game.opening
    setting = filter(None, [game.title, boards, first["dead"] and f"dead {first['dead']}"])
    method = describe_trials(first["trials"], first["seed"], exact=first["exact"])
    heading = f"Equity of {shorten(hands[first['player']])} {board}".rstrip()
    set_titles(ax, heading, f"{', '.join(setting)}; {method}", title)
    return ax
