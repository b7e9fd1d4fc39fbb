"""Every array function against every kind of argument that has a meaning for it."""

from functools import partial

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_equal

import simulator as s
from simulator import InputError, Range
from simulator.play import Table
from simulator.poker.cards import read_cards

pl, pa = pytest.importorskip("polars"), pytest.importorskip("pyarrow")

HANDS, DEAD = ["AsKs", "7d7c", "AsKs"], ["3d", "3c3h", "3s"]
BOARDS = ["Kd9h4h", "Qh7h2c5d", "2d6d9cTcJs"]
SEVENS = [hand + board for hand, board in zip(HANDS, BOARDS, strict=True)]
RANGES = ["QQ+,AK:0.5", "22+"]


def numbers(texts):
    rows = [list(map(int, read_cards(text))) for text in texts]
    return [row + [-1] * (max(map(len, rows)) - len(row)) for row in rows]


def in_two(texts):
    return {"first": [text[:2] for text in texts], "rest": [text[2:] or None for text in texts]}


def coded(texts):
    return pa.chunked_array([texts], pa.string()).dictionary_encode()


def by_place(texts):
    return {str(place): cards for place, cards in enumerate(np.transpose(numbers(texts)))}


TEXTS = {
    "list": list,
    "lists": lambda texts: [list(map(str, read_cards(text))) for text in texts],
    "array": np.array,
    "pandas": pd.Series,
    "pandas frame": lambda texts: pd.DataFrame(in_two(texts)),
    "polars": pl.Series,
    "polars categories": lambda texts: pl.Series(texts, dtype=pl.Categorical),
    "polars lists": lambda texts: pl.Series(TEXTS["lists"](texts)),
    "polars frame": lambda texts: pl.DataFrame(in_two(texts)),
    "arrow": pa.array,
    "arrow chunks": lambda texts: pa.chunked_array([texts[:1], texts[1:]]),
    "arrow table": lambda texts: pa.table(in_two(texts)),
}
NUMBERS = {
    "numbers": numbers,
    "pandas numbers": lambda texts: pd.DataFrame(by_place(texts), dtype="Int8"),
    "polars numbers": lambda texts: pl.DataFrame(by_place(texts)),
    "polars rows": lambda texts: pl.Series(numbers(texts)),
    "polars array": lambda texts: pl.Series(np.array(numbers(texts))),
    "arrow numbers": lambda texts: pa.record_batch(by_place(texts)),
    "arrow rows": lambda texts: pa.array(numbers(texts)),
}
CALLS = {
    "equity_vectors": lambda kind: s.equity_vectors(kind(BOARDS), dead=kind(DEAD)),
    "equity_histograms": lambda kind: s.equity_histograms(kind(BOARDS), dead=kind(DEAD), bins=3),
    "rank_many": lambda kind: s.rank_many(kind(SEVENS)),
    "evaluate_many": lambda kind: s.evaluate_many(kind(SEVENS)),
    "category_many": lambda kind: s.category_many(kind(SEVENS)),
    "canonical_form": lambda kind: s.canonical_form(kind(HANDS), kind(BOARDS)),
    "array_to_cards": lambda kind: s.array_to_cards(kind(BOARDS)),
    "equity_many": lambda kind: s.equity_many(kind(HANDS), kind(BOARDS), dead=kind(DEAD), seed=1),
}


@pytest.mark.parametrize("kind", TEXTS | NUMBERS)
@pytest.mark.parametrize("function", CALLS)
def test_cards(function, kind):
    call = CALLS[function]
    assert_equal(call((TEXTS | NUMBERS)[kind]), call(lambda texts: np.array(numbers(texts))))


@pytest.mark.parametrize("kind", TEXTS)
def test_cards_to_array(kind):
    assert s.cards_to_array(TEXTS[kind](BOARDS)).tolist() == numbers(BOARDS)


@pytest.mark.parametrize("texts", [["Ks9h4h", None], [None, None]])
@pytest.mark.parametrize(
    "kind",
    [
        list,
        pd.Series,
        partial(pl.Series, dtype=str),
        pa.array,
        coded,
        lambda t: pa.table([coded(t)], ["a"]),
    ],
)
def test_a_missing_cell_holds_no_cards(kind, texts):
    assert s.array_to_cards(kind(texts)).tolist() == [text or "" for text in texts]


@pytest.mark.parametrize("game", ["holdem", "razz"])
def test_a_row_with_gaps_ranks_as_it_does_alone(game):
    alone = [s.evaluate_many(text, game=game)[0] for text in SEVENS]
    assert s.evaluate_many(np.roll(numbers(SEVENS), 3, 1), game=game).tolist() == alone


@pytest.mark.parametrize("function", [s.equity_vectors, s.equity_histograms])
@pytest.mark.parametrize("kind", [list, np.array, pd.Series, pl.Series, pa.array])
def test_ranges_and_weights(function, kind):
    weights = np.array([Range(text).to_numpy() for text in RANGES])
    expected = function(BOARDS[2], weights)
    assert_equal(function(BOARDS[2], kind(RANGES)), expected)
    assert_equal(function(BOARDS[2], kind(weights.tolist())), expected)
    assert_equal(function(BOARDS[2], kind(weights[0].tolist())), expected[:, 0])


