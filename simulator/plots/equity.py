"""Equity in one spot: for each player, street by street, and as the trials grow."""

from __future__ import annotations

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import NullFormatter

from simulator.display.captions import shorten
from simulator.display.figures import decimals_for, percent, percent_interval
from simulator.display.intervals import interval
from simulator.plots import captions
from simulator.plots.canvas import BLUE, GREY, ORANGE, SKY, axes, is_tall, line_colour, set_titles
from simulator.poker.errors import counted
from simulator.poker.games import find_game


def plot_equity(frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None) -> Axes:
    """A bar for each row of `EquityResult.to_frame()`, with its 95% interval if sampled."""
    ax = axes(ax, 7.5, 2.0 + 0.42 * len(frame), percents="x")
    first, seats = frame.iloc[0].fillna({"board": "", "dead": ""}), range(len(frame))
    game = find_game(first["game"])
    boards = captions.describe_boards(first)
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
    hands = captions.hand_names(frame)
    names = [f"{player}: {shorten(hands[player])}" for player in frame["player"]]
    ax.set_yticks(seats, names, parse_math=False)
    ax.set(xlim=(0, 1), ylim=(len(frame) - 0.4, -0.6), xlabel="Equity (share of the pot)")
    ax.legend(loc="lower right" if frame["equity"].iloc[-1] < 0.5 else "upper right", fontsize=8)
    board = f"on {first['board']}" if first["board"] else game.opening
    setting = filter(None, [game.title, boards, first["dead"] and f"dead {first['dead']}"])
    heading = f"Equity of {shorten(hands[first['player']])} {board}".rstrip()
    set_titles(ax, heading, f"{', '.join(setting)}; {captions.describe_trials(first)}", title)
    return ax


def plot_streets(frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None) -> Axes:
    """A line for each player in `EquityResult.streets()`, over the combos left on each street."""
    ax, frame = axes(ax, 8.5, 4.8, percents="y"), frame.fillna({"board": ""})
    for seat, (name, own) in enumerate(frame.groupby("player", sort=False)):
        colour, width = line_colour(seat), 1.2 if seat else 2.5
        ax.plot(range(len(own)), own["equity"], "o-", color=colour, linewidth=width, label=name)
    labels, shown, gap = [], 0, "\n" if is_tall(ax) else " "
    for place, (street, rows) in enumerate(frame.groupby("street", sort=False)):
        hero = rows.iloc[0]
        decimals = min(1, decimals_for(hero["stderr"], hero["trials"], exact=hero["exact"]))
        # Away from the other lines, and off the axis.
        rise = -16 if 0.07 < hero["equity"] < rows["equity"].max() else 9
        look = {"textcoords": "offset points", "ha": "center", "color": BLUE}
        ax.annotate(percent(hero["equity"], decimals), (place, hero["equity"]), (0, rise), **look)  # type: ignore[arg-type]
        ranged = rows[rows["combos"] > 1]
        left = []
        for row in ranged.to_dict("records"):
            left.append(f"{row['player']}:{gap}{counted(row['combos'], 'combo')}")
            if (kept := row.get("continues")) and kept < 1:
                left.append(f"{percent(kept, 1)}{gap}continues")
        labels.append("\n".join([f"{str(street).capitalize()}{gap}{hero['board'][shown:]}", *left]))
        shown = len(hero["board"])
    for needed in frame["equity_needed"].dropna() if "equity_needed" in frame else ():
        span, label = [len(labels) - 1.35, len(labels) - 0.65], f"needed: {percent(needed, 1)}"
        ax.plot(span, [needed] * 2, "--", color=GREY, label=label)
    ax.set_xticks(range(len(labels)), labels, fontsize=9)
    ax.set(xlim=(-0.4, len(labels) - 0.6), ylim=(0, 1.08), ylabel="Equity (share of the pot)")
    ax.grid(axis="y", alpha=0.25)
    ax.legend(fontsize=9)
    usual = f"{shorten(captions.hand_names(frame)['hero'])}, street by street"
    return set_titles(ax, usual, captions.describe_method(frame), title)


def plot_convergence(
    frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None
) -> Axes:
    """The frame of `convergence`, as a line inside its 95% interval.

    >>> from simulator import convergence
    >>> plot_convergence(convergence("AsKs", 2, trials=1e4)).get_xscale()
    'log'
    """
    ax = axes(ax, 8, 4.6, percents="y")
    trials, last = frame["trials"], frame.to_dict("records")[-1]
    ax.plot(trials, frame["equity"], color=BLUE, marker=".", markersize=4, label="Estimate")
    band = trials, frame["low"], frame["high"]
    ax.fill_between(*band, color=SKY, alpha=0.35, linewidth=0, label="95% interval")
    if len(frame) == 1:  # a band needs two points
        ax.vlines(*band, color=SKY, linewidth=8, alpha=0.35)
    decimals = decimals_for(last["stderr"], last["trials"], exact=False)
    ends = percent_interval(last["low"], last["high"], decimals)
    label = f"After {last['trials']:,}: {percent(last['equity'], decimals)} ({ends})"
    ax.axhline(last["equity"], color=GREY, linestyle=":", label=label)
    ax.set(xscale="log", xlabel="Trials (log scale)", ylabel="Hero's equity")
    ax.xaxis.set_major_formatter("{x:,.0f}" if last["trials"] < 10**8 else "{x:.0e}")
    ax.xaxis.set_minor_formatter("{x:,.0f}" if last["trials"] < 1000 else NullFormatter())
    ax.legend(fontsize=9)
    method = captions.describe_game(frame, f"one run, seed {last['seed']}")
    subtitle = f"The estimate as the trials grow; {method}"
    return set_titles(ax, captions.describe_spot(frame) or "Convergence", subtitle, title)
