"""Labelled bars in groups, each group under a heading."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.patches import Patch
from matplotlib.ticker import PercentFormatter

from simulator.display.figures import percent
from simulator.engine.tallies.statistics import Floats
from simulator.plots.canvas import BLUE, GREY, ORANGE, SKY, axes
from simulator.poker.holdings.names import HEADINGS

_KIND_COLOURS = {
    "made": BLUE,
    "pair": SKY,
    "draw": ORANGE,
    "rung": BLUE,
    "low": GREY,
    "Suits": BLUE,
    "Ranks": SKY,
}
_OUTCOME_COLOURS = (BLUE, SKY, ORANGE)


def draw_shares(held: pd.DataFrame, labels: "pd.Series[str]", ax: Axes | None) -> Axes:
    """A labelled bar for each row's `share`, under a heading for each `kind`."""
    ax = axes(ax, 8.5, 1.6 + 0.26 * (len(held) + held["kind"].nunique()))
    names: list[str] = []
    headings = []
    for kind, rows in held.assign(label=labels).groupby("kind", sort=False):
        headings.append(len(names))
        names += [HEADINGS.get(str(kind), str(kind)), *rows["label"]]
        places = range(headings[-1] + 1, len(names))
        bars = ax.barh(places, rows["share"], 0.72, color=_KIND_COLOURS[str(kind)])
        pairs = zip(rows["share"], rows["combos"], strict=True)
        figures = [f"{percent(share, 1)} ({combos:,})" for share, combos in pairs]
        ax.bar_label(bars, figures, padding=3, fontsize=9)
    lay_out_bars(ax, names, headings, held["share"].max())
    ax.set_xlabel("Share of the range by weight (combos in brackets)")
    return ax


def lay_out_bars(ax: Axes, names: list[str], headings: list[int], longest: float) -> None:
    ax.set_yticks(range(len(names)), names, parse_math=False, fontsize=9)
    for heading in headings:
        ax.get_yticklabels()[heading].set(fontweight="bold", fontsize=10)
    ax.tick_params(axis="y", length=0)
    ax.set(xlim=(0, 1.2 * longest), ylim=(len(names) - 0.3, -0.6))
    ax.set_xticks([tick for tick in ax.get_xticks() if tick <= min(1.2 * longest, 1.001)])
    ax.xaxis.set_major_formatter(PercentFormatter(1))
    ax.spines[["top", "right"]].set_visible(False)


def stack_outcomes(
    ax: Axes, top: int, often: Floats, wins: Floats, ties: Floats, decimals: int
) -> None:
    """From row `top` down, a bar for how `often` each thing happens, split by how it ends."""
    places, start = range(top, top + len(often)), np.zeros(len(often))
    for part, colour in zip((wins, ties, often - wins - ties), _OUTCOME_COLOURS, strict=True):
        bars = ax.barh(places, part.clip(0), 0.72, start, color=colour)
        start = start + part
    ax.bar_label(bars, [percent(share, decimals) for share in often], padding=3, fontsize=9)


def add_outcome_key(ax: Axes, *, hi_lo: bool) -> None:
    outcomes = ("Scoops", "Splits", "Loses") if hi_lo else ("Wins", "Ties", "Loses")
    keys = [Patch(color=c, label=name) for name, c in zip(outcomes, _OUTCOME_COLOURS, strict=True)]
    ax.legend(handles=keys, loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize=9)
