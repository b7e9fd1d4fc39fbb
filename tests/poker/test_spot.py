import re

import pytest

from simulator import InputError, Range
from simulator.poker.games import GAMES
from simulator.poker.players import Player
from simulator.poker.spot import read_spot, villains_from_text


@pytest.mark.parametrize("game", [g for g in GAMES if not g.board_cards], ids=lambda g: g.name)
def test_without_a_board_a_player_is_any_part_of_a_hand(game):
    for size in range(game.hole_cards + 1):
        hero, villain = read_spot(range(size), "random", game=game.name).players
        assert (hero, villain) == (Player(tuple(range(size))), Player())


@pytest.mark.parametrize("board", ["", "Ts", "Ts8h2s"])
def test_courchevels_first_card_is_optional(board):
    assert "".join(map(str, read_spot("AsAhKsQhJd", 1, board, game="courchevel").board)) == board


@pytest.mark.parametrize(
    ("game", "text", "combos"),
    [
        ("holdem", "AsKs QdQc", 2),
        ("shortdeck", "QQ+", 18),
        ("omaha", "AA**", 6961),
        ("omaha", "AsKs**", 1225),
        ("omaha", "AAKKds", 6),
        ("omaha", "AsKsQdJd,9h8h7c6c", 2),
    ],
)
def test_range_text_is_a_range(game, text, combos):
    assert len(read_spot(text, game=game).players[0].range) == combos


@pytest.mark.parametrize(("game", "text"), [("shortdeck", "100%"), ("omaha", "****")])
def test_a_full_range_is_a_random_hand(game, text):
    assert read_spot(text, game=game).players[0] == Player()


@pytest.mark.parametrize("text", ["AsKsQdJd", "As Ks Qd Jd", "As,Ks,Qd,Jd", "AsKs QdJd"])
def test_an_omaha_hand_in_any_spelling(text):
    assert str(read_spot(text, game="omaha").players[0]) == "AsKsQdJd"


def test_a_rundown_of_digits_is_not_a_count():
    assert villains_from_text(["9876", "5432"]) == ["9876", "5432"]


@pytest.mark.parametrize(
    ("game", "villains"),
    [("holdem", 21), ("shortdeck", 14), ("omaha", 10), ("omaha6", 6), ("stud", 6), ("badugi", 12)],
)
def test_a_full_table_and_no_more(game, villains):
    assert len(read_spot("random", villains, game=game).players) == villains + 1
    with pytest.raises(InputError, match=f"at most {villains} villains|from 1 to 21"):
        read_spot("random", villains + 1, game=game)


@pytest.mark.parametrize(
    ("game", "arguments", "cause"),
    [
        ("holdem", {"hero": "AsKsQdJd"}, "hero's hand has 4 cards: did you mean game='omaha'?"),
        ("holdem", {"hero": "As Ks Qd Jd"}, "4 cards: did you mean game='omaha'?"),
        ("holdem", {"hero": [0, 1, 2, 3]}, "4 cards: did you mean game='omaha'?"),
        ("holdem", {"villains": "AsKsQdJdTc"}, "1's hand has 5 cards: did you mean game='omaha5'?"),
        ("holdem", {"hero": "AsKsQdJdTc9c8c"}, "7 cards: did you mean game='stud'?"),
        ("holdem", {"hero": "AsKsQdJdTc9c8c", "board": "2c"}, "7 cards, but holdem needs 2"),
        ("holdem", {"hero": "AsKsQd"}, "3 cards, but holdem needs 2"),
        ("holdem", {"hero": "AsKs,QdQd"}, "Qd"),
        ("omaha", {"hero": "AsKs"}, "holdem'? Otherwise omaha needs 4; write AsKs** to deal"),
        ("omaha", {"hero": "As Ks Qd Jd Tc"}, "5 cards: did you mean game='omaha5'?"),
        ("omaha", {"hero": "AsKs,AhKh"}, "write AsKsAhKh or AsKs**,AhKh**"),
        ("omaha8", {"hero": "AsKsQdJdTc"}, "game='bigo'?"),
        ("bigo", {"hero": "AsKsQdJd"}, "game='omaha8'?"),
        ("badugi", {"hero": "AsKsQdJdTc"}, "game='draw27'?"),
        ("draw5", {"hero": "AsKsQdJdTc9c"}, "the cards kept, with discards as dead cards"),
        ("stud", {"hero": range(8)}, "8 cards, but stud takes at most 7"),
        ("stud", {"hero": "QQ+"}, "Seven-card stud has no ranges: give the cards known"),
        ("draw5", {"villains": Range("AA")}, "Five-card draw has no ranges: give the cards kept"),
        ("razz", {"board": "2c"}, "Razz has no board"),
        ("razz", {"hero": "As", "dead": "As"}, "As appears twice"),
        (
            "shortdeck",
            {"hero": "As5s"},
            "5s is in the hero's hand, but shortdeck has no card below",
        ),
        ("shortdeck", {"board": "As6s2d"}, "2d is on the board"),
        ("shortdeck", {"dead": "3c"}, "3c is in the dead cards"),
        (
            "stud",
            {"villains": 6, "dead": "2c3c4c5c"},
            "48 without the 4 dead cards; give at most 5",
        ),
        ("stud", {"dead": range(40)}, "give fewer dead cards"),
    ],
)
def test_refusals_name_their_cause(game, arguments, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        read_spot(**{"hero": "random", **arguments}, game=game)