@pytest.mark.parametrize(
    ("board", "dead"),
    [
        *zip([*BOARDS, BOARDS[2]], ["AhQc", "KhAd", "QhQd", ""], strict=True),
        ("", "".join(rank + suit for rank in "2345678" for suit in "cdhs") + "Qc"),
    ],
)
def test_dead_cards_agree_with_simulate(board, dead):
    def of(hand, function, **options):
        high, low = sorted(read_cards(hand), reverse=True)
        found = function([BOARDS[0], board], RANGES[0], dead=["2c2h", dead], **options)
        return found[1, high * (high - 1) // 2 + low]

    equity = s.simulate("AsKs", RANGES[0], board=board, dead=dead, exact=True).equity
    blocked = np.isin(s.COMBOS, read_cards("AsKs" + board + dead)).any(1)
    faced = Range(RANGES[0]).to_numpy()[~blocked].sum()
    assert of("AsKs", s.equity_vectors) == pytest.approx(equity)
    assert of("AsKs", s.equity_vectors, normalize=False) == pytest.approx(equity * faced)
    if dead:
        assert np.isnan(of("As" + dead[:2], s.equity_vectors))
        assert np.isnan(of("As" + dead[:2], s.equity_vectors, normalize=False))


def test_a_histogram_counts_no_dead_river():
    turn, dead = BOARDS[1], "AhKh"
    rivers = [turn + str(s.Card(card)) for card in range(52) if card not in read_cards(turn + dead)]
    equities = s.equity_vectors(rivers, dead=dead)[:, -2]  # AsAd
    counts = np.histogram(equities[~np.isnan(equities)], 37, (0, 1))[0]
    found = s.equity_histograms(turn, dead=dead, bins=37)[0, -2]
    assert found == pytest.approx(counts / counts.sum())
    assert s.equity_vectors(rivers[0], dead=dead)[0, -2] == equities[0]


def test_listed_ranges_bring_their_game():
    aces = Range("AA", game="shortdeck")
    assert_equal(s.equity_vectors("Ks9h6h", [aces])[:, 0], s.equity_vectors("Ks9h6h", aces))


@pytest.mark.parametrize(
    "call",
    [
        lambda seed: s.equity_many(HANDS, trials=999, seed=seed).tolist(),
        lambda seed: s.simulate("AsKs", 2, trials=999, seed=seed).seed,
        lambda seed: (
            s.simulate_batch(pl.DataFrame({"hero": HANDS}), villains=1, trials=9, seed=seed).attrs
        ),
        lambda seed: s.Deck(seed).draw(9),
        lambda seed: Table([9, 9], blinds=(1, 2), seed=seed).seed,
    ],
)
def test_a_generator_repeats_and_moves_on(call):
    generator = np.random.default_rng(1)
    assert call(np.random.default_rng(1)) == call(generator) != call(generator)


@pytest.mark.parametrize("kind", [pl.DataFrame, pa.table, pa.record_batch])
def test_a_batch_from_another_library(kind):
    spots = {"id": [2**60 + 1, None], "hero": HANDS[:2], "villains": [2, 1]}
    spots["board"] = [["Kd", "9h", "4h"], None]
    found = s.simulate_batch(kind(spots), trials=99, seed=1)
    expected = s.simulate_batch(pd.DataFrame(spots, dtype=object), trials=99, seed=1)
    assert found["error"].isna().all()
    assert found["equity"].tolist() == expected["equity"].tolist()
    assert found["id"].tolist() == spots["id"]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: s.rank_many(["AsKsQsJsTs", "2c3c4c5c"]), "Row 1 needs 5 cards"),
        (lambda: s.rank_many(["AsKsQsJsTs", "2c3c4c5cXx"]), "Row 1: Cannot read"),
        (lambda: s.rank_many([[0, 1, 2, 3, 4, 5, 6, 7, -1]], game="omaha"), "needs 9 cards"),
        (lambda: s.rank_many([["As", "Ks", "Qs", "Js", 22]]), "holds 22"),
        (lambda: s.equity_vectors("Ks9h4h", dead="9h"), "twice"),
        (lambda: s.equity_vectors("AsAhAd", dead=[range(44)]), "dead cards"),
        (lambda: s.canonical_form(HANDS, ["2c", "3c", "4c"]), "ambiguous"),
        (lambda: s.canonical_form(pl.DataFrame({"a": [0, None]})), "no missing values"),
        (lambda: s.equity_vectors("Ks9h4h", np.array([["AA"], [None]])), "villain|range"),
        (lambda: s.simulate_batch(pl.LazyFrame({"hero": HANDS})), r"polars\..*LazyFrame"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


@pytest.mark.parametrize("column", [pd.Series, pl.Series, np.array])
def test_a_column_of_villains_is_a_hand_for_each_row(column):
    villains = column(["KdKc", "AdAc"])
    assert s.equity_many(["QsQh"] * 2, "Qd7c2h3s9d", villains).tolist() == [1, 1]
    assert s.equity_many(["QsQh"] * 2, "Ks7c2h3s9d", villains).tolist() == [0, 0]
    assert s.equity_many(["KsKh"] * 2, "Qd7c2h3s9d", villains).tolist() == [0.5, 0]
