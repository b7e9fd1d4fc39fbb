import re
from itertools import pairwise

import pytest

from simulator import InputError, evaluate, showdown
from simulator.poker.cards import write_cards
from tests import cases

LADDER = [
    ("7d5c4h3s2c", "High card, seven"),
    ("AdKcQhJs9c", "High card, ace"),
    ("2d2cAhKsQc", "One pair, twos"),
    ("6d6c4h3s2c", "One pair, sixes"),
    ("6d6c5h3s2c", "One pair, sixes"),
    ("KdKc4h4s2c", "Two pair, kings and fours"),
    ("3d3c3hAs2c", "Three of a kind, threes"),
    ("Ad2c3h4s5c", "Straight, five high"),
    ("6d2c3h4s5c", "Straight, six high"),
    ("AdKcQhJsTc", "Straight, ace high"),
    ("7d5d4d3d2d", "Flush, seven high"),
    ("4d4c4hKsKc", "Full house, fours over kings"),
    ("KdKcKh4s4c", "Full house, kings over fours"),
    ("2d2c2h2sAc", "Four of a kind, twos"),
    ("Ad2d3d4d5d", "Straight flush, five high"),
    ("AsKsQsJsTs", "Royal flush"),
]


def test_hands_are_named_and_ordered():
    values = [evaluate(cards) for cards, _ in LADDER]
    assert [str(value) for value in values] == [words for _, words in LADDER]
    assert all(low < high for low, high in pairwise(values))
    assert values[-1].category == "Straight flush"


@pytest.mark.parametrize(
    ("cards", "best"),
    [
        ("Ad2c3h4s5cKdKh", "5c4s3h2cAd"),
        ("9h9c5h5cKd4s4h", "9h9c5h5cKd"),
        ("2s2hAs7s9sJs", "AsJs9s7s2s"),
    ],
)
def test_the_best_five_cards(cards, best):
    assert write_cards(evaluate(cards).cards) == best


def test_suits_never_break_a_tie():
    assert len({evaluate("AsKsQd7h2c"), evaluate("AhKhQc7d2s")}) == 1


@pytest.mark.parametrize(
    "case",
    cases.load("showdowns"),
    ids=lambda case: case["pitfall"],
)
def test_reference_showdowns(case):
    if "error" in case:
        with pytest.raises(InputError, match="board has 6 cards; at most 5"):
            showdown(case["hands"], case["board"], game=case["game"])
        return
    result = showdown(case["hands"], case["board"], game=case["game"])
    assert result.winners == case["winners"]
    assert [value.category for value in result.values] == case["categories"]
    assert sum(result.shares[seat] for seat in result.winners) == 1


@pytest.mark.parametrize(
    ("hands", "board", "cause"),
    [
        (["AsKs", "AsQd"], "2c3c4c", "As appears twice: in hand 1 and in hand 2"),
        (["AsKs", "QdQc"], None, "The board is missing: AsKs needs 3 to 5"),
        (["AsKsQs", "QdQc"], "2c3c4c", "3 cards"),
        (["AsKsQsJsTs", "2c3c4c5c6c7c"], None, "same number of cards"),
        ("AsKs", None, "must be a list"),
        ([], None, "at least one hand"),
    ],
)
def test_refused_showdowns(hands, board, cause):
    with pytest.raises(InputError, match=cause):
        showdown(hands, board)


@pytest.mark.parametrize(
    ("hand", "board", "best"),
    [
        ("AhKcQd2s", "4h7h8hJhKd", "KdKcAhJh8h"),
        ("AhKhQhJh", "Th9c2d", "AhKhTh9c2d"),
        ("AsKdQc2h", "9s9h9d9c", "9s9h9dAsKd"),
    ],
)
def test_omaha_plays_two_with_three(hand, board, best):
    assert write_cards(evaluate(hand, board, game="omaha").cards) == best


def test_a_board_can_be_evaluated_alone():
    assert evaluate("", "AsKsQsJsTs") == evaluate("As", "KsQsJsTs") == evaluate("AsKsQsJsTs")


@pytest.mark.parametrize(
    ("hands", "board", "shares", "lows"),
    [
        ("As2sKdKh Ah2hQdJc", "3c5d8hKsTc", [3 / 4, 1 / 4], ["8h5d3c2sAs", "8h5d3c2hAh"]),
        ("As2sKdKh Ah2hQdJc Ad2d9s9c", "3c5d8hKsTc", [2 / 3, 1 / 6, 1 / 6], None),
        ("As2s3d4h KdKcQdJc", "Kh9c9d5s6h", [0, 1], [None, None]),
        ("As2sKdKh Ah3h9d9c", "2c7d8hJsTc", [1 / 2, 1 / 2], [None, "8h7d3h2cAh"]),
        ("As2sKdKh AhQhQdJc", "3c4d5h6s7c", [1, 0], ["5h4d3c2sAs", None]),
    ],
    ids=["quartered", "sixthed", "no low board", "counterfeited", "one low card is no low"],
)
def test_hi_lo(hands, board, shares, lows):
    result = showdown(hands.split(), board, game="omaha8")
    assert result.shares == shares
    assert result.winners == [seat for seat, share in enumerate(shares) if share]
    if lows:
        assert [low and write_cards(low.cards) for low in result.low_values] == lows


def test_only_hi_lo_games_have_lows():
    hands = ["As2s3d4h8cKsKc", "QcQdTsTh9h9c2d"]
    split, high = showdown(hands, game="stud8"), showdown(hands, game="stud")
    assert (split.high_winners, split.low_winners, split.shares) == ([1], [0], [0.5, 0.5])
    assert (high.low_values, high.low_winners, high.shares) == ([None, None], [], [0, 1])


@pytest.mark.parametrize(
    ("game", "hand", "board", "cause"),
    [
        ("holdem", "AsKsQdJd", "2c3c4c", "AsKsQdJd has 4 cards: did you mean game='omaha'?"),
        ("omaha", "AsKs", "2c3c4c", "2 cards: did you mean game='holdem'?"),
        ("omaha", "AsKsQdJdTc", "2c3c4c", "game='omaha5'?"),
        ("omaha", "AsKsQdJd", None, "The board is missing"),
        ("omaha5", "AsKsQdJdTc", None, "The board is missing"),
        ("courchevel", "AsKsQdJdTc", "2c", "The board has only 1 card"),
        ("draw5", "AsKsQdJdTc9c8c", None, "game='stud'?"),
        ("draw27", "AsKsQdJd", None, "game='badugi'?"),
        ("badugi", "AsKsQd", None, "3 cards, but badugi needs 4"),
        ("razz", "As2s3s", None, "3 cards, but razz needs 5 to 7"),
        ("stud", "AsKs", "2c3c4c", "has no board"),
        ("shortdeck", "As2s", "6c7c8c", "no card below a six"),
    ],
)
def test_cards_must_fit_the_game(game, hand, board, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        evaluate(hand, board, game=game)
    with pytest.raises(InputError, match=re.escape(cause)):
        showdown([hand], board, game=game)
