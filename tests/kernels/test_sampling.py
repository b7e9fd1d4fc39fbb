"""The dealer against a plain twin on NumPy's SFC64, and against uniformity."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from simulator import showdown
from simulator.engine import stages
from simulator.engine.joins import SMALL_JOIN, groups
from simulator.engine.sampling.dealers import block_seed
from simulator.engine.sampling.sampler import Sampler
from simulator.engine.tallies.groupings import ByCategory
from simulator.poker.ranking import CATEGORIES
from simulator.poker.spot import read_spot
from tests.kernels.recording import live_deals


def dealt(spot, trials, seed):
    _, program = Sampler(spot, ByCategory(), seed).program(trials, 0)
    return live_deals(program[:1], "cards", len(stages.slots(spot)))


def plain_generators(seed):
    generators = [np.random.SFC64() for _ in range(8)]
    for generator, words in zip(generators, block_seed(seed, 0).reshape(3, 8).T, strict=True):
        generator.state = generator.state | {"state": {"state": np.append(words, np.uint64(1))}}
    return generators


def plain_steps(generators, steps):
    """A row of eight words for each step."""
    return np.column_stack([generator.random_raw(steps) for generator in generators])


def plain_deal(slots, numbers):
    """Draw cards from a list. None if a number would bias its draw."""
    deck, cards = [card for card in range(52) if card not in slots], []
    for bits in numbers:
        position, rest = divmod(bits * len(deck), 65536)
        if rest < 65536 % len(deck):
            return None
        cards.append(deck.pop(position))
    return [cards.pop(0) if slot == -1 else slot for slot in slots]


def plain_deals(slots, seed):
    generators = plain_generators(seed)
    while True:
        for numbers in plain_steps(generators, slots.count(-1)).view(np.uint16).T.tolist():
            if deal := plain_deal(slots, numbers):
                yield deal


@pytest.mark.parametrize(
    "spot",
    [
        read_spot("AsKs", 2),
        read_spot("random", ["2c2d", "random"], "Ah7d", "3c9hKd"),
        read_spot("random", 21, dead="As2c7h"),
    ],
)
def test_the_kernel_deals_what_a_plain_shuffle_deals(spot):
    twin = plain_deals(stages.slots(spot).tolist(), seed=5)
    assert dealt(spot, 3000, seed=5).tolist() == [next(twin) for _ in range(3000)]


def test_combos_of_equal_weight_are_picked_as_plain_arithmetic_picks_them():
    spot = read_spot("A", "KsKhKdQsQh", "2c3d4h5s9c", game="omaha5")
    (group,), steps = groups(spot, SMALL_JOIN), 20_000
    entries = len(group.unions)
    halves = plain_steps(plain_generators(seed=5), steps).view(np.uint32).reshape(steps, 8, 2)
    picks, rests = np.divmod(halves.swapaxes(1, 2).astype(np.int64) * entries, 2**32)
    fair = (rests >= 2**32 % entries).all((1, 2))
    assert not fair.all()
    expected = group.unions[picks[fair].ravel()]
    hands = dealt(spot, len(expected), seed=5)[:, 5:10].astype(np.int64)
    assert np.array_equal((1 << hands).sum(1), expected)


def assert_uniform(counts):
    freedom = counts.size - 1
    chi_square = ((counts - counts.mean()) ** 2 / counts.mean()).sum()
    assert abs(chi_square - freedom) < 4.5 * (2 * freedom) ** 0.5


def test_each_position_and_each_pair_of_positions_is_uniform():
    deals = dealt(read_spot("AsKs", 2, dead="2c"), 500_000, seed=1).astype(int)
    deck = [card for card in range(52) if card not in (51, 47, 0)]
    free = deals[:, [0, 1, 2, 3, 4, 7, 8, 9, 10]].T
    for cards in free:
        counts = np.bincount(cards, minlength=52)[deck]
        assert counts.sum() == len(deals)
        assert_uniform(counts)
    for first, second in combinations(free, 2):
        pairs = np.bincount(first * 52 + second, minlength=52**2).reshape(52, 52)[deck][:, deck]
        assert pairs.trace() == 0
        assert_uniform(pairs[~np.eye(len(deck), dtype=bool)])


@pytest.mark.parametrize("lag", [1, 4, 32, 256])
def test_trials_are_independent(lag):
    cards = dealt(read_spot("random", 1), 500_000, seed=2)[:, 0].astype(int)
    assert_uniform(np.bincount(cards[:-lag] * 52 + cards[lag:], minlength=52**2))


@pytest.mark.parametrize(
    "spot",
    [read_spot("AsKs", 2), read_spot("random", 8, "5h6h7h"), read_spot("2c2d", 21, "AsKsQsJs")],
)
def test_the_tally_is_that_of_plain_showdowns_on_the_same_deals(spot):
    trials, players = 1200 // len(spot.players), len(spot.players)
    expected = Counter()
    for deal in dealt(spot, trials, seed=3):
        result = showdown(deal[5:].reshape(players, 2), deal[:5])
        for seat, value in enumerate(result.values):
            ways = len(result.winners) if seat in result.winners else 0
            expected[CATEGORIES.index(value.category), seat, ways] += 1
    counts = Sampler(spot, ByCategory(), 3).count(trials, 0)
    assert {place: n for place, n in np.ndenumerate(counts) if n} == expected
