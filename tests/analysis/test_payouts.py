import logging

import numpy as np
import pytest

from simulator import InputError, all_in_ev, icm, icm_table, push_fold
from simulator.cli import run
from simulator.plots import plot_all_in_ev, plot_icm

STACKS, POINTS = [40, 25, 10], [2, 0, -1]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (["65%", "35\u202f%", "0"], [65, 35]),
        (["33.334%", "33.333%", "33.333%"], [33.334, 33.333, 33.333]),
        (["$1,500.50", "$1k", "300"], [1500.5, 1000, 300]),
        (["1 500 €", "€ 300"], [1500, 300]),
        (["+$5", "$-1", "-$4"], [5, -1, -4]),
        (["2", "0", "\u22121"], POINTS),
    ],
)
def test_spellings(written, meant):
    assert icm_table(STACKS, written).attrs["payouts"] == meant


@pytest.mark.parametrize(
    ("payouts", "cause"),
    [
        (["$500", "35%"], "mix units"),
        (["65%", "35"], "mix units"),
        (["$500", "€300"], "mix units"),
        (["$5%"], "plain number"),
        (["70%", "40%"], "110%"),
        (["€1.500", "€900"], "1500 .* 1.5"),
        (["62,5%", "37,5%"], "62.5%"),
        (["500", "00"], "single quotes"),  # what a shell leaves of $1500 $900
        ([2, -1], "one for every place"),
        ([2, -1, 0], "place 3 more than place 2"),
        ([2, 0, -1, -2], "4 payouts for 3"),
    ],
)
def test_refusals(payouts, cause):
    with pytest.raises(InputError, match=cause):
        icm(STACKS, payouts)


def test_percentages_with_some_already_paid_keep_their_size(caplog):
    with caplog.at_level(logging.INFO, "simulator"):
        assert icm([1, 1], ["50%", "30%"]).tolist() == [40, 40]
    assert "80%" in caplog.text


@pytest.mark.parametrize("method", [{}, {"trials": 2000, "seed": 1}])
@pytest.mark.parametrize("points", [POINTS, [1, 0, -1], [0, -1, -3], [-1, -2, -4]])
def test_negative_points_only_shift_the_prizes(points, method):
    raised = [point + 10 for point in points]
    assert icm(STACKS, points, **method) == pytest.approx(icm(STACKS, raised, **method) - 10)
    low, high = (
        all_in_ev("7s2d", "QhQc", [10, 25], others=[40], payouts=paid, put_in=1, **method).iloc[0]
        for paid in (points, raised)
    )
    for column in "prize", "fold_prize":
        assert low[column] == pytest.approx(high[column] - 10)
    assert low["decision"] == high["decision"] == "fold"


@pytest.mark.parametrize("points", [POINTS, [0, -1, -3]])
def test_negative_points_do_not_change_a_shove(points):
    low, high = (
        push_fold([10, 25], others=[40], payouts=[point + shift for point in points])["shove_ev"]
        for shift in (0, 10)
    )
    assert list(low) == pytest.approx(list(high), abs=1e-6)


def test_negative_points_on_the_screen(capsys):
    assert run(["icm", "--stacks", "40", "25", "10", "--payouts", "2", "0", "-1"]) == 0
    screen = capsys.readouterr().out
    assert all(text in screen for text in ("0.949", "0.432", "-0.381", "Chip chop", "-0.467"))
    assert "Of prizes" not in screen


@pytest.mark.parametrize(
    ("stacks", "payouts", "chop"),
    [
        ([5000, 3000, 2000], [50, 30, 20], [40, 32, 28]),
        ([6, 90, 4], [50, 30, 20], [26, 50, 24]),
        ([50, 30, 20], [65, 35], [50, 30, 20]),
        ([70, 25, 3, 2], [40, 40, 20], [40, 40, 12, 8]),
        ([9, 1], [5, 5], [5, 5]),
        ([2, 1, 1], [1, 0, -1], [0.5, -0.25, -0.25]),
    ],
)
def test_a_chip_chop(stacks, payouts, chop):
    frame = icm_table(stacks, payouts)
    assert list(frame)[-1] == "chip_chop"
    assert list(frame["chip_chop"]) == pytest.approx(chop)
    [marks] = (line for line in plot_icm(frame).lines if line.get_label() == "Chip chop")
    assert np.asarray(marks.get_xdata()) == pytest.approx(chop)


def test_a_table_saved_with_no_chip_chop_is_still_drawn():
    assert len(plot_icm(icm_table(STACKS, POINTS).drop(columns="chip_chop")).patches) == 3


def test_the_plot_of_an_all_in_names_the_payouts():
    ax = plot_all_in_ev(all_in_ev("AsKd", "QhQc", [40, 25], others=[10], payouts=POINTS))
    assert any("Payouts: 2 / 0 / -1" in text.get_text() for text in ax.texts)


@pytest.mark.parametrize(
    "words",
    [
        "icm --stacks 5.000 3.000 800 --payouts 50 30 20",
        "shove --stacks 20000 --blinds 1.000/2.000",
        "shove --stacks 12.125 --blinds 100/200",
        "shove --stacks 2.500bb",
        "AsKs vs QQ --pot 1.500 --call 500",
    ],
)
def test_a_dot_that_could_mark_thousands_is_refused(capsys, words):
    assert run(words.split()) == 2
    assert "if the dot marks thousands" in " ".join(capsys.readouterr().err.split())


def test_thousandths_of_a_big_blind_are_decimals():
    row = push_fold("12.125bb", ante="0.125", pot="1.125").iloc[0]
    assert (row["small_stack"], row["ante"], row["pot"]) == (12.125, 0.125, 1.125)
    assert list(icm_table(["1.125bb", "3bb"], [1])["stack"]) == [1.125, 3]
