"""What a range is made of, what it holds on a board, and what each player ends with."""

from math import comb, isqrt

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.patches import Patch, Rectangle
from matplotlib.ticker import PercentFormatter

from simulator.plots.canvas import (
    BLUE,
    GREY,
    ORANGE,
    SKY,
    axes,
    describe_game,
    describe_spot,
    game_of,
    set_titles,
    shorten,
)
from simulator.poker.errors import counted
from simulator.poker.holdings import HEADINGS
from simulator.poker.ranges import Range
from simulator.poker.ranges.grid import class_shares, share_text
from simulator.poker.ranges.omaha_shapes import shape_rows
from simulator.poker.ranges.weights import write_weight

_KIND_COLOURS = {"made": BLUE, "pair": SKY, "draw": ORANGE, "Suits": BLUE, "Ranks": SKY}
_OUTCOME_COLOURS = (BLUE, SKY, ORANGE)


def plot_holdings(frame: pd.DataFrame, ax: Axes | None = None) -> Axes:
    """A bar for each holding in the frame of `range_holdings` that has any combos.

    >>> from simulator import range_holdings
    >>> plot_holdings(range_holdings("QQ+,AKs", "Qh7h2c")).get_title("left")
    'What QQ+,AKs holds on Qh7h2c'
    """
    held = frame[frame["combos"] > 0]
    ax = _draw_shares(held, held["holding"], ax)
    about, made = frame.attrs, frame[frame["kind"] == "made"]
    title = "What the range holds"
    if "hands" in about:
        title = f"What {shorten(about['hands'][0])} holds on {about['board']}"
    parts = [f"{counted(made['combos'].sum(), 'combo')} after card removal"] * (not made.empty)
    parts += ["high hands only"] * game_of(frame).hi_lo
    set_titles(ax, title, f"{describe_game(frame, *parts)}; groups overlap".lstrip("; "))
    return ax


def plot_categories(frame: pd.DataFrame, ax: Axes | None = None) -> Axes:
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
    headings = []
    for group in players:
        rows = group[::-1]  # each game has its own order, which the frame gives worst first
        many = f" (1 of {len(alike)})" if len(alike) > 1 and group is alike[0] else ""
        headings.append(len(names))
        names.append(f"{rows['player'].iloc[0]}: {shorten(str(rows['hand'].iloc[0]), 16)}{many}")
        names += list(rows["category"])
        places, start = range(headings[-1] + 1, len(names)), np.zeros(len(rows))
        parts = rows["win"], rows["tie"], rows["probability"] - rows["win"] - rows["tie"]
        for part, colour in zip(parts, _OUTCOME_COLOURS, strict=True):
            bars = ax.barh(places, part.clip(lower=0), 0.72, start, color=colour)
            start = start + part.to_numpy()
        ax.bar_label(bars, list(map(_percent, rows["probability"])), padding=3, fontsize=9)
    _lay_out_bars(ax, names, headings, held["probability"].max())
    ax.set_xlabel("Share of all deals")
    hi_lo = game_of(frame).hi_lo
    outcomes = ("Scoops", "Splits", "Loses") if hi_lo else ("Wins", "Ties", "Loses")
    keys = [Patch(color=c, label=name) for name, c in zip(outcomes, _OUTCOME_COLOURS, strict=True)]
    ax.legend(handles=keys, loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize=9)
    first = frame.to_dict("records")[0]
    method = "exact" if first["exact"] else f"{first['trials']:,} trials, seed {first['seed']}"
    what = "Each player's high hand" if hi_lo else "What each player ends with"
    subtitle = f"{what}; {describe_game(frame, method)}"
    set_titles(ax, describe_spot(frame) or "Hands at showdown", subtitle)
    return ax


def plot_range(
    hands: "pd.DataFrame | Range | str", ax: Axes | None = None, *, game: str | None = None
) -> Axes:
    """A range on the grid of starting hands; or, in Omaha, its shares by suits and by pairs.

    `hands` is a range, its text, or a frame with the columns `combo` and `weight`. `game` is that
    of the range or the frame, or else hold'em.

    >>> plot_range("QQ+,AKs:0.5").get_title("left")
    'QQ+,AKs:0.5'
    """
    if isinstance(hands, pd.DataFrame):
        game = game or hands.attrs.get("game")
        hands = hands[["combo", "weight"]].to_csv(index=False)
    if game or not isinstance(hands, Range):
        hands = Range(hands, game=game or "holdem")
    rules = hands._game
    ax = _draw_cells(hands, ax) if rules.hole_cards == 2 else _draw_shapes(hands, ax)
    size = f"{counted(len(hands), 'combo')}, weight {write_weight(hands.total_weight)}"
    share = hands.total_weight / comb(len(rules.deck), rules.hole_cards)
    set_titles(
        ax, shorten(str(hands), 48), f"{rules.title}, {size}, {_percent(share)} of all hands"
    )
    return ax


def _draw_cells(hands: Range, ax: Axes | None) -> Axes:
    shares = class_shares(hands._masks, hands._weights, hands._game)
    ax, side = axes(ax, 6.8, 7.5), isqrt(len(shares))
    for index, (name, share) in enumerate(shares.items()):
        row, column = divmod(index, side)
        ax.add_patch(Rectangle((column, row), 1, 1, facecolor="#F2F2F2"))
        ax.add_patch(Rectangle((column, row + 1 - share), 1, share, facecolor=SKY))
        text = name + (f"\n{share_text(share)}" if 0 < share < 1 else "")
        ink = "black" if share else GREY
        ax.text(column + 0.5, row + 0.5, text, ha="center", va="center", fontsize=9, color=ink)
    for lines in ax.hlines, ax.vlines:
        lines(range(side + 1), 0, side, color="white", linewidth=1.5)
    ax.set(xlim=(0, side), ylim=(side, 0), aspect="equal", xticks=[], yticks=[])
    ax.set_xlabel("Suited hands lie above the diagonal. A cell is filled to its weight.")
    ax.spines[:].set_visible(False)
    return ax


def _draw_shapes(hands: Range, ax: Axes | None) -> Axes:
    frame = pd.DataFrame(shape_rows(hands._masks, hands._weights))
    return _draw_shares(frame, frame["shape"], ax)


def _draw_shares(held: pd.DataFrame, labels: "pd.Series[str]", ax: Axes | None) -> Axes:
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
        figures = [f"{_percent(share)} ({combos:,})" for share, combos in pairs]
        ax.bar_label(bars, figures, padding=3, fontsize=9)
    _lay_out_bars(ax, names, headings, held["share"].max())
    ax.set_xlabel("Share of the range by weight (combos in brackets)")
    return ax


def _lay_out_bars(ax: Axes, names: list[str], headings: list[int], longest: float) -> None:
    ax.set_yticks(range(len(names)), names, parse_math=False, fontsize=9)
    for heading in headings:
        ax.get_yticklabels()[heading].set(fontweight="bold", fontsize=10)
    ax.tick_params(axis="y", length=0)
    ax.set(xlim=(0, 1.2 * longest), ylim=(len(names) - 0.3, -0.6))
    ax.set_xticks([tick for tick in ax.get_xticks() if tick <= min(1.2 * longest, 1.001)])
    ax.xaxis.set_major_formatter(PercentFormatter(1))
    ax.spines[["top", "right"]].set_visible(False)


def _percent(share: float) -> str:
    """Never rounded to none or to all."""
    if 0 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= share < 1 - 1e-12 else f"{share:.1%}"
