import pytest

from simulator import simulate
from simulator.plots import plot_categories
from tests.plots.read_back import labels, through_csv


def test_each_players_bars_add_up_to_all_deals():
    ax = plot_categories(through_csv(simulate("22", "33", trials=1000, seed=1).categories()))
    assert sum(bar.get_width() for bar in ax.patches) == pytest.approx(2)
    assert {"hero: 22", "villain 1: 33"} < set(labels(ax))


def test_random_villains_are_drawn_once():
    ax = plot_categories(simulate("AsKs", 8, trials=1000, seed=1).categories())
    assert [name for name in labels(ax) if "villain" in name] == ["villain 1: random (1 of 8)"]
