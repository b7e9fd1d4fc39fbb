import pytest

from simulator import equity_by_next_card
from simulator.plots import plot_next_card
from tests.plots.drawn import check_next_card


@pytest.mark.parametrize(
    "options",
    [{}, {"trials": 20_000, "seed": 1}, {"game": "shortdeck"}],
    ids=["exact", "sampled", "short deck"],
)
def test_each_card_shows_its_equity_and_each_out_is_framed(options):
    frame = equity_by_next_card("AsKs", "QdQc", board="6s7s9d", **options)
    assert frame["out"].any()
    check_next_card(plot_next_card(frame), frame)
