import pickle
import re
from math import comb

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from simulator import InputError, Range, simulate
from simulator.poker.cards import read_cards
from simulator.poker.games import find_game
from simulator.poker.ranges.combo_sets import every_combo
from simulator.poker.ranges.omaha.classes import class_names
from simulator.poker.ranges.omaha.order import classes
from tests.poker.ranges.text.test_parser import manual_rows

SIZES = {"omaha": 4, "omaha5": 5, "omaha6": 6}


def omaha(text):
    return Range(text, game="omaha")


def test_the_manual_gives_true_sizes():
    for text, size, _ in manual_rows("Omaha"):
        hands = omaha(text)
        assert hands.total_weight == pytest.approx(float(size)), text
        assert omaha(str(hands)) == hands, text


@pytest.mark.parametrize(("game", "size"), SIZES.items())
def test_counts_by_arithmetic(game, size):
    aces = [comb(4, held) * comb(48, size - held) for held in range(5)]
    for text in "AA", "AA**", "AAxx":
        assert len(Range(text, game=game)) == sum(aces[2:])
    assert len(Range("AA!AAA", game=game)) == aces[2]
    assert len(Range("AsKs**", game=game)) == comb(50, size - 2)
    assert len(Range("$np", game=game)) == comb(13, size) * 4**size
    assert Range("AA:0.5,A!AA", game=game).total_weight == sum(aces[2:]) / 2 + aces[1]


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("aakkDS", "(AK)(AK)"),
        ("AAKK", "(AK)(AK),(AK)AK,AAKKr"),
        ("AAds", "AA:xxyy"),
        ("AAxxds", "AA:$ds"),
        ("AAKKss", "AAKK:xxyz"),
        ("J1098", "89TJ"),
        ("QQ+", "QQ,KK,AA"),
        ("33-", "33,22"),
        ("AQ+", "AQ,AK"),
        ("QJT9+", "QJT9,KQJT,AKQJ"),
        ("AAJJ-AA99", "AA99,AATT,AAJJ"),
        ("JT98ds-9876ds", "(JT98,T987,9876):$ds"),
        ("AxQx-AxJx", "AxQx,AxJx"),
        ("AA[Q+]", "AAQ,AAK,AAA"),
        ("As Ks Qh Jd", "JdQhKsAs"),
        ("A♠K♠**", "AsKs**"),
        ("AsKsQhJd AhKhQsJc", "AsKsQhJd,AhKhQsJc"),
        ("[50]AA[/50]", "AA:0.5"),
        ("AA:$ds@25", "0.25(AAds)"),
        ("AA:0,KK!AA", "KK!AA"),
        ("100%", "****"),
        ("AKQJ\n1.0;5.0\n(AK)(QJ)\n0.5;-2.0\nAA(2A)\n0.0;1.0\n", "AKQJ$rb,(QJ)(AK):0.5"),
        ("AsKsQhJd,0.5,12\n5s4s3s2s,0,0\nAhKhQsJc,1,-3\n", "AsKsQhJd:0.5,AhKhQsJc"),
        ("AsKsQhJd;0,5;-1,5\nAhKhQsJc;1;3", "AsKsQhJd:0.5,AhKhQsJc"),
        ("AsKsQhJd\t1\t1,5\nAhKhQsJc\t0,5\t3", "AsKsQhJd,AhKhQsJc:0.5"),
        ("hand;weight\n(AK)(QJ);0,5\nAKQJ;1", "(AK)(QJ):0.5,AKQJr"),
    ],
)
def test_other_spellings(text, plain):
    assert omaha(text) == omaha(plain)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("AAxx", "any card"),
        ("$ss", "single-suited"),
        ("AA:15%", "as a weight"),
        ("(AKQJ)", "one suit"),
        ("(AK)(QJ),AKQT", "any suits"),
        ("AKQJ\n1.0;5.0\n", "rainbow"),
    ],
)
def test_readings_that_tools_differ_on_are_noted(text, note):
    assert note in " ".join(omaha(text).notes)


