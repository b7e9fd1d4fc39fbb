import pytest

from simulator import InputError
from simulator.files.showdowns import read_pairings
from simulator.poker.cards import write_cards
from simulator.poker.games import find_game


@pytest.fixture
def read(tmp_path):
    def call(data, game="holdem"):
        path = tmp_path / "hands.txt"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        pairings, _ = read_pairings(str(path), find_game(game))
        return [(p.line, *map(write_cards, filter(None, [*p.hands, p.board]))) for p in pairings]

    return call


@pytest.mark.parametrize(
    "line",
    [
        "2H 3D 5S 9C KD 2C 3H 4S 8C AH",
        "2H,3D,5S,9C,KD|2C,3H,4S,8C,AH",
        "Black: 2H 3D 5S 9C KD  White: 2C 3H 4S 8C AH",
        "Player 1: [2h 3d 5s 9c Kd]; Player 2: [2c 3h 4s 8c Ah]",
        '"2h3d5s9cKd";"2c3h4s8cAh";;',
        "2♥ 3♦ 5♠ 9♣ K♦ vs. 2♣ 3♥ 4♠ 8♣ A♥",
    ],
)
def test_separators_and_labels(read, line):
    assert read(line) == [(1, "2h3d5s9cKd", "2c3h4s8cAh")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_encodings_line_ends_and_titles(read, encoding, end):
    text = end.join(["Zoë's hands", "", "Zoë: 2H 3D 5S 9C KD Al: 2C 3H 4S 8C AH", ""])
    assert read(text.encode(encoding)) == [(3, "2h3d5s9cKd", "2c3h4s8cAh")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2H 3D 5S 9C KD 2C 3H 4S 8C", "line 1: found 9 cards"),
        ("\n2H 3D 5S 9C KD 2C 3H 4S 8C 1H", "line 2: '1H' is not a card"),
        ("2H 3D 5S 9C KD 2C 3H 4S 8C 2H", "2h appears twice"),
        ("2H 3D 5S 9C KD 2C | 3H 4S 8C AH", "6 and 4 cards"),
        ("A: 2H 3D 5S 9C B: KD 2C 3H 4S 8C AH", "4 and 6 cards"),
        ("", "holds no hands"),
        (b"PK\x03\x04", "workbook"),
    ],
)
def test_bad_lines_are_named(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize(
    "line",
    [
        "AsKs5d7c QcJd3h3d Board: Ts7d8h4s2c",
        "Al: As Ks 5d 7c, Bo: Qc Jd 3h 3d, board = [Ts 7d 8h 4s 2c]",
        "BOARD: Ts 7d 8h 4s 2c | As Ks 5d 7c | Qc Jd 3h 3d",
        '"AsKs5d7c";"QcJd3h3d";"Board:";"Ts7d8h4s2c"',
    ],
)
def test_a_labelled_board(read, line):
    assert read(line, "omaha") == [(1, "AsKs5d7c", "QcJd3h3d", "Ts7d8h4s2c")]


@pytest.mark.parametrize(
    ("game", "parts"),
    [
        ("holdem", ["AsKs", "QdQc", "2c3c4c"]),
        ("badugi", ["As2d3c4h", "KsQdJcTh"]),
        ("razz", ["AsAh2d2h3c3d4s", "5s5h6d6h7c7d8s"]),
    ],
)
def test_hands_have_the_games_size(read, game, parts):
    line = " Board: ".join([" ".join(parts[:2]), *parts[2:]])
    assert read(line, game) == [(1, *parts)]


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("omaha", "AsKs5d7c QcJd3h3d Ts7d8h4s2c", "a label such as 'Board:"),
        ("holdem", "AsKs QcJd Ts7d8h4s2c", "a label 'Board:' before the board"),
        ("holdem", "AsKs5d7c QcJd3h3d Board: Ts7d8h", "4 cards: did you mean game='omaha'"),
        ("holdem", "AsKs Qc Board: Ts 7d 8h 4s 2c 2d", "the board has 6 cards"),
        ("holdem", "AsKs QcJd Board: As7d8h", "As appears twice"),
        ("omaha", "AsKs5d 7cQcJd3h3d Board: Ts7d8h", "3 and 5 cards"),
        ("draw5", "AsAh2d2h3c3d4s 5s5h6d6h7c7d8s", "game='stud'"),
        ("stud", "AsKs QcJd Board: Ts7d8h", "has no board"),
        ("shortdeck", "2H 3D 5S 9C KD 2C 3H 4S 8C AH", "line 1: 2h is in hand 1"),
    ],
)
def test_lines_must_fit_the_game(read, game, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text, game)


@pytest.mark.parametrize(("pairs", "cause"), [(3, "30 cards"), (10_000, "limit is 100,000")])
def test_a_file_on_one_line_is_told_to_break_it(read, pairs, cause):
    with pytest.raises(InputError, match=f"{cause}: put each pair of hands on a line of its own"):
        read("2H 3D 5S 9C KD 2C 3H 4S 8C AH " * pairs)
