import json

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


def test_hi_lo_shows_both_halves(command):
    line = ["showdown", "As2sKdKh", "Ah2hQdJc", "--board", "3c5d8hKsTc", "--game", "o8"]
    output = command(*line)[1]
    assert "8-5-3-2-A    3/4\n" in output
    assert output.endswith(
        "High: player 1 (Three of a kind, kings)\n"
        "Low: player 1 and player 2 (Eight-five low, 8-5-3-2-A)\n"
    )
    rows = json.loads(command(*line, "--json")[1])
    assert [(row["share"], row["low_cards"]) for row in rows] == [
        (0.75, "8h5d3c2sAs"),
        (0.25, "8h5d3c2hAh"),
    ]
    assert "low,low_cards,share" in command(*line, "--csv", "-")[1]


def test_a_file_of_hi_lo_hands(command, tmp_path):
    path = tmp_path / "hands.txt"
    path.write_text("As2sKdKh Ah2hQdJc Board: 3c5d8hKsTc\nAs2s3d4h KdKcQdJc Board: Kh9c9d5s6h\n")
    line = ["showdown", "--file", path, "--game", "omaha8"]
    output = command(*line)[1]
    assert "Low: none qualifies; Scoop: player 2\n" in output
    assert output.endswith("player 1 scoops 0, player 2 scoops 1, 1 split pot\n")
    rows = json.loads(command(*line, "--json")[1])
    assert [row["shares"] for row in rows] == [[0.75, 0.25], [0, 1]]


def test_the_game_decides_who_wins_a_file(command, tmp_path):
    path = tmp_path / "hands.txt"
    path.write_text(FILE)
    rows = json.loads(command("showdown", "--file", path, "--game", "2-7", "--json")[1])
    assert [row["winners"] for row in rows] == [[0], [1], [0, 1]]


def test_the_csv_of_a_file_has_plain_cells(command, tmp_path):
    path = tmp_path / "hands.txt"
    path.write_text(FILE)
    header, first, _, chop = command("showdown", "--file", path, "--csv", "-")[1].splitlines()
    assert header == (
        "line,winners,hands,categories,first_hand,second_hand,first_category,second_category,"
        "first_share,second_share"
    )
    assert first == (
        "1,1,2h3d5s9cKd|2c3h4s8cAh,High card|High card,2h3d5s9cKd,2c3h4s8cAh,High card,High card,"
        "0.0,1.0"
    )
    assert chop.startswith("4,0|1,")


def test_labels_reach_the_terminal_as_text(command, tmp_path):
    path = tmp_path / "hands.txt"
    path.write_text(FILE.replace("Black", "Zoë\x1bc\x9b2J\x07"), "utf-8")
    for options in (), ("--json",):
        shown = "".join(command("showdown", "--file", path, *options)[1:])
        assert r"Zoë\x1bc\x9b2J\x07 wins 1" in shown
        assert shown.replace("\n", "").isprintable()
