import pytest

from simulator import InputError
from simulator.poker.cards import mask_of, read_cards
from simulator.poker.games import find_game
from simulator.poker.textures import read_textures, texture_of


@pytest.mark.parametrize(
    ("flop", "game", "texture"),
    [
        ("Ks7h2c", "holdem", "K unpaired rainbow disconnected"),
        ("AsKs7s", "holdem", "A unpaired monotone disconnected"),
        ("As5s2c", "omaha", "A unpaired two-tone connected"),
        ("AsKh2c", "holdem", "A unpaired rainbow disconnected"),
        ("KsTh2c", "holdem", "K unpaired rainbow semi-connected"),
        ("9s9h8h", "holdem", "9 paired two-tone semi-connected"),
        ("2s2h2c", "holdem", "2 trips rainbow disconnected"),
        ("As9h6c", "holdem", "A unpaired rainbow semi-connected"),
        ("As9h6c", "shortdeck", "A unpaired rainbow connected"),
    ],
)
def test_textures(flop, game, texture):
    assert " ".join(texture_of(mask_of(read_cards(flop)), find_game(game)).values()) == texture


def test_names_are_read_as_people_type_them():
    assert read_textures(["suits,", "High", "card", "suit"]) == ("suits", "high_card")
    with pytest.raises(InputError, match="Unknown texture 'wet': choose from high_card, "):
        read_textures("suits wet")
