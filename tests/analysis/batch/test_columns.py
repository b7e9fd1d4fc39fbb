"""Columns under other names: mapping them, and the warning about those that are not read."""

import pandas as pd
import pytest

from simulator import InputError, equity_table, simulate, simulate_batch
from simulator.poker.numbers import read_seed

PUBLIC = pd.DataFrame(
    {
        "hand": [101, 102],
        "holding": ["AsKs", "QdQc"],
        "board_flop": "Kd9h4h",
        "board_turn": "2c",
        "river_card": [None, "7d"],
        "num_opponents": 1,
    }
)
MAPPING = {
    "hero": "holding",
    "board": "board_flop+board_turn+river_card",
    "villains": "num_opponents",
}


def one_row(cells, **options):
    return simulate_batch(pd.DataFrame([cells]), **options).iloc[0]


def test_mapped_columns_are_read_and_keep_their_names(tmp_path, caplog):
    PUBLIC.to_csv(tmp_path / "hands.csv", index=False)
    spots = [("AsKs", "Kd9h4h2c"), ("QdQc", "Kd9h4h2c7d")]
    for source in PUBLIC, tmp_path / "hands.csv":
        frame = simulate_batch(source, columns=MAPPING)
        assert list(frame)[:6] == list(PUBLIC)
        assert list(frame["equity"]) == [simulate(hand, 1, board=b).equity for hand, b in spots]
    assert all("not read: 'hand'. " in message for message in caplog.messages)
    assert len(caplog.messages) == 2


def test_the_refusal_lists_the_columns_and_keeps_the_mapping_so_far():
    with pytest.raises(InputError, match=r"named villains.* 'num_opponents'") as refusal:
        simulate_batch(PUBLIC, columns={"hero": "holding"})
    assert "columns={'hero': 'holding', 'villains': 'COLUMN'}" in str(refusal.value)


@pytest.mark.parametrize(
    ("cells", "options"),
    [
        ({"a": "As", "b": "Ks", "villain": "QdQc"}, {"columns": {"hero": "a + b"}}),
        ({0: "As", 1: "Ks", 2: "QdQc"}, {"columns": {"hero": [0, 1], "villain": 2}}),
        ({"a+b": "AsKs", "a": "2c", "b": "2d", "villain": "QdQc"}, {"columns": {"hero": "a+b"}}),
        ({"hero": "Al", "Cards": "AsKs", "villain": "QdQc"}, {"columns": {"hero": "cards"}}),
        ({"hero": "AsKs", "villain": "Bo", "x": "QdQc"}, {"columns": {"villains": "x"}}),
        ({"hero": "AsKs", "x": None, "y": "QdQc"}, {"columns": {"villains": "x+y"}}),
        ({"hero": "QdQc", "villain": "AsKs"}, {"columns": {"hero": "villain", "villain": "hero"}}),
        ({"villain": "QdQc"}, {"hero": "AsKs"}),
        ({"hero": None, "villain": "QdQc"}, {"hero": "AsKs"}),
        ({"hero": "AsKs", "villain": "QdQc"}, {"hero": "72o"}),
    ],
)
def test_ways_to_say_one_spot(cells, options):
    assert one_row(cells, **options)["equity"] == simulate("AsKs", "QdQc").equity


@pytest.mark.parametrize("river", ["", "NA", "null", "-"])
def test_a_street_may_repeat_the_board_or_be_marked_as_missing(river):
    cells = {"hero": "AsKs", "flop": "Kd 9h 4h", "turn": "Kd 9h 4h 2c", "river": river}
    row = one_row(cells, columns={"board": "flop+turn+river"}, villains=1)
    assert row["equity"] == simulate("AsKs", board="Kd9h4h2c").equity


def test_a_mapped_game_brings_its_columns():
    cells = {"hero": "As2s3dKh", "villains": 1, "kind": "plo8"}
    assert one_row(cells, columns={"game": "kind"}, trials=100)["scoop"] > 0


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ({"hero": "holdng"}, "No column is named 'holdng'"),
        ({"holding": "hero"}, "the column goes second"),
        ({"flop": "board_flop"}, "join the streets"),
        ({"hero": "holding", "dead": "holding"}, "mapped twice"),
        ({"hero": "holding", "Hero": "hand"}, "mapped twice"),
        ({"hero": ""}, "needs the name of a column"),
        ({"trials": "hand+num_opponents"}, "one column"),
        ("hero=holding", "takes a dict"),
    ],
)
def test_a_bad_mapping_is_refused(columns, cause):
    with pytest.raises(InputError, match=cause):
        simulate_batch(PUBLIC, columns=columns)


@pytest.mark.parametrize(
    ("cells", "columns", "cause"),
    [
        ({"a": "2c3c4c", "b": None, "c": "5d"}, {"board": "a+b+c"}, "in 'c' but not in 'b'"),
        ({"a": "2c3c4c", "b": "4c"}, {"board": "a+b"}, "appears twice"),
        ({"a": "A", "b": "K"}, {"hero": "a+b"}, "In the column 'a'"),
        ({"a": "Qd", "b": "Qc"}, {"villains": "a+b"}, "a villain each or one villain's hand"),
    ],
)
def test_columns_that_do_not_join_fail_their_row(cells, columns, cause):
    assert cause in one_row(cells, columns=columns, hero="AsKs", villains=1)["error"]


def test_a_list_of_boards_without_a_header_loses_no_row(tmp_path):
    (tmp_path / "flops.csv").write_text("Kd9h4h\n2c3c4c\n")
    with pytest.raises(InputError, match="No column holds a part of the spot"):
        simulate_batch(tmp_path / "flops.csv", hero="AA", villains=1)


def test_one_warning_lists_the_columns_that_are_not_read(caplog):
    spots = pd.DataFrame({"id": [7], "hero": "AsKs", "baord": "Kd9h4h", "seed": 1, "": "x"})
    simulate_batch(spots[["hero"]], villains=1)
    assert not caplog.records
    simulate_batch(spots.set_index("id"), villains=1)
    (warning,) = caplog.messages
    assert "not read: 'baord', 'seed', number 4 and 'id'. " in warning


def test_many_columns_of_one_name_get_short_and_distinct_names():
    labels = ["hero", *["equity", ""] * 100]
    frame = simulate_batch(pd.DataFrame([["AA", *[1] * 200]], columns=labels), villains="KK")
    assert frame.columns.is_unique
    assert max(map(len, frame)) < 70


@pytest.mark.parametrize("seed", [None, 10**11 - 1, 10**30 + 7])
def test_no_drawn_or_derived_seed_has_over_11_digits(seed):
    hands = ["AA", "KK"]
    batch = simulate_batch(pd.DataFrame({"hero": hands}), villains=2, trials=100, seed=seed)
    for frame in batch, equity_table(hands, 2, trials=100, seed=seed):
        assert frame.attrs["seed"] == seed or frame.attrs["seed"] < 10**11
        for hand, row in zip(hands, frame.itertuples(), strict=True):
            assert row.seed < 10**11
            assert simulate(hand, 2, trials=100, seed=row.seed).equity == row.equity
    assert max(read_seed(None) for _ in range(100)) < 10**11
