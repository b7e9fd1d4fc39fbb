import json

from simulator import showdown

FILE = """Black: 2H 3D 5S 9C KD  White: 2C 3H 4S 8C AH

Black: 2H 4S 4C 2D 4H  White: 2S 8S AS QS 3S
Black: 2H 3D 5S 9C KD  White: 2D 3H 5C 9S KH
"""


def test_hands_on_a_board(command):
    output = command("showdown", "AsKs", "QdQc", "--board", "Ah7d2c9s3h")[1]
    assert output.endswith("Winner: player 1 (One pair, aces)\n")


def test_five_card_hands_chop(command):
    output = command("showdown", "As Ks Qd Jd 9c", "AhKhQcJc9d")[1]
    assert output.endswith("Chop: player 1 and player 2 (High card, ace)\n")


def test_a_file(command, refusal, tmp_path):
    path = tmp_path / "hands.txt"
    path.write_text(FILE)
    assert command("showdown", "--file", path)[1].endswith("Black wins 1, White wins 1, 1 chop\n")
    rows = json.loads(command("showdown", "--file", path, "--json")[1])
    assert [(row["line"], row["winners"]) for row in rows] == [(1, [1]), (3, [0]), (4, [0, 1])]
    assert "is read as input" in refusal("showdown", "--file", path, "--csv", path)
    assert "no other hands" in refusal("showdown", "AsKs", "--file", path)


def test_a_deal_repeats_and_ends_in_its_showdown(command):
    line = ["deal", "--villains", 2, "--seed", 3]
    output = command(*line)[1]
    assert output == command(*line)[1]
    rows = json.loads(command(*line, "--json")[1])
    assert [row["street"] for row in rows[::3]] == ["preflop", "flop", "turn", "river"]
    result = showdown([row["hand"] for row in rows[-3:]], rows[-1]["board"])
    assert [row["equity"] for row in rows[-3:]] == result.shares
    assert all(str(value) in output for value in result.values)
