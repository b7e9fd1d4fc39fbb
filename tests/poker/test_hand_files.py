import pytest

from simulator import InputError
from simulator.poker.cards import write_cards
from simulator.poker.hand_files import read_pairings


@pytest.fixture
def read(tmp_path):
    def call(data):
        path = tmp_path / "hands.txt"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        pairings, _ = read_pairings(str(path))
        return [(line, *map(write_cards, hands)) for line, hands, *_ in pairings]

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
