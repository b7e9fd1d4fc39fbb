"""The shoves and the calls, on two grids of starting hands side by side or one above the other."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.patches import Rectangle

from simulator.display import shoves as words
from simulator.display.figures import percent
from simulator.plots.canvas import ORANGE, SKY, axes, is_tall, lay_out_grid, set_titles
from simulator.poker.errors import InputError
from simulator.poker.ranges.two_card.classes import CLASS_NAMES, SIDE

_SIZE = 14.5, 8.9
_COLOURS = {"shove": SKY, "call": ORANGE}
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
        for row in rows:
            text = words.write_gain(row[f"{action}_ev"])
            if 0 < row[action] < 1:
                text += f"\n{percent(row[action], 0)}"
            _draw_cell(ax, action, row["hand"], text, height=row[action], strength=1)
        _draw_grid(ax, action, f"{heading} {words.share_of_hands(frame['hand'], frame[action])}")
    about = rows[0]
    ax.set_xlabel(
        "A cell is filled as often as the hand is played. Its figure is what playing gains over "
        f"folding, in {about['unit']}."
    )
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
        for hand, rows in frame.groupby("hand"):
            played = rows[action] >= 0.5
            text = _write_depths(rows["depth"].tolist(), played.tolist())
            _draw_cell(ax, action, str(hand), text, height=1, strength=played.mean())
        _draw_grid(ax, action, heading)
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


def _describe_game(row: Mapping[Any, Any]) -> str:
    return f"{words.describe_solving(row)}, {words.describe_stakes(row)}"


def _shared(texts: Iterable[str], otherwise: str) -> str:
    first, *different = set(texts)
    return otherwise if different else first


def _write_depths(depths: list[float], played: list[bool]) -> str:
    """
    >>> _write_depths([1, 2, 3, 4], [True, True, False, True]).split()
    ['1-2', '4']
    """
    runs = []
    for plays, run in groupby(zip(depths, played, strict=True), lambda pair: pair[1]):
        first, *others = (f"{depth:g}" for depth, _ in run)
        if plays:
            runs.append("-".join([first, *others[-1:]]))
    return "\n".join(runs)


def _draw_cell(ax: Axes, action: str, hand: str, text: str, height: float, strength: float) -> None:
    row, left = np.add(_corner(ax, action), divmod(CLASS_NAMES.index(hand), SIDE))
    colour = to_rgba(_COLOURS[action], strength)
    ax.add_artist(Rectangle((left, row + 1 - height), 1, height, facecolor=colour))
    ax.text(left + 0.5, row + 0.5, f"{hand}\n{text}", ha="center", va="center", fontsize=8)


def _corner(ax: Axes, action: str) -> tuple[int, int]:
    """The top and left of an action's grid."""
    step = SIDE + 1 if action == "call" else 0
    return (step, 0) if is_tall(ax) else (0, step)


def _draw_grid(ax: Axes, action: str, heading: str) -> None:
    (top, left), lines = _corner(ax, action), np.arange(SIDE + 1)
    ax.add_artist(Rectangle((left, top), SIDE, SIDE, facecolor="#F2F2F2", zorder=0))
    ax.hlines(top + lines, left, left + SIDE, color="white", linewidth=0.8)
    ax.vlines(left + lines, top, top + SIDE, color="white", linewidth=0.8)
    ax.text(left, top - 0.25, heading, fontsize=11)
    lay_out_grid(ax, left + SIDE, top + SIDE, top=-0.8)
