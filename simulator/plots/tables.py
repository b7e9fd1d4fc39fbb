"""Equity tables: the grid of starting hands, equity by villains, and hand against hand."""

from __future__ import annotations

from math import ceil, isqrt
from typing import SupportsIndex

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from simulator.display.captions import shorten
from simulator.display.figures import percent, points
from simulator.plots import canvas
from simulator.plots.canvas import BLUE, GREY, ORANGE, SKY, axes, set_titles
from simulator.plots.captions import describe_method, game_of, with_board
from simulator.poker.errors import InputError, counted, listed, quote
from simulator.poker.ranges.starting_hands import grid_places
from simulator.poker.ranges.two_card.classes import game_classes
from simulator.poker.table_cells import villain_names

_LINE_COLOURS = (BLUE, "#D55E00", "#009E73", "#CC79A7", ORANGE, SKY, "black", GREY)  # Okabe–Ito
_MARKERS = "osD^vPX*"
_MOST_TICKS = 43
_MOST_BARS = 60
_TOO_CLOSE = "? Too close to the equity needed for this sample."


def plot_equity_table(
    frame: pd.DataFrame,
    ax: Axes | None = None,
    *,
    villains: SupportsIndex | str | None = None,
    title: str | None = None,
) -> Axes:
    """An `equity_table` as a heat map of the starting hands, or as bars if its rows are ranges.

    Of a series it draws the count `villains`, by default the first.

    Examples
    --------
    >>> from simulator import equity_table
    >>> plot_equity_table(equity_table("TT+,AK")).get_title("left")
    'Equity against 1 random hand preflop'
    """
    frame = _checked(frame)
    labels = frame["villains"].astype(str)
    chosen = labels.iloc[0] if villains is None else str(villains)
    if (rows := frame[labels == chosen]).empty:
        raise InputError(
            f"The table has no rows for villains={quote(villains)}: "
            f"choose {listed(labels.unique(), 'or')}."
        )
    names = villain_names(chosen)
    game, fair = game_of(frame), 1 / (len(names) + 1)
    if (places := grid_places(rows["hand"], game)) is None:
        ax = _draw_bars(rows, fair, ax)
    else:
        ax = _draw_grid(rows, game_classes(game), places, fair, ax)
    if labels.nunique() == 1 and "names" in frame.attrs:
        names = frame.attrs["names"][1:]
    if set(names) == {"random"}:
        against = counted(len(names), "random hand")
    else:
        against = shorten(" and ".join(shorten(name, 28) for name in names), 36)
    set_titles(ax, with_board(f"Equity against {against}", frame), describe_method(rows), title)
    return ax


def _draw_grid(
    rows: pd.DataFrame, names: list[str], places: list[int], fair: float, ax: Axes | None
) -> Axes:
    ax, side = axes(ax, 8.2, 7.8), isqrt(len(names))
    centre, centre_name = canvas.turning_point(rows, fair, "fair share")
    colours = canvas.equity_colours(rows["equity"], centre)
    marks = dict(zip(places, _marks(rows), strict=True))
    values = np.full(len(names), np.nan)
    values[places] = rows["equity"]
    image = np.asarray(colours.to_rgba(values))
    image[np.isnan(values)] = 1
    ax.pcolormesh(image.reshape(side, side, 4), edgecolor="white", linewidth=1)
    hands, decimals = dict(zip(places, rows["hand"], strict=True)), _decimals(rows)
    for place, name in enumerate(names):
        x, y, value = place % side + 0.5, place // side + 0.5, values[place]
        hand = hands.get(place, name)
        if place not in hands:
            ax.text(x, y, name, ha="center", va="center", color="#AAAAAA", size=8)
            continue
        ink, label = canvas.ink_on(image[place]), hand if len(hand) <= 4 else f"{name}*"
        figure = "blocked" if np.isnan(value) else points(value, decimals) + marks[place]
        ax.text(x, y - 0.17, label, ha="center", va="center", color=ink, size=9, weight="bold")
        size = 6.5 if np.isnan(value) else 8.5
        ax.text(x, y + 0.22, figure, ha="center", va="center", color=ink, size=size)
    key = "Equity in %. Suited hands lie above the diagonal, offsuit hands below."
    if any(len(hand) > 4 for hand in hands.values()):
        key += " * Some combos only."
    ax.set_xlabel(f"{key}\n{_TOO_CLOSE}" if any(marks.values()) else key)
    canvas.lay_out_grid(ax, side, side)
    canvas.add_colour_bar(ax, colours, centre, centre_name)
    return ax


