"""Cards, arrays and ranges as other Python code hands them over."""

from collections import deque

import numpy as np
import pandas as pd
import pokerkit
import pytest

from simulator import (
    Card,
    InputError,
    Range,
    equity_by_combo,
    equity_histograms,
    equity_many,
    equity_table,
    equity_vectors,
    evaluate_many,
    range_holdings,
    simulate,
)

SEVEN = [0, 5, 10, 15, 20, 25, 30]


class LikeEval7:
    """Its numbers follow no rule of ours, and its repr is not the card."""

    rank = suit = 0

    def __init__(self, text):
        self.text = text

    def __str__(self):
        return self.text


def like_eval7(text):
    return [LikeEval7(text[at : at + 2]) for at in range(0, len(text), 2)]


@pytest.mark.parametrize("cards", [like_eval7, lambda text: list(pokerkit.Card.parse(text))])
def test_cards_are_read_by_their_text(cards):
    theirs = simulate(cards("AsKs"), cards("QdQc"), board=cards("2s7s9d"), dead=cards("3c")[0])
    assert theirs == simulate("AsKs", "QdQc", board="2s7s9d", dead="3c")
    assert Card(cards("Th")[0]) == Card("Th")
    assert evaluate_many([cards("2c3d4h5s7c8d9h")]) == evaluate_many([SEVEN])
    with pytest.raises(InputError, match="not a card"):
        simulate(cards("As??"))


@pytest.mark.parametrize("kinds", [["UInt8"] * 7, ["UInt64", "Int8", *["uint8"] * 5]])
def test_unsigned_frames(kinds):
    frame = pd.DataFrame([SEVEN]).astype(dict(enumerate(kinds)))
    assert evaluate_many(frame) == evaluate_many([SEVEN])
    with pytest.raises(InputError, match="hands"):
        equity_many(pd.DataFrame([[3, 2**64 - 1]], dtype="UInt64"))


@pytest.mark.parametrize("holder", [list, tuple, deque])
def test_masks_inside_a_list_are_refused(holder):
    row = np.ma.array(SEVEN, mask=[0] * 6 + [1])
    assert evaluate_many(holder([np.ma.array(SEVEN)])) == evaluate_many([SEVEN])
    for call in (
        lambda: evaluate_many(holder([SEVEN, row])),
        lambda: equity_many(holder([row[5:]])),
        lambda: equity_many([[50, 51]], villains=holder([[row[:2], row[5:]]])),
    ):
        with pytest.raises(InputError, match="masked"):
            call()


def test_a_range_brings_its_game():
    aces, board = Range("AAKK", game="omaha"), "2c7d9hTs3s"
    assert simulate("QsQdJsJd", aces, board=board) == simulate(
        "QsQdJsJd", "AAKK", board=board, game="omaha"
    )
    for frame in (
        equity_by_combo(aces, board=board),
        equity_table(aces, board=board),
        equity_table(["QQJJ"], [aces], board=board),
        range_holdings(aces, board),
    ):
        assert set(frame["game"]) == {"omaha"}
    with pytest.raises(InputError, match="play game='omaha', or give a range that was made for"):
        simulate(aces, game="holdem")
    with pytest.raises(InputError, match="for omaha and omaha8: say which"):
        simulate(aces, Range("A2", game="omaha8"))


class LikeTorch:
    """Its dtype is not NumPy's. Gradients give RuntimeError, and bfloat16 TypeError."""

    dtype = object()

    def __init__(self, values, error):
        self.values, self.error = np.array(values), error
        self.shape, self.ndim, self.tolist = self.values.shape, self.values.ndim, self.values.tolist

    def __len__(self):
        return len(self.values)

    def __iter__(self):
        return iter(self.values)

    def __array__(self, dtype=None, copy=None):
        if self.error:
            raise self.error
        return self.values


@pytest.mark.parametrize("error", [None, RuntimeError, TypeError])
def test_tensors_are_read_as_arrays(error):
    hands, river = Range("QQ+,AKs:0.5"), "Ks9h4h2c7d"
    weights = LikeTorch(hands.to_numpy(), error)
    assert Range.from_weights(weights) == hands
    for function in (equity_vectors, equity_histograms):
        np.testing.assert_array_equal(function(river, weights), function(river, hands))
        np.testing.assert_array_equal(function(river, [weights] * 2), function(river, [hands] * 2))
    assert evaluate_many(LikeTorch([SEVEN], error)) == evaluate_many([SEVEN])
    for call in (Range, simulate, lambda villain: simulate("AsKs", villain)):
        with pytest.raises(InputError, match=r"Range\.from_weights"):
            call(weights)
    assert equity_many([[0, 1]], villains=weights) == equity_many([[0, 1]], villains=hands)
