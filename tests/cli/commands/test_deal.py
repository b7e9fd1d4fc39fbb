import json

import pytest

from simulator import showdown
from simulator.poker.games import GAMES


def streets_of(game):
    if game.board_cards:
        return ["preflop", "flop", "turn", "river"]
    return ["draw", "showdown"] if game.draws else ["third", "fourth", "fifth", "sixth", "seventh"]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_deal_repeats_and_ends_in_its_showdown(command, game):
    line = ["deal", "--villains", 2, "--seed", 3, "--game", game.name]
    output = command(*line)[1]
    assert output == command(*line)[1]
    rows = json.loads(command(*line, "--json")[1])
    assert [row["street"] for row in rows[::3]] == streets_of(game)
    assert len(rows[0]["board"]) == (2 if game.name.startswith("courchevel") else 0)
    result = showdown([row["hand"] for row in rows[-3:]], rows[-1]["board"], game=game.name)
    assert [row["equity"] for row in rows[-3:]] == pytest.approx(result.shares)
    assert all(str(value) in output for value in result.values)
    assert ("final_low" in rows[0]) == game.hi_lo


def test_stud_hands_grow_by_a_card_a_street(command):
    rows = json.loads(command("deal", "--game", "stud", "--seed", 1, "--json")[1])
    hands = [row["hand"] for row in rows[::2]]
    assert hands == [hands[-1][: 2 * cards] for cards in range(3, 8)]


def test_too_many_players_are_refused(refusal):
    assert "at most 10 villains" in refusal("deal", "--game", "omaha", "--villains", 11)
