import io

import pandas as pd
import pytest
from matplotlib.figure import Figure

from simulator import Range, range_holdings, simulate
from simulator.plots import plot_categories, plot_holdings, plot_range


def read_back(frame):
    return pd.read_csv(io.StringIO(frame.to_csv(index=False)))


def labels(ax):
    return [label.get_text() for label in ax.get_yticklabels()]


def test_a_bar_for_each_holding_even_from_csv():
    frame = range_holdings("QQ+,AKs:0.5", "Qh7h2c")
    held, ax = frame[frame["combos"] > 0], Figure().add_subplot()
    assert plot_holdings(read_back(frame), ax) is ax
    names = [labels(ax)[round(bar.get_center()[1])] for bar in ax.patches]
    assert names == held["holding"].tolist()
    assert [bar.get_width() for bar in ax.patches] == pytest.approx(held["share"].tolist())


def test_each_players_bars_add_up_to_all_deals():
    ax = plot_categories(read_back(simulate("22", "33", trials=1000, seed=1).categories()))
    assert sum(bar.get_width() for bar in ax.patches) == pytest.approx(2)
    assert {"hero: 22", "villain 1: 33"} < set(labels(ax))


def test_random_villains_are_drawn_once():
    ax = plot_categories(simulate("AsKs", 8, trials=1000, seed=1).categories())
    assert [name for name in labels(ax) if "villain" in name] == ["villain 1: random (1 of 8)"]


def test_cells_are_filled_to_their_weight():
    frame = pd.DataFrame(list(Range("AA,AKs:0.25")), columns=["combo", "weight"])
    ax = plot_range(read_back(frame))
    assert [cell.get_height() for cell in ax.patches[1::2]] == [1, 0.25, *[0] * 167]
    assert ax.get_title("left") == "AA,AKs:0.25"
