import pytest

from simulator import all_in_ev
from simulator.plots import plot_all_in_ev
from tests.plots.drawn import check_all_in_ev


@pytest.mark.parametrize(
    "method", [{"exact": True}, {"trials": 20_000, "seed": 1}], ids=["exact", "sampled"]
)
def test_each_bar_is_its_players_ev(method):
    frame = all_in_ev("AsKs", ["QdQc", "JhTh"], board="2s7s9d", stacks=[20, 50, 99], **method)
    ax = plot_all_in_ev(frame)
    check_all_in_ev(ax, frame)
    signs = {(bar.get_width() > 0, bar.get_facecolor()) for bar in ax.patches}
    assert len(signs) == len({colour for _, colour in signs}) == 2