def _draw_bars(rows: pd.DataFrame, fair: float, ax: Axes | None) -> Axes:
    centre, centre_name = canvas.turning_point(rows, fair, "fair share")
    key = f"Equity ({centre_name} {percent(centre, 1)})"
    if len(rows) > _MOST_BARS:
        ordered, half = rows.dropna(subset="equity").sort_values("equity")[::-1], _MOST_BARS // 2
        key += f"; the {half} best and the {half} worst of {len(rows):,} hands"
        rows = pd.concat([ordered[:half], ordered[half:][-half:]])
    ax, seats = axes(ax, 8, 2 + 0.3 * len(rows), percents="x"), range(len(rows))
    equities, decimals = rows["equity"], _decimals(rows)
    colours = np.asarray(canvas.equity_colours(equities, centre).to_rgba(equities.to_numpy()))
    bars = ax.barh(seats, equities.fillna(0), 0.7, color=colours, edgecolor=GREY, linewidth=0.5)
    labels = ["blocked" if np.isnan(value) else percent(value, decimals) for value in equities]
    labels = [label + mark for label, mark in zip(labels, _marks(rows), strict=True)]
    key += f"\n{_TOO_CLOSE}" if any(_marks(rows)) else ""
    ax.bar_label(bars, labels, padding=4, bbox={"facecolor": "white", "linewidth": 0, "pad": 1})
    ax.axvline(centre, color=GREY, linestyle=":", zorder=0)
    ax.set_yticks(seats, [shorten(hand) for hand in rows["hand"]], parse_math=False)
    ax.set(xlim=(0, 1), ylim=(len(rows) - 0.4, -0.6), xlabel=key)
    return ax


def plot_equity_by_villains(
    frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None
) -> Axes:
    """A line for each hand of a series. Of many hands, eight from best to worst are picked out.

    Examples
    --------
    >>> from simulator import equity_table
    >>> table = equity_table(["AA", "76s"], range(1, 4), trials=1e4, seed=1)
    >>> plot_equity_by_villains(table).get_xlabel()
    'Number of villains, each with a random hand'
    """
    frame = _checked(frame)
    names = [villain_names(label) for label in frame["villains"]]
    if any(set(villains) != {"random"} for villains in names):
        raise InputError("This plot needs counts of villains: use villains=range(1, 10).")
    lines = frame.assign(count=list(map(len, names))).pivot_table("equity", "hand", "count")
    counts = lines.columns.to_numpy()
    strength = (lines * (counts + 1)).mean(axis=1).sort_values(ascending=False)
    lines = lines.loc[strength.index]
    ax = axes(ax, 8, 5.4, percents="y")
    picked = np.arange(len(lines))
    if len(lines) > len(_MARKERS):
        # Evenly spaced in strength, not in rank, so that the lines stay apart.
        levels = np.linspace(strength.max(), strength.min(), len(_MARKERS))
        picked = np.unique(abs(strength.to_numpy()[:, None] - levels).argmin(0))
    for row, colour, marker in zip(picked, _LINE_COLOURS, _MARKERS, strict=False):
        label = shorten(lines.index[row])
        ax.plot(counts, lines.iloc[row], color=colour, marker=marker, markersize=5, label=label)
    if len(others := np.delete(lines.to_numpy(), picked, 0)):
        dot = "." if len(counts) == 1 else ""
        rest = ax.plot(counts, others.T, color="#CCCCCC", linewidth=0.5, marker=dot, zorder=1.8)
        rest[0].set_label(counted(len(others), "other hand"))
    ax.plot(counts, 1 / (counts + 1), "k:", marker="_", linewidth=2, label="Fair share")
    canvas.mark_equity_needed(ax, frame)
    ax.set(xticks=counts, xlabel="Number of villains, each with a random hand")
    ax.set(ylim=(0, None), ylabel="Equity (share of the pot)")
    ax.grid(axis="y", color="#EEEEEE")
    legend = ax.legend(loc="upper left", bbox_to_anchor=(1, 1), fontsize=9, frameon=False)
    for text in legend.get_texts():
        text.set_parse_math(False)
    set_titles(ax, with_board("Equity by number of villains", frame), describe_method(frame), title)
    return ax


