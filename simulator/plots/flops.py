"""Equity over all flops, by texture."""

from __future__ import annotations

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from simulator.display.figures import decimals_for, percent
from simulator.display.intervals import interval
from simulator.display.textures import heading, pooled
from simulator.plots import canvas, captions
from simulator.plots.bars import label_rows
from simulator.poker.errors import InputError, option
from simulator.poker.textures import TEXTURES, Textures, read_textures

_MIDDLE = [0.1, 0.9]  # of a texture's flops, by their probability


def plot_flops(
    frame: pd.DataFrame, ax: Axes | None = None, *, by: Textures = None, title: str | None = None
) -> Axes:
    """The equity on each texture of `equity_by_flop`, beside that over all flops.

    Rows of flops are pooled by each texture in turn, or by those of `by` together, and a band shows
    how the flops of each differ. A frame that is pooled already is drawn as it is.
    """
    textures = _groups_of_textures(frame, read_textures(by))
    dealt = frame.dropna(subset="equity")
    dealt = dealt.astype({name: str for name in TEXTURES if name in frame})
    summaries = [pooled(dealt, names) for names in textures]
    ax = canvas.axes(ax, 8.5, 1.9 + 0.24 * sum(len(summary) + 1 for summary in summaries))
    overall = pooled(dealt, ())["equity"].iloc[0]
    groups = {
        ", ".join(map(heading, names)): [
            f"{', '.join(row[list(names)])} ({percent(row['probability'], 1)})"
            for _, row in summary.iterrows()
        ]
        for names, summary in zip(textures, summaries, strict=True)
    }
    for places, names, summary in zip(label_rows(ax, groups), textures, summaries, strict=True):
        for place, (_, row) in zip(places, summary.iterrows(), strict=True):
            flops = dealt[(dealt[list(names)] == row[list(names)]).all(axis=1)]
            _draw_row(ax, place, row, flops, overall)
    ax.axvline(overall, color="black", linewidth=1, zorder=1)
    left, right = ax.get_xlim()
    ax.set_xlim(max(min(left, overall - 0.01), -0.01), min(max(right, overall + 0.01), 1.01))
    ax.spines["left"].set_visible(False)
    ax.set_ylabel("Texture, and how often it comes", color=canvas.GREY)
    key = "The hero's equity"
    if "flop" in frame:
        key += "; a band spans the middle 80% of flops"
    ax.set_xlabel(key if frame["exact"].all() else f"{key}; a whisker is a 95% interval")
    drawn = pd.concat(summaries)
    if drawn["stderr"].isna().any():
        method = captions.describe_game(frame, "too few trials to know every error")
    else:
        method = captions.describe_method(drawn)
    usual = captions.describe_spot(frame).removesuffix(" preflop")
    usual = f"{usual}, by flop" if usual else "Equity by flop"
    subtitle = f"The line is {percent(overall, 1)}, over all flops; {method}"
    return canvas.set_titles(ax, usual, subtitle, title)


def _groups_of_textures(frame: pd.DataFrame, by: tuple[str, ...]) -> list[tuple[str, ...]]:
    present = tuple(str(name) for name in frame if name in TEXTURES)
    if not present or not set(by) <= set(present):
        missing = next(name for name in by or TEXTURES if name not in present)
        raise InputError(
            f"The frame has no column {missing}: draw the rows of equity_by_flop, with "
            f"{option('by', None)}."
        )
    if by or "flop" not in frame:
        return [by or present]
    return [(name,) for name in present]


def _draw_row(
    ax: Axes, place: int, row: pd.Series[float], flops: pd.DataFrame, overall: float
) -> None:
    equity, trials, exact = row["equity"], int(row["trials"]), bool(row["exact"])
    stderr = float(np.nan_to_num(row["stderr"]))
    colour = canvas.BLUE if equity >= overall else canvas.ORANGE
    if "flop" in flops:
        weights = flops["probability"].to_numpy()
        ends = np.quantile(flops["equity"], _MIDDLE, weights=weights, method="inverted_cdf")
        ax.hlines(place, ends[0], ends[1], color=colour, alpha=0.3, linewidth=9)
    if not exact:
        ax.hlines(place, *interval(equity, stderr, trials), color="black", linewidth=1, zorder=3)
    ax.plot(equity, place, "o", color=colour)
    figure = percent(equity, min(1, decimals_for(stderr, trials, exact=exact)))
    ax.text(1.02, place, figure, transform=ax.get_yaxis_transform(), va="center")
