import re

import pytest

from simulator import InputError, Range


@pytest.mark.parametrize(
    ("text", "plain", "game"),
    [
        ("22+, A2s+ (9.5%)", "22+,A2s+", "holdem"),
        ("22+, A2s+ [9.5%]", "22+,A2s+", "holdem"),
        ("22+, A2s+ (9,5%)", "22+,A2s+", "holdem"),
        ("22+, A2s+ 9.5%", "22+,A2s+", "holdem"),
        ("22+, A2s+ = 9.50%", "22+,A2s+", "holdem"),
        ("22+, A2s+ - 9.5%", "22+,A2s+", "holdem"),
        ("22+, A2s+\n9.5%", "22+,A2s+", "holdem"),
        ("22+, A2s+ (9.5%, 126 combos)", "22+,A2s+", "holdem"),
        ("(9.5%) 22+, A2s+", "22+,A2s+", "holdem"),
        ("QQ+, AK (34)", "QQ+,AK", "holdem"),
        ("QQ+, AK(34)", "QQ+,AK", "holdem"),
        ("QQ+, AK, (34)", "QQ+,AK", "holdem"),
        ("{QQ+, AK} (34 combos)", "QQ+,AK", "holdem"),
        ("QQ+, AK (34/1326)", "QQ+,AK", "holdem"),
        ("QQ+, AK, 34 combos (2.6%)", "QQ+,AK", "holdem"),
        ("(34) QQ+, AK", "QQ+,AK", "holdem"),
        ("QQ+, AK:0.5 (26)", "QQ+,AK:0.5", "holdem"),
        ("QQ+, AK (5.4%)", "QQ+,AK", "shortdeck"),
        ("AA (2.6%)", "AA", "omaha"),
        ("AA (6,961 combos)", "AA", "omaha"),
        ("AAKK (36)", "AAKK", "omaha"),
    ],
)
def test_a_label_that_gives_the_size_is_no_part_of_the_range(text, plain, game):
    hands = Range(text, game=game)
    assert hands == Range(plain, game=game)
    assert "size" in hands.notes[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("QQ+, A4s (50%)", "'A4s:50%' for a weight, or 'A4s, 50%'"),
        ("QQ+, A4s 50%", "'A4s:50%' for a weight, or 'A4s, 50%'"),
        ("A4s(50%), QQ+", "'A4s:50%'"),
        ("QQ+ A4s 50 % KQs", "'A4s:50%'"),
        ("QQ+, 55 50%", "'55:50%'"),
        ("QQ+, 50% A4s", "'A4s:50%'"),
        ("QQ+, A4s [50%]", "'A4s:50%'"),
        ("QQ+, A4s (0.5)", "'A4s:0.5' for a weight"),
        ("QQ+, A4s = 50%", "'A4s:50%'"),
        ("QQ+, A4s 75", "'A4s:75%' for a weight, or 'A4s, 75'"),
        ("QQ+, AK (35)", "not the range's size"),
        ("QQ+, AK (35 combos)", "the range has 34 combos"),
        ("(AA,KK) 50%", "'(...):50%'"),
        ("AA,100%,KK,50%", "'AA:100%'"),
        ("QQ+, A4s 50% (AK)", "'A4s:50%'"),
        ("AA,KK\n100%,50%", "'AA:100%'"),
        ("AKs 75 AQs 25", "'AKs:75%'"),
        ("75,AKs\n25,AQs", "'AKs:75%'"),
    ],
)
def test_a_number_beside_a_hand_is_refused(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        Range(text)


@pytest.mark.parametrize("text", ["KK, AAQQ (50%)", "AA(50%)", "AA:$ds 50%", "A[2-5] (50%)"])
def test_and_in_omaha(text):
    with pytest.raises(InputError, match="for a weight"):
        Range(text, game="omaha")


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("AA, 10%", "10%"),
        ("AA, (10%)", "10%"),
        ("76 22", "22,76"),
        ("AKs 76", "AKs,76"),
        ("AA 22, AKs", "AA,22,AKs"),
        ("AKs AQs 76 22\nKK", "AKs,AQs,76,22,KK"),
        ("QQ+,AKs,(22)", "QQ+,AKs,22"),
        ("(AK,QQ) 75", "AK,QQ,75"),
        ("22+,32\nAKs,109\nKQ", "22+,32,AKs,T9,KQ"),
        ("AA (76,22)", "AA,76,22"),
        ("22+ ! (22)", "33+"),
        ("AA 0.5(22)", "AA,22:0.5"),
        ("AA 40%(22)", "AA,22:0.4"),
        ("AA [50] 22 [/50]", "AA,22:0.5"),
        ("[50] 10% [/50]", "10%:0.5"),
        ("KK 10%:A*", "KK,(10%:A*)"),
        ("AA 5%-10%", "AA,5%-10%"),
        ("AA : 50% KK @ 25", "AA:0.5,KK:0.25"),
        ("QQ+, AA: 100% 22", "QQ+,22"),
    ],
)
def test_lists_and_groups_keep_their_meaning(text, plain):
    assert Range(text) == Range(plain)


def test_percentages_that_look_like_a_column_are_noted():
    assert "KK:50%" in Range("AA\nKK,50%").notes[0]
    assert "A4s:50%" in Range("QQ+, A4s, 50%, A5s, 25%").notes[0]
