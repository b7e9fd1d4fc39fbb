import json

import pytest


@pytest.mark.parametrize(
    ("line", "hands", "board"),
    [
        ("AKs vs QQ", ["AKs", "QQ"], ""),
        ("AsKs QdQc", ["AsKs", "QdQc"], ""),
        ("ahkh v 22 V random on Ks 9h 4h", ["AhKh", "22", "random"], "Ks9h4h"),
        ("As Ks vs QQ+, AK --flop 2c3c4c", ["AsKs", "QQ+,AK"], "2c3c4c"),
        ("AA vs 2 --trials 10", ["AA", "random", "random"], ""),
        ("AA --villain KK --board 2c3c4c --turn 5d", ["AA", "KK"], "2c3c4c5d"),
        ("--hero AA --river 9s --turn 5d --flop 2c 3c 4c", ["AA", "random"], "2c3c4c5d9s"),
    ],
)
def test_a_spot_is_read_as_players_say_it(command, line, hands, board):
    rows = json.loads(command(*line.split(), "--json")[1])
    assert ([row["hand"] for row in rows], rows[0]["board"]) == (hands, board)


def test_studies_and_quotes_take_bare_hands_too(command):
    assert command("next-card", "AsKs vs QdQc on 2s7s9d") == command(
        "next-card", "--hero", "AsKs", "--villains", "QdQc", "--board", "2s7s9d"
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--hero AQs --villain QQ, JJ, AK", "'QQ,JJ,AK' for one, or 'QQ JJ AK'"),
        ("--hero AQs --villains QQ , JJ", "'QQ,JJ' for one, or 'QQ JJ'"),
        ("--hero AQs --villains QQ+ !AA", "'QQ+!AA' for one"),
        ("table --hands QQ, JJ", "could be one range"),
        ("AQs QQ, JJ", "could be one range"),
        ("AQs vs QQ JJ", "'QQ,JJ' or 'QQ vs JJ'"),
        ("As Ks Qd Qc", "whose cards"),
        ("AKs vs", "a player on each side"),
        ("AKs vs QQ on", "board is missing"),
        ("AKs --hero QQ", "hero is given twice"),
        ("--hero AKs --hero QQ", "hero is given twice"),
        ("AKs QQ --villain JJ", "choose one way"),
        ("AKs --turn 2c", "--turn follows 3 board cards, not 0"),
        ("AKs --flop 2c3c4c5c", "--flop takes 3 cards, not 4"),
        ("AKs --flop 2c3c4c --board 5d", "--flop follows 0 board cards"),
        ("range AA --flop 2c3c4c --river 5d", "--river follows 4"),
        ("AAKK --villains Ah Kh Qh Jh --game omaha", "AhKhQhJh or Ah*** Kh*** Qh*** Jh***"),
        ("AAKK AhKh QhJh --game omaha", "AhKhQhJh or AhKh** QhJh**"),
        ("Tabel", "did you mean table"),
    ],
)
def test_what_could_mean_two_things_is_refused(refusal, line, cause):
    assert cause in refusal(*line.split())


def test_several_hands_after_the_singular_flag_are_noted(command):
    notes = command("--hero", "AQs", "--villain", "QQ", "JJ", "--trials", 10)[2]
    assert "Read 2 villains; for one range, write 'QQ,JJ'." in notes
