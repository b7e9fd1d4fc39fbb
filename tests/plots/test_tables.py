import pandas as pd
import pytest
from matplotlib.figure import Figure

from simulator import InputError, equity_table
from simulator.plots.tables import plot_equity_by_villains, plot_equity_table, plot_matchups
from tests.plots.read_back import through_csv


def texts(ax):
    return [text.get_text() for text in ax.texts]


@pytest.fixture(scope="module")
def series():
    return equity_table("22+", [1, 3], trials=1e4, seed=1)


def test_each_hand_lies_in_its_cell():
    ax = Figure().add_subplot()
    assert plot_equity_table(equity_table("AKs,AKo"), ax) is ax
    cells = {text.get_text(): tuple(map(int, text.get_position())) for text in ax.texts[:-1]}
    assert cells["AKs"] == cells["67.0"] == (1, 0)
    assert cells["AKo"] == cells["65.3"] == (0, 1)


def test_a_count_is_chosen_from_a_series(series):
    ax = plot_equity_table(through_csv(series), villains=3)
    assert ax.get_title("left") == "Equity against 3 random hands"
    assert f"{100 * series['equity'][1]:.1f}" in texts(ax)
    assert "25.0%" in ax.child_axes[0].get_ylabel()


def test_hands_that_csv_turns_into_numbers():
    ax = plot_equity_table(through_csv(equity_table("33,44", "22")))
    assert ax.get_title("left") == "Equity against 22"


@pytest.mark.parametrize(
    ("hands", "bars"), [("KK+", 0), (["AA", "KK+"], 2), (["AA", "KK", "KK"], 3)]
)
def test_blocked_hands_in_grids_and_bars(hands, bars):
    ax = plot_equity_table(equity_table(hands, board="AsAdAc"))
    assert ax.get_title("left").endswith("on AsAdAc")
    assert texts(ax).count("blocked") == 1
    assert len(ax.patches) == bars


def test_every_hand_has_a_line_and_few_have_names(series):
    ax = plot_equity_by_villains(through_csv(series))
    lines = {line.get_label(): line.get_ydata().tolist() for line in ax.lines}
    assert len(lines) == 13 + 1
    assert lines["AA"] == pytest.approx(series["equity"][:2].tolist())
    assert lines["Fair share"] == [0.5, 0.25]
    assert len(ax.get_legend().texts) <= 10


def test_matchups_from_tables_or_a_matrix():
    hands = ["76s", "AA", "22"]
    tables = pd.concat(equity_table(hands, villain) for villain in hands)
    matrix = tables.pivot_table("equity", "hand", "villains")
    for frame in tables, matrix, through_csv(matrix.reset_index()):
        ax = plot_matchups(frame)
        assert ax.get_xticklabels()[0].get_text() == ax.get_yticklabels()[0].get_text() == "AA"
        red, _, blue, _ = ax.images[0].get_array()[0, -1]
        assert blue > red


def test_refusals(series):
    with pytest.raises(InputError, match="choose 1 or 3"):
        plot_equity_table(series, villains=2)
    with pytest.raises(InputError, match="lacks equity"):
        plot_equity_table(series.drop(columns="equity"))
    with pytest.raises(InputError, match="counts of villains"):
        plot_equity_by_villains(equity_table("AA", "KK"))
    with pytest.raises(InputError, match="heads-up"):
        plot_matchups(series)
