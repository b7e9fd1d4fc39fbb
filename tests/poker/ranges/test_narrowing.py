import pickle

import pytest

from simulator import InputError, Range, equity_table
from simulator.poker.spot import read_spot

LIBRARY = {
    "value": "QQ+,AK",
    "bluffs": "A5s,76s:0.5",
    "3bet": "@value,@bluffs*0.5",
    "set": Range("JJ,88"),
    "opens/BTN 40%": "22",
    "opens/BTN": "33",
    "15": "44",
    "loop": "AA,@loop",
}


def test_each_street_is_keep_on_its_own_board():
    text = "Flop:top pair+,  fd:50%\nturn: two pair+, fd"
    player = read_spot("AsJs", text, "Jh9h4c2d").players[1]
    flop = Range("random").keep("top pair+, fd:50%", "Jh9h4c")
    turn = flop.keep("two pair+, fd", "Jh9h4c2d")
    assert player.stages == ((0, Range("random")), (3, flop), (4, turn))
    assert (player.range, player.name) == (turn, "flop: top pair+, fd:50% turn: two pair+, fd")


def test_name_and_stages_survive_one_combo_and_a_pickle_but_not_another_board():
    hands = pickle.loads(pickle.dumps(Range("JJ+ flop: quads", board="JhJd4c")))
    same, other = (read_spot(hands, board=b).players[0] for b in ("4cJdJh2s", "JhJd5c"))
    assert (len(same.cards), same.name, len(same.stages)) == (2, "JJ+ flop: quads", 2)
    assert (other.name, other.stages) == ("JJ+ flop: quads (on JhJd4c)", ())


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("@3bet", "QQ+,AK,A5s:0.5,76s:0.25"),
        ("@VALUE @bluffs * 50%", "QQ+,AK,A5s:0.5,76s:0.25"),
        ("(@value,22)*0.5", "(QQ+,AK,22):0.5"),
        ("[50]@value[/50],JJ @25", "(QQ+,AK):0.5,JJ:0.25"),
        ("@value!AA,AA:0.5", "KK,QQ,AK,AA:0.5"),
        ("@value:xx", "AKs"),
        ("@value:!(AA,KK)", "QQ,AK"),
        ("TT+!@value", "JJ,TT"),
        ("!@value", "!(QQ+,AK)"),
        ("@3bet:@bluffs", "A5s:0.5,76s:0.25"),
        ("@btn_40%,@btn,@15", "44-22"),
        ("@value\nJJ\nTT", "TT+,AK"),
        ("flop: @set & overpair, @value*0.5 & set", "JJ"),
        ("Flop: Ks9h4h\nhand,weight\nAA,1\nKK,0.5", "AA,KK:0.5"),
    ],
)
def test_names_are_terms(text, plain):
    assert Range(text, library=LIBRARY, board="Ts6h2c") == Range(plain)


def test_names_in_omaha():
    library = {"aces": "AA", "kings": "KK"}
    hands = Range("@aces:$ds,(@kings!@aces)*0.5", game="omaha", library=library)
    assert hands == Range("AA:$ds,KK!AA:0.5", game="omaha")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AA turn: set", "needs the turn"),
        ("AA flop: set flop: fd", "each street once"),
        ("AA flop:", "Nothing follows"),
        ("AA flop: set", "no combo left on the flop"),
        ("@valeu", "did you mean '@value'"),
        ("@loop", "cycle"),
        ("@value,AA:0.5", "larger weight"),
        ("@value 50%", "write a weight"),
        ("@value*0,5", "decimal comma"),
        ("@value*50", "ambiguous"),
        ("@value - AA", "take one out with !"),
        ("@value,!AA", "no comma"),
        ("(@value", "not closed"),
        ("@value!", "must follow"),
        ("@opens/BTN 40%", "BTN_40%"),
        ("@BTN 40%", "write a weight"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        read_spot("random", text, "Jh9h4c", library=LIBRARY)


def test_a_table_shows_names():
    frame = equity_table(["@set", "AA"], "@value", board="Ts6h2c3d9c", library=LIBRARY)
    assert (frame["hand"].tolist(), frame.attrs["names"][1]) == (["@set", "AA"], "@value")
