from itertools import permutations
from math import comb

import numpy as np
import pandas as pd
import pytest

from simulator import (
    COMBOS,
    Card,
    InputError,
    array_to_cards,
    canonical_boards,
    canonical_form,
    cards_to_array,
    category_many,
    rank_many,
)
from simulator.poker.cards import read_cards
from simulator.poker.games import GAMES
from tests.plain import plain_value
from tests.processes import python


def dealt(rows, size, deck=range(52)):
    return np.random.default_rng(1).permuted(np.tile(deck, (rows, 1)), axis=1)[:, :size]


def test_combos_are_in_the_solvers_order_and_read_only():
    assert COMBOS.tolist() == [[high, low] for high in range(52) for low in range(high)]
    with pytest.raises(ValueError, match="read-only"):
        COMBOS[0] = 0


@pytest.mark.parametrize(
    ("game", "deck", "size", "classes"),
    [
        *[("holdem", 52, *case) for case in enumerate([1, 13, 169, 1755, 16432, 134459])],
        ("shortdeck", 36, 3, 573),
    ],
)
def test_canonical_boards_cover_the_deck(game, deck, size, classes):
    boards, counts = canonical_boards(size, game=game)
    assert (boards.shape, counts.sum()) == ((classes, size), comb(deck, size))
    assert (canonical_form(boards[:, :0], boards)[1] == boards).all()


def test_forms_are_equal_just_when_an_exchange_of_suits_makes_them_so():
    def least(row):
        rows = ([c if c < 0 else c & ~3 | s[c & 3] for c in row] for s in permutations(range(4)))
        return min((*sorted(row[:2]), *sorted(row[2:])) for row in rows)

    cards = dealt(600, 5, [-1, -1, *range(44, 52)])
    forms = np.hstack(canonical_form(cards[:, :2], cards[:, 2:])).tolist()
    plain = list(map(least, cards.tolist()))
    assert list(map(least, forms)) == plain
    assert len(set(map(tuple, forms))) == len(set(plain)) < 400


def test_ranks_are_those_of_treys():
    known = {
        "AsKsQsJsTs": 1, "5d4d3d2dAd": 10, "AsAhAdAcKs": 11, "AsAhAdKcKs": 167, "AsKsQsJs9s": 323,
        "AsKdQsJsTs": 1600, "AsAhAdKcQs": 1610, "AsAhKdKcQs": 2468, "AsAhKdQcJs": 3326,
        "AsKdQsJs9s": 6186, "7s5d4s3s2s": 7462,
    }  # fmt: skip
    assert rank_many(cards_to_array(list(known))).tolist() == list(known.values())
    assert rank_many(cards_to_array("Js9d8s7s6s"), game="shortdeck") == 1404


@pytest.mark.parametrize("game", [g for g in GAMES if not g.is_lowball], ids=lambda g: g.name)
def test_ranks_and_categories_follow_the_plain_evaluator(game):
    hands = dealt(60, game.hole_cards + game.board_cards, game.deck)
    values = [plain_value(*np.split(hand, [game.hole_cards]), game=game.name) for hand in hands]
    ranks = rank_many(hands, game=game.name)
    assert (ranks[:, None] < ranks).tolist() == [[a > b for b in values] for a in values]
    assert ranks.min() >= 1
    names = category_many(hands, names=True, game=game.name)
    assert names.tolist() == [value.category for value in values]


CELLS = ["AsKd", " 10h, 9H 2c", "A♠ K♥️", "", "[Qd\tQc]", "2c3c4c5c6c"]


@pytest.mark.parametrize(
    "kind", [list, iter, np.array, pd.Series, pd.DataFrame, pd.Categorical, np.char.encode]
)
def test_columns_are_read_as_single_cells_are(kind):
    column = kind(CELLS)
    assert cards_to_array(column).tolist() == [[*read_cards(c), *[-1] * 5][:5] for c in CELLS]


def test_missing_cells_keep_the_columns_in_place():
    frame = pd.DataFrame({"hand": ["AsKs", None], "flop": pd.array([pd.NA, "2c2d2h"], "string")})
    expected = [[51, 47, -1, -1, -1], [-1, -1, 0, 1, 2]]
    assert cards_to_array(frame).tolist() == expected
    assert cards_to_array(frame["hand"], frame["flop"]).tolist() == expected
    assert cards_to_array([[Card("As"), "Ks"], ["2c"]], width=3).tolist() == [
        [51, 47, -1],
        [0, -1, -1],
    ]
    assert array_to_cards(expected, ", ").tolist() == ["As, Ks", "2c, 2d, 2h"]


def test_text_goes_there_and_back():
    cards = dealt(20_000, 5)
    cards[:17_000, 3:] = -1
    assert (cards_to_array(array_to_cards(np.asfortranarray(cards), " ")) == cards).all()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cards_to_array(["As"] * 20_000 + ["AKs"]), "Row 20000: Cannot read 'AKs'"),
        (lambda: cards_to_array(["A", "s"]), "Row 0: Cannot read"),
        (lambda: cards_to_array(["As", "Ks"], ["2c", 22]), "Row 1 of column 1 holds 22"),
        (lambda: cards_to_array(["As"], ["As"]), "Row 0 holds As"),
        (lambda: cards_to_array(["As"], []), "must match"),
        (lambda: cards_to_array(["As", "As" * 60]), "Row 1 holds more"),
        (lambda: cards_to_array(["As", "AsKs"], width=1), "Row 1 does not fit"),
        (lambda: cards_to_array(["2c"], game="shortdeck"), "Row 0"),
        (lambda: cards_to_array(pd.Series(["As"]), pd.Series(["Ks"], [7])), "indexes"),
        (lambda: array_to_cards([[52]]), "Row 0"),
        (lambda: canonical_form([[1, 2]], [[2]]), "twice"),
        (lambda: canonical_form([[1.5, 2]]), "integers"),
        (lambda: canonical_boards(6), "0 to 5"),
        (lambda: canonical_boards(3, game="stud"), "no board"),
        (lambda: rank_many([[0, 1, 2, 3, -1]]), "Row 0"),
        (lambda: category_many([[0, 1, 2, 3, 4]], game="razz"), "for low"),
    ],
)
def test_bad_input_is_refused(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_none_needs_pandas():
    code = (
        "import sys, simulator as s; s.category_many(s.cards_to_array(['AsKsQsJsTs']));"
        "s.canonical_boards(3); print('pandas' in sys.modules)"
    )
    assert python(code) == "False\n"
