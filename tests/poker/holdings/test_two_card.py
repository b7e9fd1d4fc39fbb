import random

import pytest

from simulator import evaluate
from simulator.poker.cards import CARDS, read_cards
from simulator.poker.holdings.names import DRAWS, PAIRS
from tests.poker.holdings.plain import holdings_of

OPEN = "Open-ended or double gutshot"


def held(hole, board, among):
    return set(holdings_of(read_cards(hole), read_cards(board))) & set(among)


@pytest.mark.parametrize(
    ("hole", "board", "pair"),
    [
        ("7s7d", "Kh7c2d", "Set"),
        ("As7d", "Kh7c7s", "Trips"),
        ("Ks2s", "Kh7c2d", "Both cards paired"),
        ("AsAd", "Kh7c7s", "Overpair"),
        ("Ks2s", "Kh7c7s2d", "Top pair"),
        ("9s9d", "Kh7c2d", "Middle pocket pair"),
        ("As7d", "Kh7c2d", "Second pair"),
        ("5s5d", "Kh7c2d", "Low pocket pair"),
        ("As2s", "Kh7c2d", "Low pair"),
        ("2s2c", "KhKc7s7d", None),
        ("AsQd", "7h7c7d", None),
        ("KsKd", "Kh7c7d", None),
        ("9s9d", "8h7c6d5s", None),
    ],
)
def test_pairs(hole, board, pair):
    assert held(hole, board, PAIRS) == {pair} - {None}


@pytest.mark.parametrize(
    ("hole", "board", "draws"),
    [
        ("9s8d", "Tc7h2d", {OPEN}),
        ("9s7d", "Jc8h5d", {OPEN}),
        ("AsKd", "QcJh2d", {"Gutshot", "Two overcards"}),
        ("As2d", "4c3h9d", {"Gutshot"}),
        ("As2d", "KcQh9d", set()),
        ("As2d", "9c8h7d6s", set()),
        ("5s2d", "TcJh9d8s", set()),  # a seven gives the board a better straight
        ("Js2d", "9c8h7d6s", {"Gutshot"}),
        ("As3d", "Kh9h7h2h", set()),
        ("Kh3d", "Ah9h7h", {"Flush draw", "Nut flush draw"}),
        ("QhQd", "Ah9h4h", {"Flush draw", "Pair and draw"}),
        ("9h8h", "Th7h2d", {"Flush draw", OPEN, "Flush and straight draw"}),
        ("9h8h", "Th7h6d", {"Flush draw"}),
        ("9h8h", "Th7h2h", set()),
        ("Kh3h", "Ah9c7d", {"Backdoor flush draw"}),
        ("Kh3h", "Ah9c7d7s", set()),
        ("9h8h", "Th7h2d2cKs", set()),
    ],
)
def test_draws(hole, board, draws):
    assert held(hole, board, DRAWS[1:]) == draws


@pytest.mark.slow
def test_a_draw_is_what_the_next_card_can_complete():
    generator, seen = random.Random(0), set()
    for _ in range(300):
        deck = generator.sample(CARDS, 52)
        hole, board = deck[:2], deck[2:6]
        if evaluate(hole, board).category not in ("High card", "One pair"):
            continue
        better = {"Straight": set(), "Flush": set()}
        for card in deck[6:]:
            mine, shared = evaluate(hole, [*board, card]), evaluate([*board, card])
            if mine.category == "Straight" and mine > shared:
                better["Straight"].add(card.rank)
            if "flush" in mine.category.lower() and "flush" not in shared.category.lower():
                better["Flush"].add(card.rank)
        expected = {"Flush draw"} if better["Flush"] else set()
        expected |= [set(), {"Gutshot"}, {OPEN}][min(len(better["Straight"]), 2)]
        assert held(hole, board, ["Flush draw", "Gutshot", OPEN]) == expected
        seen |= expected
    assert len(seen) == 3
