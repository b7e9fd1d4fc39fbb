"""The hand-ranking kernel against published counts and against the plain evaluator."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import combinations, product
from math import comb
from multiprocessing import get_context

import numpy as np
import pytest

from simulator import InputError, evaluate_many
from tests import cases
from tests.plain import plain_value

NAMES = {"pair": "One pair", "trips": "Three of a kind", "quads": "Four of a kind"}


@cache
def subsets(deck, size):
    """Every `size` cards below `deck`, ordered so that a smaller deck's come first."""
    if size == 0:
        return np.zeros((1, 0), np.uint8)
    smaller = subsets(deck, size - 1)
    parts = [smaller[: comb(top, size - 1)] for top in range(size - 1, deck)]
    tops = np.repeat(np.arange(size - 1, deck, dtype=np.uint8), [len(part) for part in parts])
    return np.column_stack([np.concatenate(parts), tops])


def all_hands(deck, size):
    fives = subsets(deck, 5)
    for tops in combinations(range(5, deck), size - 5):
        hands = np.empty((comb(min(tops, default=deck), 5), size), np.uint8)
        hands[:, :5], hands[:, 5:] = fives[: len(hands)], tops
        yield hands + np.uint8(52 - deck)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("row", "game", "deck", "size"),
    [
        (0, "holdem", 52, 5),
        (1, "holdem", 52, 7),
        (2, "shortdeck", 36, 5),
        (3, "shortdeck", 36, 7),
        (4, "shortdeck-trips", 36, 7),
    ],
)
def test_every_hand_gives_the_published_counts_in_the_plain_order(row, game, deck, size):
    expected = cases.load("hand_counts")[row]
    counts, examples = Counter(), {}
    for hands in all_hands(deck, size):
        strengths = evaluate_many(hands, game=game, workers=1)
        distinct, times = np.unique(strengths, return_counts=True)
        counts.update(dict(zip(distinct.tolist(), times.tolist(), strict=True)))
        if counts.keys() - examples.keys():
            distinct, first = np.unique(strengths, return_index=True)
            examples |= dict(zip(distinct.tolist(), hands[first].tolist(), strict=True))
    values = {strength: plain_value(examples[strength], game=game) for strength in sorted(examples)}
    assert counts.total() == expected["total"]
    assert len(values) == expected["distinct_values"]
    assert list(values.values()) == sorted(set(values.values()))
    by_category = Counter()
    for strength, value in values.items():
        by_category[value.category] += counts[strength]
    assert by_category == {
        NAMES.get(name, name.capitalize()): count for name, count in expected["counts"].items()
    }


@pytest.mark.slow
@pytest.mark.parametrize("size", [5, 6, 7])
@pytest.mark.parametrize(
    "deck", [range(52), range(32, 52), range(0, 52, 2)], ids=["full", "five ranks", "two suits"]
)
def test_shuffled_hands_are_as_strong_as_their_plain_best_five(size, deck):
    hands = np.random.default_rng(1).permuted(np.tile(deck, (1500, 1)), axis=1)[:, :size]
    best_fives = [plain_value(hand).cards for hand in hands]
    assert evaluate_many(hands).tolist() == evaluate_many(best_fives).tolist()


@pytest.mark.parametrize("count", [0, 1, 255, 257, 600_000])
def test_any_number_of_rows_in_any_layout(count):
    hands = np.asfortranarray(np.resize([[0, 5, 10, 15, 20], [1, 2, 3, 4, 5]], (count, 5)))
    expected = np.resize(evaluate_many([[0, 5, 10, 15, 20], [1, 2, 3, 4, 5]]), count)
    result = evaluate_many(hands)
    assert result.dtype == np.uint32
    assert np.array_equal(result, expected)


@pytest.mark.parametrize("kind", ["i1", "u1", "i2", "u4", "i8", "u8", ">i2", ">i8"])
@pytest.mark.parametrize("size", [5, 6, 7])
def test_every_kind_of_integer_is_read_and_checked_in_every_place(kind, size):
    hands = np.random.default_rng(1).permuted(np.tile(range(52), (300, 1)), axis=1)[:, :size]
    typed, limits = hands.astype(kind, order="C"), np.iinfo(kind)
    assert np.array_equal(evaluate_many(typed), evaluate_many(hands.astype(np.uint8)))
    for row, column in product([0, 255, 299], range(size)):
        card, neighbour = hands[row, column].item(), hands[row, column - 1].item()
        for wrong in 52, neighbour, card + 64, card + 256, card - 256, card + 2**32, card - 2**63:
            if limits.min <= wrong <= limits.max:
                typed[row, column] = wrong
                with pytest.raises(InputError, match=f"Row {row} "):
                    evaluate_many(typed)
        typed[row, column] = card


@pytest.mark.slow
def test_threads_and_processes_give_the_same_strengths():
    hands = np.resize(subsets(20, 5), (2_100_003, 5))
    expected = np.resize(evaluate_many(subsets(20, 5)), len(hands))
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        for workers in 1, 2, pool:
            assert np.array_equal(evaluate_many(hands, workers=workers), expected)


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ([[0, 1, 2, 3, 4], [0, 1, 2, 51, 51]], r"Row 1 holds As \(51\) twice"),
        ([[0, 1, 2, 3, 52]], "Row 0 of cards holds 52"),
        ([[0, 1, 2, 3, 260]], "holds 260"),
        ([[0, 1, 2, 3, -1]], "needs 5 cards"),
        ([[0, 1, 2, 3, 4.5]], "must hold integers"),
        ([[0, 1, 2, 3]], "5 to 7 cards"),
        ([0, 1, 2, 3, 4], "shape"),
        ([[0, 1, 2, 3, 4], [0]], "same number"),
    ],
)
def test_bad_arrays_are_refused(cards, cause):
    with pytest.raises(InputError, match=cause):
        evaluate_many(cards)
