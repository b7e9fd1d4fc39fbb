import pickle
from collections import Counter
from itertools import combinations, permutations

import numpy as np
import pytest

from simulator import HandIndexer, InputError, canonical_form

HOLDEM = HandIndexer((2, 3, 1, 1))
LARGE = [(2, 3, 1, 1), (2, 5), (4, 3, 1, 1), (3, 1, 1, 1, 1), (1,) * 8, (13, 7), (25, 3), (50, 2)]


def dealt(rows, cards):
    deck = np.tile(np.arange(52), (rows, 1))
    return np.random.default_rng(0).permuted(deck, axis=1)[:, :cards]


def every_deal(rounds):
    deals = np.empty((1, 0), np.int8)
    for size in rounds:
        new = np.array(list(combinations(range(52), size)), np.int8)
        old, new = np.repeat(deals, len(new), 0), np.tile(new, (len(deals), 1))
        deals = np.hstack([old, new])[(old[:, :, None] != new[:, None]).all((1, 2))]
    return deals


def by_suits(hand, rounds):
    """The plain twin: what each suit got in each round, whichever suit it was."""
    dealt_in = np.repeat(range(len(rounds)), rounds).tolist()
    cards = sorted(zip(hand, dealt_in, strict=True))
    return sorted([(card // 4, n) for card, n in cards if card % 4 == suit] for suit in range(4))


def classes(rounds):
    """Burnside's lemma: the mean number of deals that an exchange of suits leaves as they are."""
    total = 0
    for cycles, exchanges in {(1, 1, 1, 1): 1, (2, 1, 1): 6, (2, 2): 3, (3, 1): 8, (4,): 6}.items():
        ways = Counter({tuple(rounds): 1})  # by the cards that each round still lacks
        for length in cycles * 13:
            for lacks, count in list(ways.items()):
                for n in (n for n, lack in enumerate(lacks) if lack >= length):
                    ways[(*lacks[:n], lacks[n] - length, *lacks[n + 1 :])] += count
        total += exchanges * ways[(0,) * len(rounds)]
    return total // 24


def test_sizes_are_the_published_ones():
    assert HOLDEM.sizes == (169, 1_286_792, 55_190_538, 2_428_287_420)
    assert HandIndexer((2, 4)).sizes == (169, 13_960_050)
    assert HandIndexer(np.array([2, 5])).sizes == (169, 123_156_254)
    assert HandIndexer([3]).sizes == (1755,)
    assert HandIndexer([4]).sizes == (16_432,)


@pytest.mark.parametrize("rounds", [(1,), (2, 2), (51,), (3, 1, 1), (1, 1, 1, 1)], ids=str)
def test_every_index_is_used_once(rounds):
    indexer, last = HandIndexer(rounds), len(rounds) - 1
    indices = np.arange(classes(rounds))[:300_000]
    assert indexer.sizes[last] == classes(rounds)
    assert (indexer.index(indexer.unindex(indices, last)) == indices).all()


@pytest.mark.parametrize(
    "rounds", [(2,), (3,), (1, 2), pytest.param((2, 2), marks=pytest.mark.slow)], ids=str
)
def test_all_deals_share_an_index_just_when_they_share_a_canonical_form(rounds):
    deals, indexer = every_deal(rounds), HandIndexer(rounds)
    forms = np.hstack(canonical_form(*np.hsplit(deals, [rounds[0]]))) @ 64 ** np.arange(sum(rounds))
    indices, size = indexer.index(deals), indexer.sizes[-1]
    assert np.array_equal(np.unique(indices), np.arange(size))
    assert len(np.unique(forms)) == len(np.unique(forms * size + indices)) == size


@pytest.mark.slow
def test_every_flop_comes_back_and_no_two_are_alike():
    indices = np.arange(HOLDEM.sizes[1])
    cards = HOLDEM.unindex(indices, 1)
    assert (HOLDEM.index(cards) == indices).all()
    forms = np.hstack(canonical_form(cards[:, :2], cards[:, 2:])) @ 64 ** np.arange(5)
    assert len(np.unique(forms)) == len(indices)


@pytest.mark.parametrize("rounds", LARGE, ids=str)
def test_large_indexers_are_one_to_one(rounds):
    indexer, generator = HandIndexer(rounds), np.random.default_rng(1)
    for last, size in enumerate(indexer.sizes):
        so_far = rounds[: last + 1]
        assert size == classes(so_far)
        ends = np.arange(min(size, 500))
        indices = np.concatenate([ends, generator.integers(size, size=3000), size - 1 - ends])
        assert (indexer.index(indexer.unindex(indices, last)) == indices).all()
        hands = dealt(50, sum(so_far))
        indices = indexer.index(hands)
        for hand, back in zip(hands.tolist(), indexer.unindex(indices, last).tolist(), strict=True):
            assert by_suits(hand, so_far) == by_suits(back, so_far)
        for suits in map(np.array, permutations(range(4))):
            parts = np.hsplit(hands & ~3 | suits[hands & 3], np.cumsum(so_far))
            shuffled = np.hstack([generator.permuted(part, axis=1) for part in parts])
            assert (indexer.index(shuffled) == indices).all()


def test_the_turn_is_told_from_the_flop_and_later_rounds_change_nothing():
    assert len(set(HOLDEM.index([[0, 5, 10, 20, 30, 40], [0, 5, 10, 20, 40, 30]]))) == 2
    assert (HandIndexer((2, 3)).index(dealt(99, 5)) == HOLDEM.index(dealt(99, 5))).all()


@pytest.mark.parametrize("kind", ["i1", "u1", ">i2", "u4", "u8"])
def test_any_integers_in_any_layout(kind):
    hands = dealt(40_000, 7)
    indices = HOLDEM.index(hands)
    assert (HOLDEM.index(np.asfortranarray(hands, kind)) == indices).all()
    assert HOLDEM.index(hands[-3:].tolist()).tolist() == indices[-3:].tolist()
    few = np.arange(100, dtype=kind)[::-2]
    assert (HOLDEM.unindex(few, 3) == HOLDEM.unindex(few.tolist(), 3)).all()


def test_no_rows():
    assert HOLDEM.index(dealt(0, 5)).shape == (0,)
    assert HOLDEM.unindex([], 2).shape == (0, 6)


def test_a_pickle_holds_the_rounds_alone():
    saved = pickle.dumps(HOLDEM)
    assert len(saved) < 200
    assert (pickle.loads(saved).index(dealt(99, 7)) == HOLDEM.index(dealt(99, 7))).all()


@pytest.mark.parametrize(
    ("rounds", "message"),
    [
        *((bad, "one to eight numbers") for bad in [(), 2, "23", {2, 3}, None, (1,) * 9]),
        *((bad, "A round must be a whole") for bad in [(2, 0), (-1,), (2.5,), (True,), (53,)]),
        *((bad, "52 cards, or .* 63 bits") for bad in [(50, 3), (13, 13), (2,) * 7, (25, 7)]),
    ],
)
def test_bad_rounds_are_refused(rounds, message):
    with pytest.raises(InputError, match=message):
        HandIndexer(rounds)


def test_sizes_go_up_to_63_bits():
    assert 2**62 < classes((22, 6)) < 2**63
    indexer = HandIndexer((22, 6))
    assert indexer.sizes[1] == classes((22, 6))
    indices = np.linspace(0, 0.999999 * indexer.sizes[1], 5000).astype(np.int64)
    indices[-1] = indexer.sizes[1] - 1
    assert (indexer.index(indexer.unindex(indices, 1)) == indices).all()


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ([[1, 2, 3]], r"3 cards ends no round.*\[2, 5, 6, 7\]"),
        ([[1, 2], [7, 7]], "Row 1 holds .* twice"),
        ([[1, 2, 3, 4, 1]], "Row 0 holds .* twice"),
        *(([[1, card]], f"holds {card}") for card in (-1, 52, 64, 2**32, -(2**63))),
        (np.array([[1, 2**64 - 1]], np.uint64), "cards run from 0 to 51"),
        ([[1.5, 2]], "integers"),
    ],
)
def test_bad_cards_are_refused(cards, message):
    with pytest.raises(InputError, match=message):
        HOLDEM.index(cards)


@pytest.mark.parametrize(
    "indices", [[169], [-1], [2**64], [1.0], [True], 3, [[3]], ["3"], np.ma.array([3], mask=True)]
)
def test_bad_indices_are_refused(indices):
    with pytest.raises(InputError, match="Round 0 takes a list of integers from 0 to 168"):
        HOLDEM.unindex(indices, 0)


@pytest.mark.parametrize("number", [-1, 4, 0.5, None])
def test_a_round_that_is_not_there_is_refused(number):
    with pytest.raises(InputError, match="round must be a whole number from 0 to 3"):
        HOLDEM.unindex([0], number)
