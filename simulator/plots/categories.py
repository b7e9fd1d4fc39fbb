"""The kinds of hand that each player ends with."""

from __future__ import annotations

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.patches import Patch

from simulator.display.captions import shorten
from simulator.display.figures import percent
from simulator.plots.bars import lay_out_bars
from simulator.plots.canvas import BLUE, ORANGE, SKY, axes, set_titles
from simulator.plots.captions import (
    describe_game,
    describe_spot,
    describe_trials,
    game_of,
    hand_names,
)

_OUTCOME_COLOURS = (BLUE, SKY, ORANGE)


def plot_categories(
    frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None
) -> Axes:
    """For each player in `EquityResult.categories()`, a bar per kind of hand, split by outcome.

    >>> from simulator import simulate
    >>> plot_categories(simulate("AhKh", "QsQd", board="Jh7h2c").categories()).get_xlabel()
    'Share of all deals'
    """
    held = frame[frame["probability"] > 0]
    players = [rows for _, rows in held.groupby("player", sort=False)]
    # Random villains all have the same chances, so the first stands for the rest.
    alike = [rows for rows in players[1:] if rows["hand"].iloc[0] == "random"]
    players = [rows for rows in players if not any(rows is other for other in alike[1:])]
    ax = axes(ax, 9, 1.6 + 0.24 * sum(len(rows) + 1 for rows in players))
    names: list[str] = []
    headings, hands = [], hand_names(frame)
    for group in players:
        rows = group[::-1]  # each game has its own order, which the frame gives worst first
        many = f" (1 of {len(alike)})" if len(alike) > 1 and group is alike[0] else ""
        headings.append(len(names))
        player = rows["player"].iloc[0]
        names.append(f"{player}: {shorten(hands[player], 16)}{many}")
        names += list(rows["category"])
        places, start = range(headings[-1] + 1, len(names)), np.zeros(len(rows))
        parts = rows["win"], rows["tie"], rows["probability"] - rows["win"] - rows["tie"]
        for part, colour in zip(parts, _OUTCOME_COLOURS, strict=True):
            bars = ax.barh(places, part.clip(lower=0), 0.72, start, color=colour)
            start = start + part.to_numpy()
        ax.bar_label(
            bars, [percent(share, 1) for share in rows["probability"]], padding=3, fontsize=9
        )
    lay_out_bars(ax, names, headings, held["probability"].max())
    ax.set_xlabel("Share of all deals")
    hi_lo = game_of(frame).hi_lo
    outcomes = ("Scoops", "Splits", "Loses") if hi_lo else ("Wins", "Ties", "Loses")
    keys = [Patch(color=c, label=name) for name, c in zip(outcomes, _OUTCOME_COLOURS, strict=True)]
    ax.legend(handles=keys, loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize=9)
    first = frame.to_dict("records")[0]
    method = describe_trials(first["trials"], first["seed"], exact=first["exact"])
    what = "Each player's high hand" if hi_lo else "What each player ends with"
    subtitle = f"{what}; {describe_game(frame, method)}"
    set_titles(ax, describe_spot(frame) or "Hands at showdown", subtitle, title)
    return ax
