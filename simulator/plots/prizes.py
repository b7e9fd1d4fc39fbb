"""What stacks are worth: in a tournament, and when they are all in."""

from __future__ import annotations

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from simulator.display import intervals
from simulator.display.captions import shorten
from simulator.plots import canvas, captions

_MOST_BARS = 20


def plot_icm(frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None) -> Axes:
    """Each prize of `icm_table`, beside what a chip chop would pay.

    A small field gets a bar for each player, and a large one a point.
    """
    rows, prizes, seats = frame.to_dict("records"), frame["prize"].to_numpy(), range(len(frame))
    payouts, chop = _payouts(frame), frame.get("chip_chop")
    ends = np.transpose([intervals.prize_interval(row, payouts) for row in rows])
    margins = None if frame["exact"].all() else abs(ends - prizes)
    if len(frame) <= _MOST_BARS:
        ax = canvas.axes(ax, 7.5, 2.2 + 0.4 * len(frame))
        ax.barh(seats, prizes, 0.65, color=canvas.BLUE, xerr=margins, capsize=3, label="ICM")
        if chop is not None:
            ax.plot(chop, seats, "D", color=canvas.ORANGE, label="Chip chop")
        ax.use_sticky_edges = bool(payouts[-1] >= 0)
        ax.set_yticks(seats, [f"Player {row['player']}: {row['stack']:,.10g}" for row in rows])
        _label_right(ax, [intervals.write_prize(row, payouts) for row in rows])
        ax.set(ylim=(len(frame) + 0.2, -0.6), xlabel="Expected prize")
    else:
        ax, stacks = canvas.axes(ax, 7.5, 4.8), frame["stack"].to_numpy()
        ax.errorbar(stacks, prizes, margins, fmt=".", color=canvas.BLUE, label="ICM")
        if chop is not None:
            ax.plot(np.sort(stacks), np.sort(chop), color=canvas.ORANGE, label="Chip chop")
        ax.set(xlabel="Stack", ylabel="Expected prize")
    ax.legend(loc="lower right", ncols=2, frameon=False)
    parts = _describe_payouts(frame), intervals.describe_orders(rows[0])
    return canvas.set_titles(ax, "What each stack is worth", ". ".join(filter(None, parts)), title)


def plot_all_in_ev(
    frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None
) -> Axes:
    """A bar for each row of `all_in_ev`, with any 95% interval, and any prize or total."""
    width = 9.5 if "prize" in frame or "total" in frame else 7.5
    ax, seats = canvas.axes(ax, width, 2.0 + 0.5 * len(frame)), range(len(frame))
    exact = bool(frame["exact"].all())
    colours = [canvas.BLUE if ev >= 0 else canvas.ORANGE for ev in frame["ev"]]
    ends = np.transpose(intervals.all_in_intervals(frame.to_dict("records")))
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
    if "total" in frame:
        scale, what = [frame["total"].abs().max()], "Prize" if "prize" in frame else "EV"
        pairs = zip(frame["total"], frame["total_stderr"], strict=True)
        totals = [intervals.write_payout(total, scale, error) for total, error in pairs]
        _label_right(ax, [f"{what} with bounties\n{total}" for total in totals], weight="bold")
    elif "prize" in frame:
        prizes = [intervals.write_prize(row, _payouts(frame)) for row in frame.to_dict("records")]
        _label_right(ax, [f"Expected prize\n{prize}" for prize in prizes], weight="bold")
    ax.use_sticky_edges = False
    ax.margins(x=0.18)
    ax.set(ylim=(len(frame) - 0.4, -0.6), xlabel="Net EV in chips, over the main pot and side pots")
    method = "exact" if exact else f"{frame['trials'].iloc[0]:,} trials"
    parts = (
        captions.describe_spot(frame),
        captions.describe_game(frame, method),
        _describe_payouts(frame),
    )
    return canvas.set_titles(ax, "All-in EV", "; ".join(filter(None, parts)), title)


def _payouts(frame: pd.DataFrame) -> list[float]:
    """A frame that was read from a file has lost them, and gets bounds that hold its prizes."""
    bounds = [frame["prize"].clip(lower=0).sum(), frame["prize"].clip(upper=0).sum()]
    return list(frame.attrs.get("payouts", bounds))


def _describe_payouts(frame: pd.DataFrame) -> str:
    return intervals.describe_payouts(frame.attrs["payouts"], 4) if "payouts" in frame.attrs else ""


def _label_right(ax: Axes, labels: list[str], weight: str = "normal") -> None:
    side = ax.secondary_yaxis("right")
    side.set_yticks(range(len(labels)), labels, weight=weight)
    side.tick_params(length=0)
    side.spines["right"].set_visible(False)
