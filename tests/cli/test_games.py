"""How the games are named and described."""

import re

import pytest

from simulator import simulate
from simulator.poker.games import GAMES


def test_the_help_lists_every_game(command):
    words = re.findall(r"[\w-]+", command("showdown", "--help")[1])
    assert {game.name for game in GAMES} <= set(words)


@pytest.mark.parametrize(
    ("game", "heading", "title"),
    [
        ("holdem", "Hold'em, preflop", "Equity of AsAh preflop"),
        ("razz", "Razz", "Equity of AsAh"),
        ("draw5", "Five-card draw, with one draw to come", "Equity of AsAh with one draw to come"),
    ],
)
def test_only_board_games_are_preflop(command, game, heading, title):
    assert command("--hero", "AsAh", "--game", game, "--trials", 100)[1].startswith(f"{heading}\n")
    assert simulate("AsAh", game=game, trials=100).plot().get_title("left") == title


def test_a_range_file_is_refused_in_stud(refusal):
    assert "has no ranges" in refusal("--hero", "@open.txt", "--game", "stud")
