"""Each game's order of hands, by model-written ladders and against pokerkit."""

import random
from collections import Counter
from itertools import combinations, pairwise

import pokerkit
import pytest

from simulator import evaluate, showdown
from simulator.poker.cards import CARDS, write_cards
from simulator.poker.games import GAMES, find_game
from simulator.poker.ranking import categories

_SHORT_BOTTOM = [
    ("Jd9c8h7s6c", "High card, jack"),
    ("AdKc8h7s6c", "High card, ace"),
    ("6d6c9h8s7c", "One pair, sixes"),
    ("AdAcKhKsQc", "Two pair, aces and kings"),
]
_SHORT_TRIPS = [("6d6c6h8s7c", "Three of a kind, sixes"), ("AdAcAhKsQc", "Three of a kind, aces")]
_SHORT_STRAIGHTS = [
    ("Ad6c7h8s9c", "Straight, nine high"),
    ("6c7h8s9cTd", "Straight, ten high"),
    ("AdKcQhJsTc", "Straight, ace high"),
]
_SHORT_TOP = [
    ("AdAcAhKsKc", "Full house, aces over kings"),
    ("Jd9d8d7d6d", "Flush, jack high"),
    ("6d6c6h6s7c", "Four of a kind, sixes"),
    ("Ad6d7d8d9d", "Straight flush, nine high"),
    ("6d7d8d9dTd", "Straight flush, ten high"),
]
LADDERS = {  # worst first
    "shortdeck": _SHORT_BOTTOM + _SHORT_TRIPS + _SHORT_STRAIGHTS + _SHORT_TOP,
    "shortdeck-trips": _SHORT_BOTTOM + _SHORT_STRAIGHTS + _SHORT_TRIPS + _SHORT_TOP,
    "razz": [
        ("AsAhAdAc2s", "Four of a kind, aces"),
        ("2s2h2d2cAsAhAd", "Full house, aces over twos"),
        ("2s2h2dAs3c", "Three of a kind, twos"),
        ("KsKhQdQcJs", "Two pair, kings and queens"),
        ("3s3hAdAc2s", "Two pair, threes and aces"),
        ("AsAh2d2hKcKdKh", "Two pair, twos and aces"),
        ("AsAh2d2h3c3d3h", "Two pair, twos and aces"),
        ("2s2hAd3c4s", "One pair, twos"),
        ("AsAhKdKhQcQdJs", "One pair, aces"),
        ("AsAh2d2h3c3d4s", "One pair, aces"),
        ("KsQhJdTc9s", "King-queen low, K-Q-J-T-9"),
        ("8s7h3d2cAs", "Eight-seven low, 8-7-3-2-A"),
        ("8s6h5d4c3s", "Eight-six low, 8-6-5-4-3"),
        ("5s4s3s2sAsKsKh", "Five-four low, 5-4-3-2-A"),
    ],
    "draw27": [
        ("AsKsQsJsTs", "Royal flush"),
        ("As5s4s3s2s", "Flush, ace high"),
        ("7s5s4s3s2s", "Flush, seven high"),
        ("6s5h4d3c2s", "Straight, six high"),
        ("AsAh4d3c2s", "One pair, aces"),
        ("2s2h5d4c3s", "One pair, twos"),
        ("As6h4d3c2s", "Ace-six low, A-6-4-3-2"),
        ("As5h4d3c2s", "Ace-five low, A-5-4-3-2"),
        ("KsQhJdTc8s", "King-queen low, K-Q-J-T-8"),
        ("7s5h4d3c2s", "Seven-five low, 7-5-4-3-2"),
    ],
    "badugi": [
        ("KsKhKdKc", "One-card badugi, K"),
        ("As2s3s4s", "One-card badugi, A"),
        ("AsAh2s2h", "Two-card badugi, 2-A"),
        ("KsKhQdJc", "Three-card badugi, K-Q-J"),
        ("7s4hAd9d", "Three-card badugi, 7-4-A"),
        ("As2s3hAd", "Three-card badugi, 3-2-A"),
        ("KsQhJdTc", "Four-card badugi, K-Q-J-T"),
        ("4s3h2dAc", "Four-card badugi, 4-3-2-A"),
    ],
}

