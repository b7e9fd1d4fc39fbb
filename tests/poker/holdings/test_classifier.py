"""The classifier against its plain twin and the plain evaluator, one hand at a time."""

import random
from itertools import combinations

import numpy as np
import pytest

from simulator import evaluate, showdown
from simulator.poker.cards import CARDS, mask_of, read_cards
from simulator.poker.games import find_game
from simulator.poker.holdings.classifier import Holdings, shares_against
from simulator.poker.holdings.names import holding_names, rungs
from simulator.poker.holdings.pairs import pairs_on
from simulator.poker.ranking import CATEGORIES, rank_eight_or_better
from tests.poker.holdings import plain

AWKWARD = [
    "KhKc7s7d",
    "7h7c7d7sAd",
    "9h8h7h6hTh",
    "AhKhQhJh",
    "9s8d7c6hTd",
    "KhKcKd7s7d",
    "AhJh9h7h6h",
]


def boards(game, count):
    rng = random.Random(game.name)
    yield from map(read_cards, AWKWARD)
    for size in [3, 4, 5] * count:
        deck = rng.choice([game.deck, range(28, 52), range(game.lowest_card, 52, 2)])
        yield read_cards(rng.sample(deck, size))


def some_hands(game, board, count):
    rng, deck = random.Random(str(board)), [card for card in game.deck if card not in board]
    hands = [read_cards(rng.sample(deck, game.hole_cards)) for _ in range(count)]
    return hands, Holdings(np.array(list(map(mask_of, hands))), pairs_on(board, game))


def plain_rung(hand, board, game):
    value = evaluate(hand, board, game=game.name)
    if CATEGORIES.index(value.category) < CATEGORIES.index("Straight"):
        return plain.kind_of_pair(hand, board, value) or "No pair"
    has_quads = any(sum(c.rank == rank for c in board) == 4 for rank in range(13))
    plays_board = len(board) == 5 and value == evaluate(board, game=game.name)
    return "No pair" if has_quads or plays_board else value.category


@pytest.mark.parametrize("name", ["holdem", "shortdeck", "shortdeck-trips"])
def test_two_cards(name):
    game = find_game(name)
    for board in boards(game, 6):
        (hands, held), kinds = some_hands(game, board, 50), holding_names(game, len(board))
        flags = {n: held.has(n) for n in kinds["pair"] + kinds["draw"]}
        flags |= {n: held.makes(n) for n in kinds["made"]}
        for place, hand in enumerate(hands):
            found = {name for name, has in flags.items() if has[place]}
            assert found == set(plain.holdings_of(hand, board, game)), (hand, board)
            assert rungs(game)[held.rung[place]] == plain_rung(hand, board, game), (hand, board)


@pytest.mark.parametrize("name", ["holdem", "shortdeck-trips", "omaha", "bigo"])
def test_shares_now_are_those_of_a_showdown(name):
    game = find_game(name)
    for board in boards(game, 3):
        (hero, *hands), held = some_hands(game, board, 16)
        shares = shares_against(hero, held.masks[1:], board, game)
        for hand, share in zip(hands, shares, strict=True):
            if not set(hand) & set(hero):
                assert share == showdown([hero, hand], board, game=name).shares[0]


def test_omaha_outs_and_low_draws_are_what_the_next_card_completes():
    game, seen = find_game("omaha8"), set()

    def makes(test, hand, board):
        return any(test(a + b) for a in combinations(hand, 2) for b in combinations(board, 3))

    def is_straight(five):
        return {card.rank for card in five} in plain.straights(0)

    for board in map(read_cards, ["Th9c2d", "7s6d2hKc", "As5dKh", "8h7cQd"]):
        hands, held = some_hands(game, board, 40)
        for place, hand in enumerate(hands):
            unseen = [card for card in CARDS if card not in hand + board]
            outs = sum(makes(is_straight, hand, (*board, card)) for card in unseen)
            assert held.straight_outs[place] == outs * (not makes(is_straight, hand, board))
            has_low = makes(rank_eight_or_better, hand, board)
            could = any(
                makes(rank_eight_or_better, hand, (*board, c))
                for c in CARDS[::4]
                if c.rank not in [b.rank for b in board]
            )
            assert held.has("Low")[place] == has_low
            assert held.has("Low draw")[place] == (could and not has_low)
            seen |= {int(held.straight_outs[place]), has_low and "low", could and "draw"}
    assert {4, 8, 13, 17, "low", "draw"} <= seen
