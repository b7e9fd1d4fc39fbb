"""Shoves and calls, on a grid of starting hands for each decision."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.patches import Rectangle

from simulator.display import shoves as words
from simulator.display import table_shoves as seats
from simulator.display.figures import percent
from simulator.plots.canvas import ORANGE, SKY, axes, is_tall, lay_out_grid, set_titles
from simulator.poker.errors import InputError
from simulator.poker.ranges.two_card.classes import CLASS_NAMES, SIDE

_Corner = tuple[float, float]  # the top and left of a grid
_Cell = tuple[str, str, float, float]  # a hand, its figure, and its fill's height and strength

_SIZE, _PAGE = (14.5, 8.9), (8.27, 10.2)
_COLOURS = {"shove": SKY, "call": ORANGE}
_FILLED = "A cell is filled as often as the hand is played."
_GAINS = " Its figure is what playing gains over folding, in {}."
_HEADINGS = {"shove": "The small blind shoves", "call": "The big blind calls"}


def plot_push_fold(
    frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None
) -> Axes:
    """Both ranges of a `push_fold` frame, with each hand's gain over folding."""
    if frame.empty or frame["hand"].duplicated().any():
        raise InputError("Give one row for each hand. For several stacks, use plot_shove_chart.")
    if set(frame["hand"]) != set(CLASS_NAMES):
        raise InputError("The grids need all 169 starting hands: use push_fold without a hero.")
    ax, rows = axes(ax, *_SIZE), frame.to_dict("records")
    for action, heading in _HEADINGS.items():
        cells = []
        for row in rows:
            text = words.write_gain(row[f"{action}_ev"])
            if 0 < row[action] < 1:
                text += f"\n{percent(row[action], 0)}"
            cells.append((row["hand"], f"\n{text}", row[action], 1.0))
        share = words.share_of_hands(frame["hand"], frame[action])
        _draw_grid(ax, _corner(ax, action), action, f"{heading} {share}", cells)
    about = rows[0]
    ax.set_xlabel(_FILLED + _GAINS.format(about["unit"]))
    small, big = (about[name] / about["big_blind"] for name in ("small_stack", "big_stack"))
    subtitle = (
        f"Hold'em, folded to the blinds. The small blind has {small:,.6g}bb and the big blind "
        f"{big:,.6g}bb before posting. {_describe_game(about)}"
    )
    if field := words.describe_tournament(about):
        subtitle += f"\n{field}. Stacks are valued by ICM."
    set_titles(ax, f"Shove or fold with {words.describe_stacks(about)}", subtitle, title)
    return ax


def plot_shove_chart(
    frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None
) -> Axes:
    """The stacks at which each hand is played, from `push_fold` frames joined by `concat`."""
    shorter = frame[["small_stack", "big_stack"]].min(axis=1)
    frame = frame.assign(depth=shorter / frame["big_blind"]).sort_values("depth")
    if frame.empty or frame.duplicated(["hand", "depth"]).any():
        raise InputError("A chart takes one row for each hand and depth of the shorter stack.")
    ax = axes(ax, *_SIZE)
    for action, heading in _HEADINGS.items():
        cells = []
        for hand, rows in frame.groupby("hand"):
            played = rows[action] >= 0.5
            text = words.write_depths(rows["depth"].tolist(), played.tolist())
            cells.append((str(hand), f"\n{text}", 1.0, played.mean()))
        _draw_grid(ax, _corner(ax, action), action, heading, cells)
    ax.set_xlabel("A cell has the stacks, in big blinds, at which it plays at least half the time.")
    questions = frame.drop_duplicates("depth").to_dict("records")
    default = f"Shove or fold with {frame['depth'].min():g} to {frame['depth'].max():g} big blinds"
    subtitle = _shared(
        map(_describe_game, questions), "The stakes or the method vary with the stack"
    )
    fields = map(words.describe_tournament, questions)
    if field := _shared(fields, "The payouts or the other stacks vary with the stack"):
        subtitle += f"\n{field}. Stacks are valued by ICM."
    set_titles(ax, default, subtitle, title)
    return ax


def plot_shoves(frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None) -> Axes:
    """A grid for each decision of `solve_shoves`, or if there are over nine, for each seat."""
    shown, is_span = seats.decisions(frame), "deepest" in frame
    if not shown or any(len(rows) != SIDE**2 * rows["stack"].nunique() for rows in shown):
        raise InputError("The grids need one row for each of the 169 hands of a decision.")
    shown = shown if len(shown) <= 9 else seats.leading(frame)
    across = 3 if len(shown) > 6 else 2 if len(shown) > 2 else 1
    ax, has_figures = axes(ax, *_PAGE), is_span or len(shown) <= 4
    for place, rows in enumerate(shown):
        corner = place // across * (SIDE + 1.5), place % across * (SIDE + 0.5)
        heading = seats.name_decision(rows) + ("" if is_span else f": {seats.size(rows)}")
        cells: list[Any] = [
            (hand, f"\n{text}" if has_figures else "", *((1, level) if is_span else (level, 1)))
            for hand, text, level in seats.cells(rows)
        ]
        _draw_grid(ax, corner, "call" if rows["facing"].iloc[0] else "shove", heading, cells)
    key = _FILLED + (_GAINS.format(frame["unit"].iloc[0]) if has_figures else "")
    ax.set(xlim=(0, across * (SIDE + 0.5) - 0.5), xlabel=seats.CHART_KEY if is_span else key)
    default, *facts = seats.describe_table(frame)
    set_titles(ax, default, "\n".join([*facts, seats.describe_distance(frame)]), title)
    return ax


def _describe_game(row: Mapping[Any, Any]) -> str:
    return f"{words.describe_solving(row)}, {words.describe_stakes(row)}"


def _shared(texts: Iterable[str], otherwise: str) -> str:
    first, *different = set(texts)
    return otherwise if different else first


def _corner(ax: Axes, action: str) -> _Corner:
    step = SIDE + 1 if action == "call" else 0
    return (step, 0) if is_tall(ax) else (0, step)


def _draw_grid(ax: Axes, corner: _Corner, action: str, heading: str, cells: list[_Cell]) -> None:
    for hand, text, height, strength in cells:
        y, x = np.add(corner, divmod(CLASS_NAMES.index(hand), SIDE))
        colour = to_rgba(_COLOURS[action], strength)
        ax.add_artist(Rectangle((x, y + 1 - height), 1, height, facecolor=colour))
        ax.text(x + 0.5, y + 0.5, hand + text, ha="center", va="center", fontsize=8)
    (top, left), lines = corner, np.arange(SIDE + 1)
    ax.add_artist(Rectangle((left, top), SIDE, SIDE, facecolor="#F2F2F2", zorder=0))
    ax.hlines(top + lines, left, left + SIDE, color="white", linewidth=0.8)
    ax.vlines(left + lines, top, top + SIDE, color="white", linewidth=0.8)
    ax.text(left, top - 0.25, heading, fontsize=11)
    lay_out_grid(ax, left + SIDE, top + SIDE, top=-0.8)
