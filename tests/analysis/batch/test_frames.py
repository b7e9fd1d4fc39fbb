from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np
import pandas as pd
import pytest

from simulator import InputError, Range, simulate, simulate_batch
from simulator.engine.tallies.statistics import STATISTICS

MIXED = pd.DataFrame(
    [
        ("AsKs", "2", "", "", "", "1e4"),
        ("22", "QQ+,AKs|random", "Ah7d2c", "9s", "", "5000"),
        ("AsKs", "QdQc", "", "", "", ""),
        ("AsAs", "1", "", "", "", ""),
        ("As2s3dKh", "1", "", "", "plo8", "2000"),
        ("AsKs", "3", "", "", "", "3e7"),
        ("AsKs", "76", "2s7s9d", "", "", ""),
    ],
    columns=["hero", "villains", "board", "dead", "game", "trials"],
)


@pytest.mark.slow
def test_each_row_is_what_simulate_gives_with_its_seed():
    frame = simulate_batch(MIXED)
    assert frame["error"].tolist() == [
        *[None] * 3,
        "As appears twice in the hero's hand.",
        *[None] * 3,
    ]
    for row in frame.drop(3).itertuples():
        result = simulate(
            row.hero,
            int(row.villains) if len(row.villains) == 1 else row.villains.split("|"),
            board=row.board,
            dead=row.dead,
            game=row.game or "holdem",
            trials=row.trials_input or None,
            seed=None if row.exact else row.seed,
        )
        found = {
            name: None if pd.isna(v := getattr(row, name)) else v for name in (*STATISTICS, "scoop")
        }
        assert found == {name: getattr(result, name) for name in found}


@pytest.mark.slow
def test_one_seed_gives_one_frame_on_any_workers():
    expected = simulate_batch(MIXED, seed=4, workers=1)
    assert expected["seed"].dropna().is_unique
    pd.testing.assert_frame_equal(simulate_batch(MIXED, seed=4, workers=3), expected)
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        pd.testing.assert_frame_equal(simulate_batch(MIXED, seed=4, workers=pool), expected)


def test_a_frame_keeps_its_index_labels_and_types():
    spots = pd.DataFrame(
        {
            "Hero": [22, "AsKs", Range("QQ+")],
            "Villain 2": [np.nan, "random", None],
            "villain1": [2.0, "QdQc", 76],
            "Equity": [0.1, 0.2, 0.3],
            "equity_input": [1, 2, 3],
            "error": list("abc"),
        },
        index=[9, 9, 4],
    )
    before, frame = spots.copy(), simulate_batch(spots, board="Ah7d3c8s")
    kept = ["Hero", "Villain 2", "villain1", "Equity_input", "equity_input", "error_input"]
    assert list(frame) == [*kept, *STATISTICS, "error"]
    pd.testing.assert_frame_equal(frame[kept].set_axis(spots.columns, axis=1), before)
    pd.testing.assert_frame_equal(spots, before)
    questions = [("22", 2), ("AsKs", ["QdQc", "random"]), ("QQ+", "76")]
    assert list(frame["equity"]) == [simulate(*q, board="Ah7d3c8s").equity for q in questions]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"hero": "", "game": "stud"}, "hero is empty"),
        ({"villains": ""}, "no villains"),
        ({"villains": "AA|"}, "empty player"),
        ({"villains": "QhQc JhJd"}, "several players or one range"),
        ({"villains": "QQ random"}, "several players or one range"),
        ({"game": np.array([1, 2])}, "game"),
        ({"villains": "2.5"}, "whole number"),
        ({"villains": "23"}, "too many villains"),
        ({"villain1": "AA"}, "leave one empty"),
        ({"hero": "@range.txt"}, "no range files"),
        ({"trials": 2.7}, "whole number"),
        ({"game": "snap"}, "Unknown game"),
        ({"villains": "9"}, "Too big"),
        ({"villains": "AA|AA|AA"}, "Cannot deal"),
    ],
)
def test_a_bad_row_gets_its_message_and_the_others_run(row, cause):
    good = {"hero": "KsKd", "villains": "QsQd"}
    frame = simulate_batch(pd.DataFrame([good, good | row, good]), exact=True)
    assert cause in frame["error"][1]
    assert frame["equity"].isna().tolist() == [False, True, False]


