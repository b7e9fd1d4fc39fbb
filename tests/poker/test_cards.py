import pickle
from collections import Counter
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulator import Card, Deck, InputError
from simulator.poker.cards import CARDS, read_cards, write_cards


@pytest.mark.parametrize(
    "text",
    [
        *("AsTh", "as th", "ASTH", "As10h", "A♠T♥", "A♠️10♥️", "A♤T♡", "A♠️T❤️", "🂡🂺"),
        *("[As Th]", "As,Th", "['As', 'Th']", " As\u00a0Th\n", "As-Th"),
        ["As", "Th"],
        (Card("As"), 34),
        np.array([51, 34]),
    ],
)
def test_cards_are_read_as_people_write_them(text):
    assert read_cards(text) == (51, 34)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AsKx", "'Kx' in 'AsKx'"),
        ("AsK", "'K' in 'AsK'"),
        ("1s", "'1s'"),
        ("SA HK", "rank comes before the suit, as in As"),
        ([52], "52 is not a card"),
        ([True], "True is not a card"),
        (3.5, "Cannot read 3.5"),
        (b"As", "Cannot read"),
    ],
)
def test_bad_cards_are_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read_cards(text)


@given(st.text() | st.text("23456789TJQKAcdhs10 ,[]♠\u017f\u212a\u0130"))
def test_the_parser_raises_nothing_but_input_error(text):
    with suppress(InputError):
        cards = read_cards(text)
        assert read_cards(write_cards(cards)) == cards


def test_a_card_is_its_number_and_prints_as_text():
    card = Card("2c")
    assert (card, f"{card:>3}", card.name, bool(card)) == (0, " 2c", "two of clubs", True)
    assert repr(pickle.loads(pickle.dumps(Card(51)))) == "Card('As')"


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
