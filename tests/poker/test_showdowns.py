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
    [case for case in cases.load("showdowns") if case["game"] == "holdem"],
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
