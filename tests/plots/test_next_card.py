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


def test_cards_that_hurt_a_favourite_are_orange():
    frame = equity_by_next_card("AsAd", "KK,QJs", board="Ts9s2d")
    ax = plot_next_card(frame)
    red, _, blue, _ = ax.collections[0].to_rgba(frame["equity"].to_numpy()).T
    clear = frame["change"].abs() > 0.01
    assert ((frame["change"] < -0.01) & (frame["equity"] > 0.5)).any()
    assert list((red > blue)[clear]) == list(frame["change"][clear] < 0)
    assert ax.child_axes[0].get_ylabel().startswith("Equity (now ")
