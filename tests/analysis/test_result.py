import pickle

import pandas as pd
import pytest

from simulator import InputError, simulate
from tests import cases

STATISTICS = ["equity", "win", "tie", "lose", "tie_equity", "stderr", "trials", "exact", "seed"]


@pytest.fixture(scope="module")
def result():
    return simulate("AsKs", ["QdQc", "random"], board="2s7s9d", dead="3c", trials=2e5, seed=7)


def test_the_frame_has_the_documented_columns_and_the_hero_first(result):
    frame = result.to_frame()
    assert list(frame) == ["player", "hand", "board", "dead", "game", *STATISTICS]
    assert list(frame["hand"]) == ["AsKs", "QdQc", "random"]
    assert [frame[name][0] for name in STATISTICS] == [getattr(result, n) for n in STATISTICS]


def test_a_result_is_immutable_and_pickles(result):
    with pytest.raises(AttributeError):
        result.equity = 1
    assert pickle.loads(pickle.dumps(result)) == result


def test_csv_keeps_every_digit(result, tmp_path):
    result.to_csv(tmp_path / "out.csv")
    saved = pd.read_csv(tmp_path / "out.csv", converters=dict.fromkeys(STATISTICS[:6], float))
    pd.testing.assert_frame_equal(saved, result.to_frame(), check_exact=True)


def test_categories_add_up_to_the_result(result):
    sums = result.categories().groupby("player").sum(numeric_only=True)
    assert list(sums["probability"]) == pytest.approx([1, 1, 1])
    for name in ("win", "tie", "equity"):
        assert list(sums[name]) == pytest.approx(list(result.to_frame()[name]), abs=1e-12)


def test_a_random_hand_makes_each_category_as_often_as_published():
    published = cases.load("hand_counts")[1]
    found = simulate("random", 1, trials=2e6, seed=1).categories()["probability"]
    for count, probability in zip(published["counts"].values(), found, strict=False):
        chance = count / published["total"]
        assert abs(probability - chance) < 4.5 * (chance * (1 - chance) / 2e6) ** 0.5


def test_interval_and_call_ev(result):
    low, high = result.confidence_interval(0.99)
    assert (high - low) / result.stderr == pytest.approx(2 * 2.5758293)
    assert result.call_ev(100, 50) == pytest.approx(result.equity * 100 - (1 - result.equity) * 50)
    with pytest.raises(InputError, match="between 0 and 1"):
        result.confidence_interval(95)
    with pytest.raises(InputError, match="negative"):
        result.call_ev(100, -1)


def test_text_and_html(result):
    for text in repr(result), result._repr_html_():
        assert f"{result.equity:.1%}" in text
        assert "200,000 trials, seed 7" in text
