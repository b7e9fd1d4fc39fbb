"""What a range is made of: its grid, its shapes in Omaha, and what it holds on a board."""

from __future__ import annotations

from math import comb, isqrt

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from simulator.display.captions import describe_size, shorten
from simulator.display.figures import percent
from simulator.display.shown_holdings import as_shown
from simulator.plots import canvas
from simulator.plots.bars import draw_shares, lay_out_bars
from simulator.plots.captions import describe_game, describe_method, describe_spot, game_of
from simulator.poker.errors import InputError, counted
from simulator.poker.holdings.names import HEADINGS, shown_name
from simulator.poker.ranges import Range
from simulator.poker.ranges.omaha.shapes import shape_rows
from simulator.poker.ranges.range import combos_in, rules_of
from simulator.poker.ranges.starting_hands import class_shares


def plot_range(
    hands: pd.DataFrame | Range | str,
    ax: Axes | None = None,
    *,
    game: str | None = None,
    title: str | None = None,
) -> Axes:
    """A range on the grid of starting hands; or, in Omaha, its shares by suits and by pairs.

    `hands` is a range, its text, or a frame with the columns `combo` and `weight`. `game` is that
    of the range or the frame, or else hold'em.

    >>> plot_range("QQ+,AKs:0.5").get_title("left")
    'QQ+,AKs:0.5'
    """
    if isinstance(hands, pd.DataFrame):
        game = game or game_of(hands).name
        hands = hands[["combo", "weight"]].to_csv(index=False)
    if game or not isinstance(hands, Range):
        hands = Range(hands, game=game or "holdem")
    rules = rules_of(hands)
    if rules.hole_cards == 2:
        ax = _draw_cells(hands, ax)
    else:
        shapes = pd.DataFrame(shape_rows(*combos_in(hands)))
        ax = draw_shares(shapes, shapes["shape"], ax)
    share = hands.total_weight / comb(len(rules.deck), rules.hole_cards)
    subtitle = f"{rules.title}, {describe_size(hands)}, {percent(share, 1)} of all hands"
    return canvas.set_titles(ax, shorten(hands.name or str(hands), 48), subtitle, title)


def _draw_cells(hands: Range, ax: Axes | None) -> Axes:
    shares = class_shares(hands)
    ax, side = canvas.axes(ax, 6.8, 7.5), isqrt(len(shares))
    for index, (name, share) in enumerate(shares.items()):
        row, column = divmod(index, side)
        ax.add_patch(Rectangle((column, row), 1, 1, facecolor="#F2F2F2"))
        ax.add_patch(Rectangle((column, row + 1 - share), 1, share, facecolor=canvas.SKY))
        text = name + (f"\n{percent(share, 0)}" if 0 < share < 1 else "")
        ink = "black" if share else canvas.GREY
        ax.text(column + 0.5, row + 0.5, text, ha="center", va="center", fontsize=9, color=ink)
    for lines in ax.hlines, ax.vlines:
        lines(range(side + 1), 0, side, color="white", linewidth=1.5)
    canvas.lay_out_grid(ax, side, side)
    ax.set_xlabel("Suited hands lie above the diagonal. A cell is filled to its weight.")
    return ax


def plot_holdings(frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None) -> Axes:
    """A bar for each holding in the frame of `range_holdings` that has any combos.

    Each made hand is drawn once, as filters name it. A frame that was read from a file, cut or
    sorted is drawn with its own rows.

    >>> from simulator import range_holdings
    >>> plot_holdings(range_holdings("QQ+,AKs", "Qh7h2c")).get_title("left")
    'What QQ+,AKs holds on Qh7h2c'
    """
    if "holding" not in frame:
        raise InputError("This plot needs the totals of range_holdings, not its rows by combo.")
    held = as_shown(frame).query("combos > 0")
    ax = draw_shares(held.assign(combos=held["combos"].round(1)), held["holding"], ax)
    about, made = frame.attrs, frame[frame["kind"] == "made"]
    usual = "What the range holds"
    if "hands" in about:
        where = f"holds on {about['board']}" if about["board"] else "flops"
        usual = f"What {shorten(about.get('names', about['hands'])[0])} {where}"
    combos = counted(round(made["combos"].sum()), "combo")
    parts = [] if made.empty else [f"{combos} after card removal"]
    overlap = "draws overlap" if "rung" in set(held["kind"]) else "groups overlap"
    canvas.set_titles(ax, usual, f"{describe_game(frame, *parts)}; {overlap}".lstrip("; "), title)
    return ax


def plot_equity_by_holding(
    frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None
) -> Axes:
    """A bar for each row of `equity_by_holding`: as long as it is likely, coloured by the equity.

    >>> from simulator import equity_by_holding
    >>> plot_equity_by_holding(equity_by_holding("AhKh", "QQ,AQ", "Qh7h2c")).get_title("left")
    'AhKh against QQ,AQ on Qh7h2c'
    """
    held = as_shown(frame).query("probability > 0")
    ax = canvas.axes(ax, 8.5, 1.8 + 0.28 * (len(held) + held["kind"].nunique()))
    hands = held[held["kind"] == "rung"]
    now = float(hands["probability"] @ hands["equity"])
    colours = canvas.equity_colours(held["equity"], now)
    kinds = {HEADINGS[str(kind)]: rows for kind, rows in held.groupby("kind", sort=False)}
    groups = {heading: map(shown_name, rows["holding"]) for heading, rows in kinds.items()}
    layout = lay_out_bars(ax, groups, 1.3 * held["probability"].max())
    is_narrow = canvas.is_tall(ax)
    for places, rows in zip(layout, kinds.values(), strict=True):
        shades = np.asarray(colours.to_rgba(rows["equity"].to_numpy()))
        bars = ax.barh(places, rows["probability"], 0.72, color=shades, ec=canvas.GREY, lw=0.5)
        labels = [
            f"equity {percent(equity, 0)}" + ("" if is_narrow else _describe_combos(combos, weight))
            for equity, combos, weight in rows[["equity", "combos", "weight"]].itertuples(False)
        ]
        ax.bar_label(bars, labels, padding=4, fontsize=9)
    ax.set_xlabel(f"How often {frame['player'].iloc[0]} has it, and the hero's equity then")
    canvas.add_colour_bar(ax, colours, now, "in all")
    canvas.set_titles(ax, describe_spot(frame) or "Equity by holding", describe_method(held), title)
    return ax


def _describe_combos(combos: int, weight: float) -> str:
    """Light combos make a short bar, however many they are."""
    count = counted(combos, "combo")
    return f" ({count})" if weight == combos else f" ({count}, weight {weight:,.1f})"
