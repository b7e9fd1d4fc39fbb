"""Omaha holdings against the plain evaluator, one hand at a time."""

import random
from collections import Counter
from itertools import combinations

import pytest

from simulator import Range, evaluate, range_holdings
from simulator.poker.cards import CARDS, read_cards, write_cards
from simulator.poker.games import find_game
from simulator.poker.ranking import CATEGORIES

STRAIGHTS = [set("A23456789TJQKA"[start : start + 5]) for start in range(10)]


def plain_holdings(hand, board, game):
    made = evaluate(hand, board, game=game).category
    yield made
    own, shown = (write_cards(cards)[::2] for cards in (hand, board))
    outs = sum(
        any(
            {*two, *others, out} in STRAIGHTS
            for two in combinations(own, 2)
            for others in combinations(shown, 2)
        )
        for out in "23456789TJQKA"
    )
    if outs and CATEGORIES.index(made) < CATEGORIES.index("Straight"):
        yield {1: "Gutshot", 2: "Open-ended or double gutshot"}.get(outs, "Wrap")
    held, showing = (Counter(card.suit for card in cards) for cards in (hand, board))
    suits = [suit for suit in held if held[suit] >= 2 and showing[suit] == 2]
    if suits and CATEGORIES.index(made) < CATEGORIES.index("Flush"):
        yield "Flush draw"
        if any(max(set(CARDS[suit::4]) - set(board)) in hand for suit in suits):
            yield "Nut flush draw"


@pytest.mark.slow
@pytest.mark.parametrize("game", ["omaha", "bigo", "omaha6"])
@pytest.mark.parametrize("text", ["Th9h6c", "As3s4d4h", "KcQcJc2d", "7h8h9dTd"])
def test_made_hands_and_draws(game, text):
    rng, board = random.Random(3), read_cards(text)
    deck, size = [card for card in CARDS if card not in board], find_game(game).hole_cards
    hands = {tuple(sorted(rng.sample(deck, size))) for _ in range(120)}
    expected = Counter(name for hand in hands for name in plain_holdings(hand, board, game))
    halved = Range(f"({','.join(map(write_cards, hands))}):0.5", game=game)
    frame = range_holdings(halved, board, game=game).set_index("holding")
    draws = ["Gutshot", "Open-ended or double gutshot", "Wrap", "Flush draw", "Nut flush draw"]
    for name in *CATEGORIES, *draws:
        assert frame.loc[name, "combos"] == 2 * frame.loc[name, "weight"] == expected[name], name


@pytest.mark.parametrize(
    ("hand", "board", "names"),
    [
        ("AhKdKc2s", "Qh7h2c", "One pair, Overpair"),
        ("QsQd7s7d", "Qh7h2c", "Three of a kind, Set"),
        ("AsQs7d7c", "QhQd2c", "Three of a kind, Trips"),
        ("AcKcQd7s", "Qh7h2c", "Two pair, Both cards paired, Backdoor flush draw"),
        ("AsKsQsJs", "7h7d7c7s2d", "Three of a kind"),
    ],
)
def test_only_two_cards_play(hand, board, names):
    frame = range_holdings(hand, board, game="omaha")
    assert ", ".join(frame["holding"][frame["combos"] > 0]) == names
