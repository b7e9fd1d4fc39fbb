"""Ranking on one thread beside pkrbot's `evaluate`, and the other functions of card arrays."""

from functools import partial
from statistics import median

import numpy as np
import pkrbot
from numba import njit

from simulator import (
    HandIndexer,
    array_to_cards,
    canonical_form,
    cards_to_array,
    evaluate,
    evaluate_many,
    jit,
    rank_many,
)
from simulator.poker.cards import CARDS
from tests.benchmarks.batches import dealt
from tests.benchmarks.timing import ROUNDS, compare_rates, report, seconds


def ours(hands):
    return len(evaluate_many(hands, workers=1))


@njit
def one_by_one(hands):
    ranked = 0
    for row in range(len(hands)):
        ranked += jit.rank(hands[row]) > 0
    return ranked


def indexing(hands):
    indexer = HandIndexer((2, 3, 1, 1))
    back = partial(indexer.unindex, indexer.index(hands), 3)
    for name, work, limit in ("index", partial(indexer.index, hands), 100), ("unindex", back, 1000):
        each = median(seconds(work) for _ in range(ROUNDS)) / len(hands)
        report(f"HandIndexer.{name}, for each river", 1e9 * each, limit, "ns")


def only_reading(hands):
    hands.max()
    return len(hands)


def theirs(hands):
    return len(list(map(pkrbot.evaluate, hands)))


def card_arrays(hands):
    lists, texts = hands[:20_000].tolist(), array_to_cards(hands[:, :5]).tolist()
    each = seconds(lambda: [evaluate(hand).category for hand in lists]) / len(lists)
    report("evaluate, seven cards", 1e6 * each, 12, "µs")
    rank_many(hands[:1])  # builds its table
    for label, work, limit in [
        ("rank_many", partial(rank_many, hands, workers=1), 0.05),
        ("canonical_form", partial(canonical_form, hands[:, :2], hands[:, 2:]), 0.5),
        ("cards_to_array", partial(cards_to_array, texts), 0.5),
        ("array_to_cards", partial(array_to_cards, hands), 0.5),
    ]:
        report(f"{label}, {len(hands):,} rows", seconds(work), limit, "s")


def run():
    card_arrays(dealt(10**6, 7, 0))
    indexing(dealt(10**6, 7, 0))
    hands = np.concatenate([dealt(10**6, 7, seed) for seed in range(10)])
    cards = [pkrbot.Card(str(card)) for card in CARDS]
    lists = [[cards[card] for card in hand] for hand in hands[: 10**6].tolist()]
    for kind in np.uint8, np.int64:
        sides = partial(ours, hands.astype(kind)), partial(theirs, lists)
        compare_rates(f"1e7 seven-card hands as {kind.__name__}", *sides, 40)
    sides = partial(one_by_one, hands.astype(np.uint8)), partial(theirs, lists)
    compare_rates("jit.rank, a hand at a time", *sides, 15)
    wide = hands.astype(np.int64)
    sides = partial(only_reading, wide), partial(theirs, lists)
    compare_rates("NumPy's max of the latter, which only reads", *sides, 40)
