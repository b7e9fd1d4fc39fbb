import pytest

from simulator import convergence, simulate
from simulator.plots import plot_convergence, plot_equity
from tests.plots.drawn import check_intervals
from tests.plots.read_back import agrees, labels, rows_of, through_csv


@pytest.mark.parametrize(
    "method", [{"exact": True}, {"trials": 20_000, "seed": 1}], ids=["exact", "sampled"]
)
def test_each_bar_is_its_players_wins_and_then_split_pots(method):
    frame = simulate("AsKs", ["AdKc", "QdQc"], board="2s7s9d", **method).to_frame()
    ax = plot_equity(frame)
    wins, splits = ax.containers[:2]
    assert labels(ax) == ["hero: AsKs", "villain 1: AdKc", "villain 2: QdQc"]
    assert rows_of(wins) == rows_of(splits) == list(ax.get_yticks())
    assert frame["tie_equity"].any()
    assert [bar.get_width() for bar in wins] == pytest.approx(list(frame["win"]))
    assert [bar.get_x() for bar in splits] == pytest.approx(list(frame["win"]))
    assert [bar.get_x() + bar.get_width() for bar in splits] == pytest.approx(list(frame["equity"]))
    figures = {text.get_position()[1]: text.get_text() for text in ax.texts[:3]}
    assert all(agrees(figures[seat], equity) for seat, equity in enumerate(frame["equity"]))
    check_intervals(ax, frame, "equity", "stderr")


def test_the_fair_share_and_the_equity_needed_are_marked():
    frame = simulate("AsKs", ["AdKc", "QdQc"], board="2s7s9d").to_frame()
    ax = plot_equity(frame.assign(equity_needed=0.25))
    assert ax.lines[0].get_xdata() == pytest.approx([1 / 3, 1 / 3])
    assert ax.collections[0].get_segments()[0][:, 0] == pytest.approx([0.25, 0.25])


@pytest.mark.parametrize("trials", [50, 5000])
def test_the_line_and_band_are_the_frame_even_from_csv(trials):
    frame = convergence("AsKs", 2, trials=trials, seed=1)
    assert plot_convergence(frame).get_title("left") == "AsKs against 2 random hands preflop"
    ax = plot_convergence(through_csv(frame))
    assert list(ax.lines[0].get_ydata()) == pytest.approx(frame["equity"].tolist())
    band = ax.collections[0].get_paths()[0].vertices[:, 1]
    assert (band.min(), band.max()) == pytest.approx((frame["low"].min(), frame["high"].max()))
