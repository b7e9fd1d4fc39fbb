import pytest

from simulator import equity_by_combo
from simulator.plots import plot_combos, plot_distributions
from tests.plots.drawn import check_combos, check_distributions, hand_at
from tests.plots.read_back import mean_equity, through_csv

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


def test_a_stripe_is_filled_to_its_weight():
    ax = plot_combos(equity_by_combo("AA,KK:0.03,AsQs,AdQd:0.5", "99", board="2c3c8h"))
    boxes = [path.get_extents() for path in ax.collections[0].get_paths()]
    heights = sorted((hand_at(box.x0, box.y0), round(box.height / 0.5, 6)) for box in boxes)
    assert heights == [*[("AA", 1)] * 6, ("AQs", 0.5), ("AQs", 1), *[("KK", 0.03)] * 6]
    marks = {hand_at(*t.get_position()): t.get_text() for t in ax.texts if "×" in t.get_text()}
    assert marks == {"KK": "×0.03", "AQs": "×0.75"}


def test_a_frame_from_csv_has_a_fair_share_only_if_every_player_is_in_it():
    frame = through_csv(equity_by_combo(HERO, [VILLAIN, "55"], board="Ks9h4h2c", player="all"))
    assert plot_combos(frame).child_axes[0].get_ylabel() == "Equity (fair share 33.3%)"
    hero = frame[frame["player"] == "hero"]
    label = plot_combos(hero).child_axes[0].get_ylabel()
    assert label == f"Equity (whole range {mean_equity(hero):.1%})"
    for part in hero, frame[frame["player"] != "hero"]:
        assert "Fair share" not in [line.get_label() for line in plot_distributions(part).lines]
