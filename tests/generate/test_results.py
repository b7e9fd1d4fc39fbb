from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from simulator import equity_table, simulate, solve_shoves
from simulator.generate.results import matchups, shove_chart, write_results
from simulator.poker.ranges.two_card.classes import CLASS_NAMES, CLASS_SIZES

FOLDER = Path(__file__).parents[2] / "results"
ROUNDING = 1e-8


@pytest.fixture(scope="module")
def stored():
    return pd.read_csv(FOLDER / "preflop_equity.csv", index_col=["hand", "villains"])


def test_exact_cells_equal_the_engine(stored):
    columns = ["equity", "win", "tie", "lose", "tie_equity", "stderr"]
    assert (
        abs(stored.xs(1, level=1)[columns] - equity_table().set_index("hand")[columns]).max(
            axis=None, skipna=False
        )
        < ROUNDING
    )


@pytest.mark.slow
def test_sampled_cells_agree_with_a_fresh_sample(stored):
    assert stored.index.tolist() == [(hand, n) for hand in CLASS_NAMES for n in range(1, 10)]
    fresh = equity_table(villains=range(2, 10), trials=2e4, seed=10**6)
    fresh = fresh.set_index(["hand", "villains"])
    old = stored.loc[fresh.index]
    z = (old["equity"] - fresh["equity"]) / np.hypot(old["stderr"], fresh["stderr"])
    assert (abs(z) < 5).all()
    assert abs(z.mean()) < 4 / len(z) ** 0.5
    assert abs(z.var() - 1) < 4 * (2 / len(z)) ** 0.5


def test_all_hands_together_take_a_fair_share(stored):
    weights = np.array(CLASS_SIZES) / sum(CLASS_SIZES)
    for count, rows in stored.groupby("villains"):
        error = np.linalg.norm(weights * rows["stderr"])
        assert abs(weights @ rows["equity"] - 1 / (count + 1)) < 4 * error + ROUNDING


def test_the_matrix_equals_the_engine():
    matrix = pd.read_csv(FOLDER / "preflop_matchups.csv", index_col="hand")
    pd.testing.assert_frame_equal(matrix, matchups(), rtol=0, atol=ROUNDING)
    for hero, villain in np.random.default_rng(1).choice(CLASS_NAMES, (200, 2)).tolist():
        assert abs(matrix.loc[hero, villain] - simulate(hero, villain).equity) < ROUNDING


@pytest.mark.slow
def test_the_shove_chart_equals_the_engine():
    chart = pd.read_csv(FOLDER / "preflop_shoves.csv")
    pd.testing.assert_frame_equal(chart, shove_chart(), rtol=0, atol=2 * ROUNDING)
    assert chart["small_stack"].unique().tolist() == list(range(1, 26))
    assert (chart["exploitability"] == 0).all()


@pytest.mark.slow
@pytest.mark.parametrize("depth", [6, 14])
def test_the_nine_seat_chart_agrees_with_the_engine(depth):
    """A hand that breaks even may fall either way on another processor."""
    chart = pd.read_csv(FOLDER / "preflop_nine_seats.csv").fillna({"deepest": 0})
    fresh = solve_shoves(depth, players=9, bb_ante=1).query("facing == ''").reset_index(drop=True)
    assert chart[["position", "hand"]].equals(fresh[["position", "hand"]])
    assert len(chart) == 8 * 169
    clear = abs(fresh["gain"]) > 0.01
    assert clear.mean() > 0.95
    shoved = chart["deepest"] >= depth
    assert shoved[clear & (fresh["gain"] > 0)].all()
    assert not (shoved & ~chart["gaps"])[clear & (fresh["gain"] < 0)].any()


@pytest.mark.slow
def test_one_command_writes_every_file(tmp_path):
    write_results(tmp_path, trials=100, nine_stacks="1-2bb")
    written = {path.name for path in tmp_path.iterdir()}
    assert written == {path.name for path in FOLDER.glob("preflop_*")}
    assert all(name in (FOLDER / "README.md").read_text() for name in written)
