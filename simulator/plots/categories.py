"""The kinds of hand that each player ends with."""

from __future__ import annotations

import pandas as pd
from matplotlib.axes import Axes

from simulator.display.captions import shorten
from simulator.plots.bars import add_outcome_key, lay_out_bars, stack_outcomes
from simulator.plots.canvas import axes, set_titles
from simulator.plots.captions import (
    describe_game,
    describe_spot,
    describe_trials,
    game_of,
    hand_names,
)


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
        often, wins, ties = (rows[name].to_numpy() for name in ("probability", "win", "tie"))
        stack_outcomes(ax, headings[-1] + 1, often, wins, ties, decimals=1)
    lay_out_bars(ax, names, headings, held["probability"].max())
    ax.set_xlabel("Share of all deals")
    hi_lo = game_of(frame).hi_lo
    add_outcome_key(ax, hi_lo=hi_lo)
    first = frame.to_dict("records")[0]
    method = describe_trials(first["trials"], first["seed"], exact=first["exact"])
    what = "Each player's high hand" if hi_lo else "What each player ends with"
    subtitle = f"{what}; {describe_game(frame, method)}"
    set_titles(ax, describe_spot(frame) or "Hands at showdown", subtitle, title)
    return ax