def plot_matchups(frame: pd.DataFrame, ax: Axes | None = None, *, title: str | None = None) -> Axes:
    """Hand against hand, the strongest first.

    Takes a matrix of equities with the heroes in its index or its `hand` column and a column for
    each villain, as in results/preflop_matchups.csv; or heads-up `equity_table`s, concatenated.

    Examples
    --------
    >>> from simulator import equity_table
    >>> import pandas as pd
    >>> hands = ["AA", "AKs", "76s"]
    >>> tables = pd.concat(equity_table(hands, villain) for villain in hands)
    >>> [label.get_text() for label in plot_matchups(tables).get_yticklabels()]
    ['AA', 'AKs', '76s']
    """
    if "villains" in frame:
        frame = _checked(frame)
        if any(len(villain_names(label)) > 1 for label in frame["villains"].unique()):
            raise InputError("Matchups are heads-up: give each table one villain.")
        named = frame.assign(villains=[villain_names(label)[0] for label in frame["villains"]])
        matrix, method = named.pivot_table("equity", "hand", "villains"), describe_method(frame)
    else:
        matrix = frame.set_index("hand") if "hand" in frame else frame
        method = frame.attrs.get("method", "")
    if matrix.empty or not all(dtype.kind == "f" for dtype in matrix.dtypes):
        raise InputError("Matchups need a row per hand and a column of equities per villain.")
    values = matrix.to_numpy()
    rows, columns = np.argsort(-np.nanmean(values, 1)), np.argsort(np.nanmean(values, 0))
    centre, centre_name = canvas.turning_point(frame, 0.5, "fair share")
    ax, colours = axes(ax, 8.6, 8), canvas.equity_colours(values, centre)
    ordered = values[np.ix_(rows, columns)]
    ax.imshow(colours.to_rgba(ordered), aspect="auto", interpolation="nearest")
    for axis, hands in (ax.yaxis, matrix.index[rows]), (ax.xaxis, matrix.columns[columns]):
        ticks = range(0, len(hands), ceil(len(hands) / _MOST_TICKS))
        axis.set_ticks(ticks, [shorten(str(hands[n]), 16) for n in ticks], parse_math=False)
    ax.spines[:].set_visible(True)
    ax.tick_params(labelsize=8)
    ax.tick_params("x", labelrotation=90)
    ax.set(xlabel="Villain's hand, strongest first", ylabel="Hero's hand, strongest first")
    canvas.add_colour_bar(ax, colours, centre, centre_name)
    size = f"{len(rows)} × {len(columns)} matchups"
    heading = with_board("The hero's equity heads-up", frame)
    return set_titles(ax, heading, f"{method}; {size}".lstrip("; "), title)


def _checked(frame: pd.DataFrame) -> pd.DataFrame:
    """The table with its hands as text: from CSV, 22 may come back as a number."""
    needed = ("hand", "villains", "equity", "stderr", "exact")
    if missing := [column for column in needed if column not in frame]:
        raise InputError(f"This is not an equity table: it lacks {listed(missing)}.")
    if frame["equity"].isna().all():
        raise InputError("The table has no equities to draw.")
    return frame.assign(hand=frame["hand"].astype(str))


def _marks(rows: pd.DataFrame) -> list[str]:
    decisions = rows["decision"].tolist() if "decision" in rows else [""] * len(rows)
    return ["?" if str(decision) == "too close" else "" for decision in decisions]


def _decimals(rows: pd.DataFrame) -> int:
    return 0 if rows["stderr"].max() >= 0.01 else 1
