"""Checks that axes show the values of a frame, for the tests of both plots and commands."""

from collections import defaultdict

import numpy as np
import pytest
from matplotlib.collections import QuadMesh
from matplotlib.container import BarContainer

from tests.plots.read_back import agrees, error_bars, labels, mean_equity, rows_of

RANKS = "AKQJT98765432"
Z_95 = 1.959964


def hand_at(x, y):
    """The starting hand at a point of the grid, where suited hands lie above the diagonal."""
    row, column = int(y), int(x)
    high, low = sorted([row, column])
    return RANKS[high] + RANKS[low] + ("" if row == column else "s" if row < column else "o")


def check_combos(ax, frame):
    own = frame[frame["player"] == frame["player"].iloc[0]].dropna(subset="equity")
    # A stripe holds only a colour, which the reader looks up on the colour bar.
    bar = ax.child_axes[0]
    (scale,) = (each for each in bar.collections if isinstance(each, QuadMesh))
    (patches,), stripes, figures = ax.collections, defaultdict(list), {}
    corners = [tuple(path.vertices[0]) for path in patches.get_paths()]
    for corner, colour in sorted(zip(corners, patches.get_facecolors().tolist(), strict=True)):
        stripes[hand_at(*corner)].append(colour)
    for text in ax.texts:
        if text.get_text().endswith("%") and text.get_transform() == ax.transData:
            hand, figure = text.get_text().split()
            assert hand == hand_at(*text.get_position())
            figures[hand] = figure
    assert set(stripes) == set(figures) == set(own["hand"])
    assert scale.norm.vmin - 1e-9 <= own["equity"].min()
    assert scale.norm.vmax + 1e-9 >= own["equity"].max()
    for hand, rows in own.groupby("hand"):
        assert agrees(figures[hand], mean_equity(rows))
        # Written to CSV and read back, an equity on the edge of a shade may cross it.
        lower, upper = (scale.to_rgba(np.sort(rows["equity"]) + step) for step in (-1e-9, 1e-9))
        assert len(stripes[hand]) == len(rows)
        assert ((stripes[hand] == lower).all(1) | (stripes[hand] == upper).all(1)).all()


def check_distributions(ax, frame):
    curves = {line.get_label().partition(":")[0]: line for line in ax.lines}
    for player, rows in frame.dropna(subset="equity").groupby("player"):
        curve = curves[player]
        edges, heights = curve.get_data()
        assert curve.get_drawstyle() == "steps-pre"  # each height holds back to the edge before it
        assert [edges[0], edges[-1]] == pytest.approx([0, 1])
        assert heights[1:] == pytest.approx(np.sort(rows["equity"]))
        # Combos of equal equity may come in any order, so compare where the curve rises.
        rises = np.diff(heights[1:], append=np.inf) > 1e-9
        shares = rows.sort_values("equity")["probability"].cumsum() / rows["probability"].sum()
        assert edges[1:][rises] == pytest.approx(shares[rises].to_numpy())
        assert agrees(curve.get_label().split()[-3], mean_equity(rows))


def check_next_card(ax, frame):
    ranks = [label.get_text() for label in ax.get_xticklabels()]
    suits = ["shdc"["♠♥♦♣".index(symbol)] for symbol in labels(ax)]

    def card_at(x, y):
        return ranks[round(x)] + suits[round(y)]

    equities = dict(zip(frame["card"], frame["equity"], strict=True))
    shaded = np.ma.ndenumerate(ax.collections[0].get_array())
    assert {card_at(x, y): value for (y, x), value in shaded} == pytest.approx(equities)
    cells = [text for text in ax.texts if text.get_transform() == ax.transData]
    figures = {card_at(*text.get_position()): text.get_text() for text in cells}
    assert {card for card, figure in figures.items() if figure != "×"} == set(equities)
    assert all(agrees(figures[card], equity) for card, equity in equities.items())
    assert {card_at(*box.get_center()) for box in ax.patches} == set(frame["card"][frame["out"]])
    now, best, worst = (
        part.split()[-1] for part in ax.texts[-1].get_text().split(";")[0].split(",")
    )
    assert agrees(now, mean_equity(frame))
    assert equities[best] == pytest.approx(frame["equity"].max())
    assert equities[worst] == pytest.approx(frame["equity"].min())


def check_all_in_ev(ax, frame):
    (bars,) = (each for each in ax.containers if isinstance(each, BarContainer))
    assert rows_of(bars) == list(ax.get_yticks())
    assert [bar.get_width() for bar in bars] == pytest.approx(list(frame["ev"]))
    figures = [float(text.get_text()) for text in ax.texts[: len(frame)]]
    assert figures == pytest.approx(list(frame["ev"]), abs=0.005)
    for label, row in zip(labels(ax), frame.itertuples(), strict=True):
        assert label.startswith(f"{row.player}: ")
        assert label.endswith(f"\nstack {row.stack:g}")
    check_intervals(ax, frame, "ev", "ev_stderr")


def check_intervals(ax, frame, value, stderr):
    """No error bars if exact; else the normal interval, which holds for samples this large."""
    if frame["exact"].all():
        assert all(isinstance(each, BarContainer) for each in ax.containers)
    else:
        margins = error_bars(ax) - frame[[value]].to_numpy()
        assert margins == pytest.approx(np.outer(frame[stderr], [-Z_95, Z_95]))
