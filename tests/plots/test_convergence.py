import pytest

from simulator import convergence
from simulator.plots import plot_convergence
from tests.plots.reading import through_csv


@pytest.mark.parametrize("trials", [50, 5000])
def test_the_line_and_band_are_the_frame_even_from_csv(trials):
    frame = convergence("AsKs", 2, trials=trials, seed=1)
    assert plot_convergence(frame).get_title("left") == "AsKs against 2 random hands preflop"
    ax = plot_convergence(through_csv(frame))
    assert list(ax.lines[0].get_ydata()) == pytest.approx(frame["equity"].tolist())
    band = ax.collections[0].get_paths()[0].vertices[:, 1]
    assert (band.min(), band.max()) == pytest.approx((frame["low"].min(), frame["high"].max()))
