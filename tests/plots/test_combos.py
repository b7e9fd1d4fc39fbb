import pytest

from simulator import equity_by_combo
from simulator.plots import plot_combos, plot_distributions
from tests.plots.drawn import check_combos, check_distributions

# Unequal weights within a class tell a weighted mean from a plain one.
HERO, VILLAIN = "TT+,AhQh:0.1,AsQs,AdQd,KQo:0.5,76s", "99,AKs:0.25,JTs"
each_method = pytest.mark.parametrize(
    "method", [{"exact": True}, {"trials": 20_000, "seed": 1}], ids=["exact", "sampled"]
)


@each_method
@pytest.mark.parametrize("player", ["hero", "villain1", "all"])
def test_each_cell_shows_the_combos_of_the_first_player(method, player):
    frame = equity_by_combo(HERO, VILLAIN, board="Ks9h4h", player=player, **method)
    check_combos(plot_combos(frame), frame)


@each_method
def test_each_combo_is_a_step_as_wide_as_its_chance(method):
    frame = equity_by_combo(HERO, [VILLAIN, "55,A4s"], board="Ks9h4h", player="all", **method)
    ax = plot_distributions(frame)
    check_distributions(ax, frame)
    *curves, fair = ax.lines
    assert len(curves) == 3
    assert fair.get_ydata() == pytest.approx([1 / 3, 1 / 3])
