"""Patterns and macros against their plain twins."""

import random
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from simulator import InputError, Range
from simulator.poker.cards import mask_of, read_cards
from simulator.poker.ranges.omaha.shapes import shape_rows
from tests.poker.ranges.omaha.plain_patterns import RANK_LISTS, RANKS, SUITS, matches

SIZES = {"omaha": 4, "omaha5": 5, "omaha6": 6}
DECK = [rank + suit for rank in RANKS for suit in SUITS]
NAMED = "A872"


def holds(hands, hand):
    mask = mask_of(read_cards("".join(hand)))
    return hands._masks[np.searchsorted(hands._masks, mask) % len(hands)] == mask


def some_hands(rng, size, count):
    """Half of them are from a few ranks, so that pairs and long patterns turn up."""
    few = [card for card in DECK if card[0] in f"{NAMED}K"]
    return [rng.sample(cards, size) for cards in (DECK, few) for _ in range(count // 2)]


def some_pattern(rng, size):
    ranks, suits = [*NAMED, *"RRON", *RANK_LISTS], ["", "", "", "", *"shwyyz"]
    return [(rng.choice(ranks), rng.choice(suits)) for _ in range(rng.randint(1, size))]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "patterns"), [("omaha", 200), ("omaha5", 60), ("omaha6", 20)])
def test_random_patterns(game, patterns):
    rng, size, answers = random.Random(5), SIZES[game], Counter()
    for _ in range(patterns):
        pattern, sample = some_pattern(rng, size), some_hands(rng, size, 60)
        text = "".join(rank + suit for rank, suit in pattern)
        try:
            hands = Range(text + "*" * (size - len(pattern)), game=game)
        except InputError as error:
            if "unclear" not in str(error):
                assert not any(matches(pattern, hand) for hand in sample), text
            continue
        for mask in rng.choices(hands._masks, k=10):
            sample.append([card for place, card in enumerate(DECK) if mask >> place & 1])
        for hand in sample:
            answers[expected := matches(pattern, hand)] += 1
            assert holds(hands, hand) == expected, (text, hand)
    assert min(answers[True], answers[False]) > 10 * patterns


@pytest.mark.slow
def test_every_four_card_hand():
    pattern = [("A", "y"), ("[T+]", "y")]
    expected = {
        mask_of(read_cards("".join(hand)))
        for hand in combinations(DECK, 4)
        if hand[-1][0] == "A" and matches(pattern, hand)
    }
    assert set(Range("Ay[T+]y", game="omaha")._masks.tolist()) == expected


def counts(hand, part):
    return [*sorted(Counter(card[part] for card in hand).values(), reverse=True), 0, 0]


MACROS = {
    "$ds": lambda ranks, suits: suits[1] >= 2,
    "$ss": lambda ranks, suits: suits[0] >= 2 and suits[1] == suits[2] == 1,
    "$ts": lambda ranks, suits: suits[2] >= 2,
    "$rb": lambda ranks, suits: suits[0] == 1,
    "$np": lambda ranks, suits: ranks[0] == 1,
    "$op": lambda ranks, suits: ranks[:2] == [2, 1],
    "$tp": lambda ranks, suits: ranks[1] >= 2,
    "$nt": lambda ranks, suits: ranks[0] < 3,
}


@pytest.mark.slow
@pytest.mark.parametrize("game", SIZES)
@pytest.mark.parametrize("macro", MACROS)
def test_macros(game, macro):
    sample = some_hands(random.Random(6), SIZES[game], 600)
    expected = [MACROS[macro](counts(hand, 0), counts(hand, 1)) for hand in sample]
    if not any(expected):
        with pytest.raises(InputError, match="no hand"):
            Range(macro, game=game)
        return
    hands = Range(macro, game=game)
    assert [holds(hands, hand) for hand in sample] == expected


@pytest.mark.parametrize(("game", "text"), [("omaha", "random"), ("omaha6", "AsKs")])
def test_shapes_agree_with_the_macros(game, text):
    text += "****" * (game == "omaha6")
    hands = Range(text, game=game)
    rows = {row.shape: row.combos for row in shape_rows(hands._masks, hands._weights)}
    for shape, narrowing in {
        "Double-suited": ":$ds",
        "Single-suited": ":$ss",
        "Unpaired": ":$np",
        "One pair": ":$op",
        "Two pair or more": ":$tp:$nt",
        "Trips or quads": ":RRR",
    }.items():
        assert rows[shape] == len(Range(text + narrowing, game=game)), shape
    assert sum(rows.values()) == 2 * len(hands)