# pokerkit has no short deck in which trips beat a straight: only the ladder above covers it.
_HIGH, _OMAHA = (pokerkit.StandardHighHand,), (pokerkit.OmahaHoldemHand,)
POKERKIT = {
    **dict.fromkeys(["holdem", "stud", "draw5"], _HIGH),
    **dict.fromkeys(["omaha", "omaha5", "omaha6", "courchevel"], _OMAHA),
    **dict.fromkeys(
        ["omaha8", "bigo", "omaha6hilo", "courchevel8"],
        (*_OMAHA, pokerkit.OmahaEightOrBetterLowHand),
    ),
    "shortdeck": (pokerkit.ShortDeckHoldemHand,),
    "stud8": (*_HIGH, pokerkit.EightOrBetterLowHand),
    "razz": (pokerkit.RegularLowHand,),
    "draw27": (pokerkit.StandardLowHand,),
    "badugi": (pokerkit.BadugiHand,),
}
DECKS = [  # thinned, so that rare hands, lows and ties all come up
    CARDS,
    CARDS[::2],
    (*CARDS[:20], *CARDS[48:]),
    (*CARDS[:32], *CARDS[48:]),
    CARDS[32:],
]


@pytest.mark.parametrize("game", LADDERS)
def test_hands_are_named_and_ordered(game):
    values = [evaluate(cards, game=game) for cards, _ in LADDERS[game]]
    assert [str(value) for value in values] == [words for _, words in LADDERS[game]]
    assert all(worse < better for worse, better in pairwise(values))
    places = [categories(find_game(game)).index(value.category) for value in values]
    assert places == sorted(places)


def test_a_hand_with_trips_and_a_straight_plays_the_better_by_the_games_rule():
    cards = "9s9h9d8c7c6hTs"
    assert evaluate(cards, game="shortdeck").category == "Straight"
    assert evaluate(cards, game="shortdeck-trips").category == "Three of a kind"
    assert evaluate("Ad6c7h8s9c").category == "High card"


def test_hands_of_different_rankings_are_not_ordered():
    high, low = evaluate("7s5h4d3c2s"), evaluate("7s5h4d3c2s", game="draw27")
    assert high != low
    assert high == evaluate("7s5h4d3c2s", game="stud")
    with pytest.raises(TypeError, match="different rules"):
        sorted([high, low])


def test_pokerkit_covers_every_game_but_one():
    assert {game.name for game in GAMES} - set(POKERKIT) == {"shortdeck-trips"}


def places(hands):
    """Each hand's place among them, from the worst."""
    ladder = sorted({hand for hand in hands if hand is not None})
    return [None if hand is None else ladder.index(hand) for hand in hands]


@pytest.mark.slow
@pytest.mark.parametrize("name", POKERKIT)
def test_random_showdowns_agree_with_pokerkit(name):
    game, chance = find_game(name), random.Random(1)
    size, rounds = game.hole_cards, 3 if game.must_play else 12 if not game.draws else 60
    ours, theirs = ([], []), ([], [])
    for deck in DECKS * rounds:
        cards = [card for card in deck if card in game.deck]
        chance.shuffle(cards)
        board = write_cards(cards.pop() for _ in range(game.board_cards))
        hands = [write_cards(cards[n * size :][:size]) for n in range(min(3, len(cards) // size))]
        if not hands:
            continue
        result = showdown(hands, board, game=name)
        halves = [[kind.from_game_or_none(h, board) for h in hands] for kind in POKERKIT[name]]
        pots = [places(half) for half in halves if any(half)]
        shares = Counter()
        for pot in pots:
            best = max(place for place in pot if place is not None)
            shares.update(
                {s: 1 / len(pots) / pot.count(best) for s, p in enumerate(pot) if p == best}
            )
        assert result.shares == pytest.approx([shares[seat] for seat in range(len(hands))])
        assert result.winners == sorted(shares)
        for index, half in enumerate(halves):
            ours[index].extend([result.values, result.low_values][index])
            theirs[index].extend(half)
    assert list(map(places, ours)) == list(map(places, theirs))
    assert any(ours[1]) == game.hi_lo
    if name != "badugi":  # which pokerkit always labels "High card"
        assert [v.category for v in ours[0]] == [hand.entry.label.value for hand in theirs[0]]


def test_every_razz_hand_of_few_ranks_agrees_with_pokerkit():
    """Seven cards of four ranks always play a pair or worse."""
    cards = [*CARDS[:8], *CARDS[44:]]
    by_ranks = {tuple(card.rank for card in hand): hand for hand in combinations(cards, 7)}
    hands = list(map(write_cards, by_ranks.values()))
    ours = [evaluate(hand, game="razz") for hand in hands]
    assert places(ours) == places([pokerkit.RegularLowHand.from_game(hand) for hand in hands])
