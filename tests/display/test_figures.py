"""The screen and the plots speak with one voice."""

import re

import pandas as pd
import pytest

from simulator import InputError, all_in_ev, equity_by_combo, equity_table, plots, simulate
from tests.cases import ROOT
from tests.plots.read_back import through_csv

SURE = {"hero": "AsAh", "villains": "KdQc", "board": "Ad7c2h", "trials": 10, "seed": 1}
SURE_FLAGS = [word for name, value in SURE.items() for word in (f"--{name}", value)]


def first_error_bar(ax):
    return ax.collections[0].get_segments()[0][:, 0].tolist()


def test_a_royal_flush_is_certain(command):
    screen = command("next-card", "--hero", "AsKs", "--villains", "random", "--board", "QsJsTs3h")[
        1
    ]
    assert "Now    100.00%" in screen
    assert ">" not in screen


def test_the_plot_draws_the_interval_on_the_screen(command):
    assert "72 - 100%" in command(*SURE_FLAGS)[1]
    assert first_error_bar(simulate(**SURE).plot()) == pytest.approx([0.7225, 1], abs=1e-4)


def test_chips_have_the_same_interval(command):
    ax = plots.plot_all_in_ev(all_in_ev(**SURE, stacks=[50, 80]))
    assert first_error_bar(ax) == pytest.approx([22.25, 50], abs=0.01)
    assert "+50 +/- 28" in command(*SURE_FLAGS, "--stacks", 50, 80)[1]
    assert "+50 +/- 28" in command(*SURE_FLAGS, "--pot", 50, "--call", 50)[1]


def test_no_other_module_formats_a_percentage():
    own = re.compile(r":\.(\d|\{\w+\})%\}|\b1\.96\b")
    found = [p.name for p in (ROOT / "simulator").rglob("*.py") if own.search(p.read_text("utf-8"))]
    assert found == ["figures.py"]


def test_the_game_survives_csv_and_concat():
    short = {"game": "shortdeck", "trials": 1000}
    parts = [equity_table(hands, seed=seed, **short) for seed, hands in enumerate(["TT+", "AK"])]
    combos = through_csv(equity_by_combo("TT+", **short))
    for ax in (
        plots.plot_equity_table(pd.concat(parts)),
        plots.plot_equity_table(through_csv(parts[0])),
        plots.plot_combos(combos),
        plots.plot_range(combos),
    ):
        assert (ax.get_xlim(), ax.get_ylim()) == ((0, 9), (9, 0))
    with pytest.raises(InputError, match="shortdeck and holdem: draw one game at a time"):
        plots.plot_equity_table(pd.concat([parts[0], equity_table("22")]))
