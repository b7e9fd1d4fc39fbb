import logging
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

from simulator import InputError, Range, equity_table, simulate
from simulator.engine import spot_queue

FRACTIONS = ["equity", "win", "tie", "lose", "tie_equity", "stderr"]
STATISTICS = [*FRACTIONS, "trials", "exact", "seed"]


def assert_repeats(row, villains, **options):
    alone = simulate(row.hand, villains, seed=row.seed, **options)
    for name in FRACTIONS:
        assert getattr(row, name) == pytest.approx(getattr(alone, name), abs=1e-12)
    assert (row.trials, row.exact, row.seed) == (alone.trials, alone.exact, alone.seed)


@pytest.mark.parametrize("exact", [None, True])
def test_all_hands_match_the_reference(exact):
    table = equity_table(exact=exact)
    assert list(table) == ["hand", "villains", *STATISTICS, "game"]
    known = pd.read_csv(Path(__file__).parents[1] / "data/preflop_vs_random.csv", index_col="hand")
    assert sorted(table["hand"]) == sorted(known.index)
    known = known.loc[table["hand"]]
    assert table["equity"].tolist() == pytest.approx(known["equity"].tolist(), abs=1e-11)
    assert table["trials"].tolist() == (known["deals"] * known["combos"]).tolist()


@pytest.mark.parametrize(
    ("hands", "rows"),
    [
        ("QQ+,AK", ["AA", "AKs", "AKo", "KK", "QQ"]),
        (Range("KK:0.3,AhKh"), ["AhKh", "KK"]),
        (["22", "AK", "7h6h", Range("QQ+"), "random"], ["22", "AK", "7h6h", "QQ+", "random"]),
    ],
)
def test_chosen_hands(hands, rows):
    assert equity_table(hands)["hand"].tolist() == rows


def test_weights_within_a_class_count():
    hand, spot = "AhKh:0.2,AsKs:0.8", {"board": "Qh7h2c"}
    (equity,) = equity_table(hand, **spot)["equity"]
    assert equity == pytest.approx(simulate(hand, **spot).equity)


@pytest.mark.parametrize("options", [{"trials": 2000}, {"precision": 0.01}, {"board": "Ah7h2c9d"}])
def test_each_row_repeats_in_simulate(options):
    table = equity_table(["AKs", "77", "Th9h"], [1, 5], seed=7, **options)
    assert table["villains"].tolist() == [1, 5] * 3
    assert table["seed"].dropna().is_unique
    for row in table.itertuples():
        assert_repeats(row, row.villains, **options)


@pytest.mark.parametrize(
    ("villains", "options"),
    [
        ("QQ+,AK:0.5", {}),
        ("AhQh,JJ", {}),
        ("KK!KhKd,KhKd:0.5", {}),
        ("KhQh", {}),
        (1, {"board": "Qh7h2c"}),
        (["JJ+", "AQs"], {"board": "Qh7h2c", "dead": "Kd"}),
    ],
)
def test_exact_rows_respect_suits(villains, options):
    for row in equity_table("AK,77", villains, exact=True, **options).itertuples():
        assert_repeats(row, villains, exact=True, **options)


@pytest.mark.slow
def test_one_seed_repeats_the_table_with_any_workers(monkeypatch):
    def table(**options):
        return equity_table("22+,A2s+", [1, 3], trials=1000, **options)

    first = table()
    seed = first.attrs["seed"]
    assert not first.equals(table(seed=seed + 1))
    assert_frame_equal(first, table(seed=seed, workers=1))
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert_frame_equal(first, table(seed=seed, workers=pool))
    monkeypatch.setattr(spot_queue, "_LONGEST_ON_A_THREAD", 0)
    assert_frame_equal(first, table(seed=seed, workers=3))


@pytest.mark.parametrize(("hands", "trials"), [("TT+", 1000), ("AA", 3e7)])
def test_one_progress_count_covers_the_table(hands, trials):
    calls = []
    equity_table(hands, trials=trials, progress=lambda *call: calls.append(call))
    done, totals = zip(*calls, strict=True)
    assert len(done) > 2
    assert list(done) == sorted(done)
    assert set(totals) == {done[-1]}


@pytest.mark.parametrize(
    "spot",
    [
        {"board": "AsAd2c", "dead": "Ah"},
        {"villains": ["AsAd", "AhKh"]},
        {"villains": ["AA", "AA"], "trials": 1000},
        {"villains": "AA", "dead": "As", "trials": 1000},
    ],
)
def test_a_blocked_hand_keeps_an_empty_row(spot, caplog):
    with caplog.at_level(logging.INFO, "simulator"):
        table = equity_table("AA,QQ", **spot)
    assert table[FRACTIONS].isna().to_numpy().tolist() == [[True] * 6, [False] * 6]
    assert table["trials"][0] == 0
    assert "No equity for AA," in caplog.text


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"hands": []}, "hands takes"),
        ({"hands": 5}, "hands takes"),
        ({"hands": ["AA", "KZ"]}, "KZ"),
        ({"hands": "AA", "board": "AsAdAc"}, "every combo uses a card of the board"),
        ({"villains": ["AA"] * 3}, "Cannot deal"),
        ({"villains": range(3)}, "from 1 to 21"),
        ({"villains": range(1, 10**12)}, "from 1 to 21"),
        ({"villains": []}, "from 1 to 21"),
        ({"villains": [2, 2]}, "repeats"),
        ({"villains": [2, "AA"]}, "one count or a list"),
        ({"villains": range(1, 10), "exact": True}, "Too big"),
        ({"board": "AsAs2c"}, "twice"),
        ({"trials": 2.5}, "whole number"),
    ],
)
def test_refusals(options, cause):
    with pytest.raises(InputError, match=cause):
        equity_table(**options)