def test_options_serve_for_rows_that_do_not_say():
    spots = pd.DataFrame({"hero": ["AsKs"] * 2, "trials": [None, 500]})
    frame = simulate_batch(spots, villains="QdQc", exact=True)
    assert frame["trials"].tolist() == [1_712_304, 500]


def test_villains_may_be_numbered_from_zero_or_with_a_leading_zero():
    spots = pd.DataFrame([["AsKs", "9c9d", "QdQc", "JhJd"]])
    spots.columns = ["hero", "villain10", "villain0", "Villain 02"]
    expected = simulate("AsKs", ["QdQc", "JhJd", "9c9d"], exact=True).equity
    assert simulate_batch(spots, exact=True)["equity"][0] == expected


def test_an_index_that_holds_part_of_the_spot_is_read():
    spots = pd.DataFrame({"id": 7, "hero": "AsKs", "board": ["2s3s4s", None], "villains": "QdQc"})
    indexed = spots.set_index(["id", "hero", "board"])
    frame = simulate_batch(indexed)
    assert list(frame["equity"]) == [
        simulate("AsKs", "QdQc", board=b).equity for b in ("2s3s4s", "")
    ]
    pd.testing.assert_frame_equal(frame.iloc[:, :1], indexed)


@pytest.mark.parametrize("form", [iter, "|".join])
def test_options_serve_every_row_however_they_are_given(form):
    villains, board = ["QdQc", "JhJd"], ["2s", "3s", "Qh"]
    spots = pd.DataFrame({"hero": ["AsKs"] * 2})
    frame = simulate_batch(spots, villains=form(villains), board=iter(board), dead=iter(["4s"]))
    assert list(frame["equity"]) == [simulate("AsKs", villains, board=board, dead="4s").equity] * 2


def test_villains_that_suit_no_row_are_refused_at_once():
    spots = pd.DataFrame({"hero": ["AsKs", "AsKsJdTd"], "game": ["holdem", "plo"]})
    with pytest.raises(InputError, match="Cannot read"):
        simulate_batch(spots, villains="nobody")
    assert simulate_batch(spots, villains="9c9d8c8d")["error"].isna().tolist() == [False, True]


def test_an_output_read_again_keeps_each_row_exact_or_sampled(tmp_path, caplog):
    spots = pd.DataFrame(
        {"hero": "AsKs", "villains": ["QdQc", "1", "3"], "trials": [None, None, 50]}
    )
    first = simulate_batch(spots, seed=1)
    first.to_csv(tmp_path / "out.csv", index=False)
    assert first["exact"].tolist() == [True, True, False]
    for source in first, tmp_path / "out.csv":
        again = simulate_batch(source, seed=1)
        pd.testing.assert_frame_equal(again[list(STATISTICS)], first[list(STATISTICS)])
    assert not caplog.records


def test_no_rows_give_an_empty_frame_and_a_list_is_refused():
    assert list(simulate_batch(MIXED[:0]))[-10:] == [*STATISTICS, "error"]
    with pytest.raises(InputError, match=r"not builtins\.list"):
        simulate_batch([["AsKs", 1]])


def test_progress_rises_to_its_total():
    calls = []
    simulate_batch(MIXED, progress=lambda done, total: calls.append(done / total))
    assert calls == sorted(calls)
    assert calls[-1] == 1


def test_a_cell_may_name_a_built_in_range():
    spots = pd.DataFrame({"hero": ["AsKs"], "villains": ["@6max/btn_open"]})
    assert simulate_batch(spots)["equity"][0] == simulate("AsKs", "@6max/btn_open").equity
