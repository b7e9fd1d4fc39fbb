import pickle
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulator import Card, InputError
from simulator.poker.cards import read_cards, write_cards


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


@pytest.mark.slow
@given(st.text() | st.text("23456789TJQKAcdhs10 ,[]♠\u017f\u212a\u0130"))
def test_the_parser_raises_nothing_but_input_error(text):
    with suppress(InputError):
        cards = read_cards(text)
        assert read_cards(write_cards(cards)) == cards


def test_a_card_is_its_number_and_prints_as_text():
    card = Card("2c")
    assert (card, f"{card:>3}", card.name, bool(card)) == (0, " 2c", "two of clubs", True)
    assert repr(pickle.loads(pickle.dumps(Card(51)))) == "Card('As')"
