from collections import Counter

import pytest

from simulator import Deck, InputError
from simulator.poker.cards import CARDS


def test_a_deck_deals_each_card_once_and_says_when_it_is_empty():
    deck = Deck(seed=1)
    cards = deck.draw(50)
    with pytest.raises(InputError, match="only 2 left"):
        deck.draw(3)
    assert sorted(cards + deck.draw(2)) == list(CARDS)
    with pytest.raises(InputError, match="the deck is empty"):
        deck.draw(1)
    deck.shuffle()
    assert len(deck) == 52
    assert deck.draw(50) != cards


def test_a_deck_repeats_from_its_seed():
    deck = Deck()
    assert deck.draw(52) == Deck(deck.seed).draw(52)


def test_any_card_is_as_likely_to_be_on_top():
    tops = Counter(Deck(seed).draw(1)[0] for seed in range(10_400))
    chi_square = sum((tops[card] - 200) ** 2 / 200 for card in CARDS)
    assert abs(chi_square - 51) < 4.5 * (2 * 51) ** 0.5


def test_a_short_deck_has_36_cards_after_every_shuffle():
    deck = Deck(1, game="shortdeck")
    for _ in range(2):
        assert sorted(deck.draw(len(deck))) == list(range(16, 52))
        deck.shuffle()
