"""Terms as players and ProPokerTools write them."""

import random
import re
from itertools import combinations

import pytest

from simulator import InputError, Range, simulate
from simulator.poker.spot import read_spot
from tests.poker.ranges.omaha.plain_patterns import RANKS, SUITS, matches

DECK = [rank + suit for rank in RANKS for suit in SUITS]
MACRO_RANKS = {
    **{"B": "AKQJ", "M": "T987", "Z": "65432", "L": "A2345678"},
    **{"N": "KQJT9", "F": "KQJ", "R": "AKQJT", "W": "A2345"},
}


def omaha(text):
    return Range(text, game="omaha")


def hands_of(hands):
    return {frozenset(re.findall("..", combo)) for combo, _ in hands}


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("Adxd", "Ad2d+"),
        ("AXdd", "Ad2d+"),
        ("4dxh", "4d3h,4d2h"),
        ("Kdxd+", "Kd2d+,Ad2d+"),
        ("Adx", "Ad*!AA"),
        ("Kd*d", "Kd*:dd"),
        ("*d*d", "*:dd"),
        ("As?,??Kd", "As*,Kd*"),
        ("A?", "A*"),
        ("??", "random"),
        ("QQo", "QQ"),
        ("QQo+,22o-44", "QQ+,44-"),
        ("AKhh,QJss", "AhKh,QsJs"),
        ("!AA", "*!AA"),
        ("\n !(AA,KK)!As*", "*!AA!KK!As*"),
        ("A*:!K*", "A*!AK"),
        ("AK:(hh,ss)", "AhKh,AsKs"),
        ("A[KQJ]", "AJ+"),
        ("[45]xAx,[987]K", "A4s,A5s,K9,K8,K7"),
        ("AA[45]KK[/45]", "AA,KK:0.45"),
        ("A$W$s", "A5s-"),
        ("$f$f$np", "KQ,KJ,QJ"),
        ("AT+$o", "ATo+"),
        ("$Fx$Fx", "KQs,KJs,QJs"),
    ],
)
def test_two_cards(text, plain):
    assert Range(text) == Range(plain)


def test_a_short_deck_has_only_its_own_ranks():
    assert Range("A$Z,Kdxd", game="shortdeck") == Range("A6,Kd6d+", game="shortdeck")


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("As,Ks", "As***,Ks***"),
        ("(As, Ks)", "As***,Ks***"),
        ("As,Ks,Qs,Js,Ts", "[T+]s"),
        ("AsKs,AhKh,AdKd", "AxKx!(AcKc!AsKs!AhKh!AdKd)"),
        ("Ac3c", "Ac3c**"),
        ("Ah:7,KK", "Ah7,KK"),
        ("A[45],[98][76]", "A4,A5,97,96,87,86"),
        ("K:ss", "K:*s*s"),
        ("K!(ss,Q)", "K!*s*s!Q"),
        ("AA:(xxyy,xxx)", "AA:xxyy,AA:xxx"),
        ("AsKs??", "AsKs**"),
        ("AsKs????", "AsKs**"),
        ("!A", "*!A"),
        ("[KQJ]x[89]x", "[J-K]x[8-9]x"),
        ("[456]A", "A[4-6]"),
        ("A$W$np$ds", "A[A,2-5]:$np:$ds"),
        ("$N$NT", "[9-K]!RRR"),
        ("$s", "*:xx"),
        ("$o", "*:xy"),
        ("$0G:A", "AKQJ"),
    ],
)
def test_omaha(text, plain):
    hands = omaha(text)
    assert hands == omaha(plain) == omaha(str(hands))


@pytest.mark.parametrize(("macro", "ranks"), MACRO_RANKS.items())
def test_rank_macros(macro, ranks):
    pairs = combinations([card for card in DECK if card[0] in ranks], 2)
    assert hands_of(Range(f"${macro}${macro}")) == set(map(frozenset, pairs))
    assert omaha(f"${macro}sAh") == omaha(",".join(f"{rank}sAh**" for rank in ranks))


