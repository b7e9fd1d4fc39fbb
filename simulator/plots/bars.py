"""Labelled bars in groups, each group under a heading."""

from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.patches import Patch
from matplotlib.ticker import PercentFormatter

from simulator.display.figures import percent
from simulator.engine.tallies.statistics import Floats
from simulator.plots.canvas import BLUE, GREY, ORANGE, SKY, axes
from simulator.poker.holdings.names import HEADINGS

_KIND_COLOURS = {"pair": SKY, "Ranks": SKY, "draw": ORANGE, "low": GREY}  # the rest are blue
_OUTCOME_COLOURS = (BLUE, SKY, ORANGE)


def draw_shares(held: pd.DataFrame, labels: "pd.Series[str]", ax: Axes | None) -> Axes:
    """A labelled bar for each row's `share`, under a heading for each `kind`."""
    ax = axes(ax, 8.5, 1.6 + 0.26 * (len(held) + held["kind"].nunique()))
    kinds = dict(list(held.assign(label=labels).groupby("kind", sort=False)))
    groups = {HEADINGS.get(str(kind), str(kind)): rows["label"] for kind, rows in kinds.items()}
    layout = lay_out_bars(ax, groups, held["share"].max())
    for places, (kind, rows) in zip(layout, kinds.items(), strict=True):
        bars = ax.barh(places, rows["share"], 0.72, color=_KIND_COLOURS.get(str(kind), BLUE))
        pairs = zip(rows["share"], rows["combos"], strict=True)
        figures = [f"{percent(share, 1)} ({combos:,})" for share, combos in pairs]
        ax.bar_label(bars, figures, padding=3, fontsize=9)
    ax.set_xlabel("Share of the range by weight (combos in brackets)")
    return ax


def label_rows(ax: Axes, groups: Mapping[str, Iterable[str]]) -> list[range]:
    """Each heading and its rows' names from the top down. Returns the places of each one's rows."""
    names, layout = list[str](), []
    for heading, rows in groups.items():
        first = len(names) + 1
        names += [heading, *rows]
        layout.append(range(first, len(names)))
    ax.set_yticks(range(len(names)), names, parse_math=False, fontsize=9)
    for places in layout:
        ax.get_yticklabels()[places.start - 1].set(fontweight="bold", fontsize=10)
    ax.tick_params(axis="y", length=0)
    ax.set_ylim(len(names) - 0.3, -0.6)
    ax.xaxis.set_major_formatter(PercentFormatter(1))
    return layout


def lay_out_bars(ax: Axes, groups: Mapping[str, Iterable[str]], longest: float) -> list[range]:
    ax.set_xlim(0, 1.2 * longest)
    ax.locator_params("x", nbins=5, steps=[1, 2, 5, 10])
    ax.set_xticks([tick for tick in ax.get_xticks() if tick <= min(1.2 * longest, 1.001)])
    return label_rows(ax, groups)


def stack_outcomes(
    ax: Axes, places: range, often: Floats, wins: Floats, ties: Floats, decimals: int
) -> None:
    """A bar for how `often` each thing happens, split by how it ends."""
    start = np.zeros(len(often))
    for part, colour in zip((wins, ties, often - wins - ties), _OUTCOME_COLOURS, strict=True):
        bars = ax.barh(places, part.clip(0), 0.72, start, color=colour)
        start = start + part
    ax.bar_label(bars, [percent(share, decimals) for share in often], padding=3, fontsize=9)


def add_outcome_key(ax: Axes, *, hi_lo: bool) -> None:
    outcomes = ("Scoops", "Splits", "Loses") if hi_lo else ("Wins", "Ties", "Loses")
    keys = [Patch(color=c, label=name) for name, c in zip(outcomes, _OUTCOME_COLOURS, strict=True)]
    ax.legend(handles=keys, loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize=9)
