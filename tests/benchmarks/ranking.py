"""`evaluate_many` on one thread, beside pkrbot's `evaluate` on hands that it has ready."""

from functools import partial

import numpy as np
import pkrbot

from simulator import evaluate_many
from simulator.poker.cards import CARDS
from tests.benchmarks.batches import dealt
from tests.benchmarks.timing import compare_rates


def ours(hands):
    return len(evaluate_many(hands, workers=1))


def only_reading(hands):
    hands.max()
    return len(hands)


def theirs(hands):
    return len(list(map(pkrbot.evaluate, hands)))


def run():
    hands = np.concatenate([dealt(10**6, 7, seed) for seed in range(10)])
    cards = [pkrbot.Card(str(card)) for card in CARDS]
    lists = [[cards[card] for card in hand] for hand in hands[: 10**6].tolist()]
    for kind in np.uint8, np.int64:
        sides = partial(ours, hands.astype(kind)), partial(theirs, lists)
        compare_rates(f"1e7 seven-card hands as {kind.__name__}", *sides, 40)
    wide = hands.astype(np.int64)
    sides = partial(only_reading, wide), partial(theirs, lists)
    compare_rates("NumPy's max of the latter, which only reads", *sides, 40)