@pytest.mark.parametrize(
    ("macro", "steps"), [("$0g", [1, 1, 1]), ("$1g", [1, 1, 2]), ("$2g", [1, 1, 3])]
)
def test_gap_macros(macro, steps):
    rundowns = [
        "".join(RANKS[rank] for rank in ranks)
        for ranks in combinations(range(13), 4)
        if sorted(ranks[n + 1] - ranks[n] for n in range(3)) == steps
    ]
    assert omaha(macro) == omaha(",".join(rundowns))


@pytest.mark.parametrize(
    ("text", "patterns"),
    [
        ("A,ss", [[("A", "")], [("*", "s"), ("*", "s")]]),
        ("As,KcQ", [[("A", "s")], [("K", "c"), ("Q", "")]]),
        ("$Rx[5432]x", [[("[T+]", "x"), ("[2-5]", "x")]]),
    ],
)
def test_against_the_plain_matcher(text, patterns):
    held, draw = {combo for combo, _ in omaha(text)}, random.Random(1)
    for _ in range(1000):
        hand = [DECK[card] for card in sorted(draw.sample(range(52), 4), reverse=True)]
        assert ("".join(hand) in held) == any(matches(pattern, hand) for pattern in patterns)


@pytest.mark.parametrize(
    ("game", "text", "note"),
    [
        ("holdem", "A*:15%", "covers the whole range"),
        ("holdem", "KK,A*:15%", "as in 15%:A*"),
        ("holdem", "1%-100%", "without the best 1%"),
        ("omaha", "1%-100%", "without the best 1%"),
        ("holdem", "Kdxd", "Kd*d has any rank"),
        ("holdem", "!AA,KK", "write '!AA!KK'"),
        ("omaha", "As,Ks", "too few for a hand"),
        ("omaha", "K:ss", "two spades"),
        ("omaha", "[AKQJ]", "one card"),
    ],
)
def test_notes(game, text, note):
    assert note in " ".join(Range(text, game=game).notes)


@pytest.mark.parametrize("text", ["AA:50%,KK", "A*:0.15", "15%:A*", "0%-10%", "Adxd", "!AA"])
def test_plain_text_has_no_note(text):
    assert not Range(text).notes


@pytest.mark.parametrize(
    ("game", "text", "message"),
    [
        ("holdem", "QQ+, AK ?", "not a hand"),
        ("holdem", "2dxd", "2d*d for any"),
        ("holdem", "[AK]", "ranks of one card"),
        ("holdem", "A[2-5]s", "write $s"),
        ("holdem", "$Bx", "write * for any card"),
        ("holdem", "$B$B$B", "not two cards"),
        ("holdem", "$0g", "with two cards"),
        ("holdem", "!", "something must follow"),
        ("omaha", "23:5", "0.05 or 5%. For ranks, write :5*."),
        ("omaha", "AsKsQsJs:5", "ambiguous"),
        ("omaha", "A?K?", "lost suit"),
        ("omaha", "[75]AA,KK", "or write [7,5]"),
        ("omaha", "[AAKK]", "for a hand, write AAKK"),
        ("omaha", "As Ks", "in one piece"),
        ("omaha", "As,Kd,Qh,Jc,Ts", "in one piece"),
        ("omaha5", "AsKsQdJd,AhKhQcJc", "use the game omaha"),
    ],
)
def test_errors(game, text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        Range(text, game=game)


@pytest.mark.parametrize("text", ["As,Ks", "Kd,Jd,Td", "Ah", "Ac3c", "A,ss"])
def test_a_villain_may_be_parts_of_hands(text):
    assert read_spot("2c2d7h8h", text, game="omaha").players[1].range == omaha(text)


def test_a_villain_of_three_cards_is_a_slip():
    with pytest.raises(InputError, match=re.escape("write AsKsQs* to deal")):
        simulate("2c2d7h8h", "AsKsQs", game="omaha")
