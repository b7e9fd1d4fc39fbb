import pytest
from matplotlib.figure import Figure

from simulator import range_holdings
from simulator.analysis.holding_equities import equity_by_holding
from simulator.plots import plot_holdings
from simulator.plots.ranges import plot_equity_by_holding
from tests.plots.read_back import labels, through_csv


def test_a_bar_for_each_holding_even_from_csv():
    frame = range_holdings("QQ+,AKs:0.5", "Qh7h2c")
    held, ax = frame[frame["combos"] > 0], Figure().add_subplot()
    assert plot_holdings(through_csv(frame), ax) is ax
    names = [labels(ax)[round(bar.get_center()[1])] for bar in ax.patches]
    assert names == held["holding"].tolist()
    assert [bar.get_width() for bar in ax.patches] == pytest.approx(held["share"].tolist())


def test_each_hand_is_drawn_once_unless_the_frame_was_cut():
    frame = range_holdings("AA,AQs,QJs", "Ks7d7c")
    assert labels(plot_holdings(frame))[:4] == ["Hands", "Overpair", "Ace high", "Below ace high"]
    assert labels(plot_holdings(frame[frame["kind"] == "made"]))[1:] == ["Two pair", "One pair"]
    assert "Ace high" in labels(plot_equity_by_holding(equity_by_holding("22", "AQ", "Ks7d7c")))


def test_a_bar_is_as_long_as_its_holding_is_likely():
    frame = equity_by_holding("AhKh", "QQ,77,AQ,JTs", "Qh7h2c")
    ax = plot_equity_by_holding(through_csv(frame), title="$x$")
    assert [bar.get_width() for bar in ax.patches] == pytest.approx(list(frame["probability"]))
    assert ax.texts[0].get_text() == f"equity {frame['equity'][0]:.0%} (6 combos)"
    assert ax.get_title("left") == "$x$"
