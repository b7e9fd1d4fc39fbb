import re
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulator import InputError, Range
from simulator.poker.games import find_game

GAMES = ["shortdeck", "shortdeck-trips"]
MASKS = [1 << one | 1 << other for one, other in combinations(range(16, 52), 2)]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("66+", "AA,KK,QQ,JJ,TT,99,88,77,66"),
        ("88-", "88,77,66"),
        ("A8s-", "A8s,A7s,A6s"),
        ("76s-", "76s"),
        ("9x", "98,97,96"),
        ("7*", "77,76,87,97,T7,J7,Q7,K7,A7"),
        ("A*:xx:0.25", "A6s+:0.25"),
        ("(AK)\n0.5;1.0\nAQ\n1.0;-2.0\n", "AKs:0.5,AQo"),
    ],
)
def test_terms_stop_at_the_six(game, text, plain):
    assert list(Range(text, game=game)) == list(Range(plain))


@pytest.mark.parametrize("text", ["random", "*", "100%"])
def test_every_hand(text):
    hands = Range(text, game="shortdeck")
    assert (hands._masks.tolist(), str(hands)) == (sorted(MASKS), "random")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("AA,22+", "'22+': a short deck has no 2"),
        ("T9s-65s", "has no 5"),
        ("As 4s", "has no 4"),
        ("A*!3*", "has no 3"),
        ("6x", "none is below a six"),
        ("87s-", "87s-86s or 87s-76s"),
        ("10%", "short-deck hands are not ranked"),
        ("5%-100%", "short-deck hands are not ranked"),
    ],
)
def test_errors(game, text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        Range(text, game=game)


@given(st.sets(st.sampled_from(MASKS)), st.sampled_from([0.0, 0.5]))
def test_text_parses_back_to_an_equal_range(lighter, weight):
    weights = [weight if mask in lighter else 1 for mask in MASKS]
    hands = Range._of(MASKS, weights, find_game("shortdeck"))
    assert Range(str(hands), game="shortdeck") == hands


def test_a_range_serves_only_the_games_that_deal_its_hands():
    hands = Range("TT+", game="shortdeck")
    assert Range(hands, game="shortdeck-trips") == Range("TT+", game="shortdeck-trips")
    with pytest.raises(InputError, match="is for shortdeck, and holdem deals other hands"):
        Range(hands, game="holdem")
    with pytest.raises(InputError, match="is for holdem, and shortdeck deals other hands"):
        Range(Range("TT+"), game="shortdeck")