@pytest.mark.parametrize(
    ("game", "text", "message"),
    [
        ("omaha", "AsKs,0.5\nAhKh,1", "write AsKs** for any others"),
        ("omaha", "AKs", "AxKx for suited ranks"),
        ("omaha", "AA KK", "put a comma between two hands"),
        ("omaha", "xxxx", "ambiguous"),
        ("omaha", "AA:ds", "write $ds"),
        ("omaha", "AsAs**", "As twice"),
        ("omaha", "AAKKQ", "use the game omaha5"),
        ("omaha", "A[A-5]", "high or low"),
        ("omaha", "KQ95+", "write both ends"),
        ("omaha", "KQJT-8764", "move together"),
        ("omaha", "(AK)", "AxKx"),
        ("omaha", "(AA)KK", "must differ"),
        ("omaha", "$ts", "no hand of 4 cards"),
        ("omaha", "$3b", "one of $ds"),
        ("omaha", "AA,KK:0.5", "AsAhKsKh is given two weights"),
        ("omaha", "5s4s3s2s,0,0\n6s4s3s2s,0,0\n", "All weights in the range are zero"),
        ("omaha", "AAAA\n1.0;2.0\n(AK)(QJ)\n", "on line 3"),
        ("omaha5", "AAAAA", "no hand has those cards"),
        ("omaha5", "(AK)(QJ)", "4 cards, and a hand has 5"),
        ("omaha5", "AKQJT\n1.0;2.0\n", "needs 5 suits"),
        *[(game, "15%", "ranked for four-card Omaha high") for game in ("omaha5", "omaha6")],
        ("omaha8", "AA,5%-10%", "not for Omaha hi/lo"),
    ],
)
def test_errors(game, text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        Range(text, game=game)


@pytest.mark.slow
def test_a_monker_file_of_every_class(tmp_path):
    examples, places = classes()
    weights = np.random.default_rng(1).choice([0, 0.125, 1], len(examples))
    names = [name.removesuffix("r") for name in class_names(examples)]
    path = tmp_path / "0.rng"
    path.write_text("".join(f"{n}\r\n{w};-1000.0\r\n" for n, w in zip(names, weights, strict=True)))
    hands = Range.from_file(path, game="omaha")
    assert len(set(names)) == 16_432
    assert hands == Range._of(every_combo(4), weights[places], find_game("omaha"))
    assert omaha(str(hands)) == hands


@pytest.mark.parametrize("game", SIZES)
def test_the_commands_csv_reads_back(command, tmp_path, game):
    text, path = (
        "AAKKQ*:0.25,JT98:xxxxx" if game == "omaha6" else "AAKK:0.25,JT98ds",
        tmp_path / "a",
    )
    assert command("range", text, "--game", game, "--csv", path)[0] == 0
    hands = Range.from_file(path, game=game)
    assert hands == Range(text, game=game) == Range(str(hands), game=game)
    assert pickle.loads(pickle.dumps(hands)) == hands


TERMS = ["AA", "KQ", "22", "AKQJ", "AAxx", "TT+", "JT98ds", "(AK)(QJ)", "As*", "$ds", "RR", "5%"]
TEXTS = st.recursive(
    st.sampled_from([*TERMS, "AsKsQhJd", "A[2-5]", "AxKx", "hh", "(AA)", "2345"]),
    lambda inner: (
        st.tuples(inner, st.sampled_from([",", ", ", "!", ":"]), inner).map("".join)
        | st.builds(str.format, st.sampled_from(["( {} )", "{}:0.5", "[25]{}[/25]", "{}@0"]), inner)
    ),
    max_leaves=5,
)
PIECES = [*"AKT92Rshxyr*+-!:@%.,()[]$ \n", "AA", "ds", "0.5", "(AK)", "15%"]


@pytest.mark.slow
@settings(max_examples=400)
@given(TEXTS | st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_any_text_parses_back_or_is_a_one_line_error(text):
    try:
        hands, message = omaha(text), ""
    except InputError as error:
        hands, message = None, str(error)
    if hands is None:
        assert len(message.splitlines()) == 1
        return
    assert omaha(str(hands)) == hands
    if live := hands.without(read_cards("As2d")):
        assert omaha(str(live)) == live


def test_a_share_keeps_its_hands_in_another_game():
    moved = Range(omaha("1%"), game="omaha8")
    assert list(moved) == list(omaha("1%"))
    assert Range(str(moved), game="omaha8") == moved


def test_weights_count_in_equity():
    spot = {"hero": "JsTd7c6h", "board": "9h8c2d", "game": "omaha", "exact": True}
    aces, kings = (simulate(villains=text, **spot) for text in ("AAQQ", "KK99"))
    shares = 0.25 * aces.trials, kings.trials
    mixed = simulate(villains="AAQQ:0.25,KK99", **spot)
    assert mixed.equity == pytest.approx(np.average([aces.equity, kings.equity], weights=shares))
