import pytest
from matplotlib.figure import Figure

from simulator import range_holdings
from simulator.plots import plot_holdings
from tests.plots.reading import labels, through_csv


def test_a_bar_for_each_holding_even_from_csv():
    frame = range_holdings("QQ+,AKs:0.5", "Qh7h2c")
    held, ax = frame[frame["combos"] > 0], Figure().add_subplot()
    assert plot_holdings(through_csv(frame), ax) is ax
    names = [labels(ax)[round(bar.get_center()[1])] for bar in ax.patches]
    assert names == held["holding"].tolist()
    assert [bar.get_width() for bar in ax.patches] == pytest.approx(held["share"].tolist())
