import pickle
from random import Random

import pytest

from simulator import InputError, evaluate
from simulator.poker.games import find_game
from tests.plain import plain_value


@pytest.mark.parametrize("game", ["holdem", "shortdeck", "shortdeck-trips"])
def test_evaluate_gives_the_plain_value_down_to_the_cards_that_play(game):
    random, deck, seen = Random(1), find_game(game).deck, set()
    two_suits = [card for card in deck if card % 4 < 2]
    for cards in deck, deck[-16:], [*deck[:20], *deck[-4:]], two_suits, [*two_suits[:10], 48, 49]:
        for _ in range(200):
            hand = random.sample(cards, random.choice([5, 6, 7, 7]))
            value, plain = evaluate(hand, game=game), plain_value(hand, game=game)
            assert (value, value.category, repr(value)) == (plain, plain.category, repr(plain))
            assert pickle.loads(pickle.dumps(value)).cards == plain.cards
            seen.add(value.category)
    assert len(seen) == 9


@pytest.mark.parametrize("last", [True, 1.0, 52, -1, 51, "As", None])
def test_the_short_cuts_refuse_what_is_no_new_card(last):
    with pytest.raises(InputError):
        evaluate([51, 47, 43, 39, last])
