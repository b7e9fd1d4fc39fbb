"""The shoves and the calls, on two grids of starting hands side by side."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.patches import Rectangle

from simulator.display import shoves as words
from simulator.display.figures import percent
from simulator.plots.canvas import GREY, ORANGE, SKY, axes, lay_out_grid, set_titles
from simulator.poker.errors import InputError
from simulator.poker.ranges.two_card.classes import CLASS_NAMES, SIDE

_SIZE = 14.5, 8.9
_GAP = 0.6
_LEFT = {"shove": 0, "call": SIDE + _GAP}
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
            _draw_cell(ax, action, row["hand"], text, height=row[action])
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
    _draw_tournament(ax, words.describe_tournament(about))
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
            _draw_cell(ax, action, str(hand), text, strength=played.mean())
        _draw_grid(ax, action, heading)
    ax.set_xlabel("A cell has the stacks, in big blinds, at which it plays at least half the time.")
    questions = frame.drop_duplicates("depth").to_dict("records")
    default = f"Shove or fold with {frame['depth'].min():g} to {frame['depth'].max():g} big blinds"
    subtitle = _shared(
        map(_describe_game, questions), "The stakes or the method vary with the stack"
    )
    fields = map(words.describe_tournament, questions)
    _draw_tournament(ax, _shared(fields, "The payouts or the other stacks vary with the stack"))
    set_titles(ax, default, subtitle, title)
    return ax


def _describe_game(row: Mapping[Any, Any]) -> str:
    return f"{words.describe_solving(row)}, {words.describe_stakes(row)}"


def _shared(texts: Iterable[str], otherwise: str) -> str:
    first, *different = set(texts)
    return otherwise if different else first


def _draw_tournament(ax: Axes, text: str) -> None:
    """A second line under the title, above the grids' headings."""
    if text:
        ax.text(0, -1, f"{text}. Stacks are valued by ICM.", color=GREY, fontsize=9)
        ax.set_ylim(SIDE, -1.25)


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


def _draw_cell(
    ax: Axes, action: str, hand: str, text: str, *, height: float = 1, strength: float = 1
) -> None:
    row, column = divmod(CLASS_NAMES.index(hand), SIDE)
    left, colour = _LEFT[action] + column, to_rgba(_COLOURS[action], strength)
    ax.add_artist(Rectangle((left, row + 1 - height), 1, height, facecolor=colour))
    ax.text(left + 0.5, row + 0.5, f"{hand}\n{text}", ha="center", va="center", fontsize=8)


def _draw_grid(ax: Axes, action: str, heading: str) -> None:
    left = _LEFT[action]
    ax.add_artist(Rectangle((left, 0), SIDE, SIDE, facecolor="#F2F2F2", zorder=0))
    ax.hlines(range(SIDE + 1), left, left + SIDE, color="white", linewidth=1.5)
    ax.vlines([left + line for line in range(SIDE + 1)], 0, SIDE, color="white", linewidth=1.5)
    ax.text(left, -0.2, heading, fontsize=11)
    lay_out_grid(ax, 2 * SIDE + _GAP, SIDE, top=-0.8)
