"""The answers that need no kernels."""

import copy
import re
import subprocess
import sys

import pytest

from simulator import COMBOS, InputError, Range, range_holdings
from simulator.explorer.session import Session, range_of_player, start_spot
from simulator.poker.cards import write_cards
from simulator.poker.games import GAMES
from tests.explorer.asking import ask, holdings, spot_of

FLOP = "Ks9h4h"


@pytest.mark.parametrize("game", [g.name for g in GAMES if g.board_cards and g.hole_cards < 6])
def test_every_game_opens_on_an_example_that_reads(game):
    setup = ask("setup", game=game)
    assert setup["start"]["game"] == game
    assert ask("read", setup["start"])["errors"] == {}
    in_cells = sorted(combo for cell in setup["cells"] for combo in cell["combos"])
    assert in_cells == list(range({"ho": 1326, "sh": 630}.get(game[:2], 0)))


def test_a_reading_has_the_librarys_ranges_and_holdings():
    assert ask("setup", game=None)["combos"] == [
        write_cards(sorted(combo, reverse=True)) for combo in COMBOS
    ]
    spot = spot_of("25% flop: top pair+, fd:50%", "AhQh", board=FLOP + "2c", dead="7d")
    spot["players"][0]["filters"] |= {"turn": "pair+", "river": "not dealt yet"}
    reading = ask("read", spot)
    hero, gone = reading["players"][0], FLOP + "AhQh7d"
    assert (reading["errors"], hero["text"], list(hero["streets"])) == ({}, "25%", ["0", "3", "4"])
    assert sorted(reading["used"]) == sorted(re.findall("..", gone + "2c"))
    kept = Range("25% flop: top pair+, fd:50%", board=FLOP).without(gone)
    assert hero["streets"]["3"]["kept"] == kept.to_numpy().tolist()
    assert hero["streets"]["4"]["reached"] == kept.without("2c").to_numpy().tolist()
    assert hero["filters"]["river"] == "not dealt yet"
    shares = range_holdings("25%", FLOP, dead="AhQh7d").set_index("holding")["share"]
    for name in "Top pair", "Set", "Gutshot", "Flush draw":
        assert holdings(spot, "share")[name.lower()] == pytest.approx(shares[name])


@pytest.mark.parametrize("text", ["QQ+,AKs:0.333333333", "AsKd:0.5", "random:0.25"])
def test_painted_weights_and_text_agree(text):
    weights = Range(text).to_numpy().tolist()
    typed, painted = ask("read", spot_of(text, weights, board=""))["players"]
    assert typed["weights"] == painted["weights"] == weights
    assert Range(painted["text"]) == Range(text)


@pytest.mark.parametrize(
    ("before", "word", "share", "after"),
    [
        ("", "top pair", 1, "top pair"),
        ("top pair", "flush draw", 0.5, "top pair, flush draw:50%"),
        ("top pair", "top pair", 0, ""),
        ("TP, AQ, fd:50%", "flush draw", 1, "TP, AQ, flush draw"),
        ("top pair+, fd", "set", 0, "top pair+ ! set, fd"),
        ("top pair+ ! set, fd", "set", 1, "top pair+, fd"),
        ("top pair+:50%", "set", 0.25, "top pair+ ! set:50%, set:25%"),
        ("top pair+:50%", "set", 1, "top pair+:50%, set"),
        ("no pair", "no pair ! ace high", 0, "no pair ! (no pair ! ace high)"),
    ],
)
def test_a_tick_changes_one_holding_and_keeps_the_other_terms(before, word, share, after):
    old, new = (spot_of(("50%", {"flop": text}), "AA") for text in (before, after))
    assert ask("tick", old, word=word, share=share) == {"filter": after}
    expected = holdings(old, "ticked") | {word: share}
    assert holdings(new, "ticked") == {word: part for word, part in expected.items() if part}


def test_a_typed_filter_shows_as_ticks_and_no_filter_as_none():
    ticked = holdings(spot_of("50% flop: top pair+, fd", "22"), "ticked")
    assert set(ticked) == {"set", "two pair", "overpair", "top pair", "flush draw"}
    assert holdings(spot_of("50%", "22"), "ticked") == {}
    assert set(holdings(spot_of("50%", "22"), "kept").values()) == {1}


@pytest.mark.parametrize(("game", "hands"), [("holdem", "random"), ("omaha8", "A2K")])
def test_each_tick_keeps_just_its_row(game, hands):
    for word, share in holdings(spot := spot_of(hands, "QQ", game=game), "share").items():
        text = ask("tick", spot, word=word, share=1)["filter"]
        ticked = spot_of((hands, {"flop": text}), "QQ", game=game)
        assert holdings(ticked, "ticked") == {word: 1}
        kept = holdings(ticked, "kept")
        assert kept[word] == 1
        left = range_of_player(ticked, 0, Session({})).total_weight
        assert left == pytest.approx(share * len(Range(hands, game=game).without(FLOP)))


@pytest.mark.parametrize(
    ("spot", "fields", "words"),
    [
        (spot_of("AKx+", "QQ"), ["players.0.text"], "AKx"),
        (spot_of("AA", ""), ["players.1.text"], "empty"),
        (spot_of("AA", [0] * 1326), ["players.1.text"], "empty"),
        (spot_of("AA", [1] * 630), ["players.1.text"], "not for Hold'em"),
        (spot_of("AA", "AsKsQsJs"), ["players.1.text"], "did you mean the game omaha"),
        (spot_of("AA", "@nobody"), ["players.1.text"], "no range '@nobody'"),
        (spot_of("AA", "@pyproject.toml"), ["players.1.text"], "no range"),
        (spot_of("KsQs", "AA"), ["board", "players.0.text"], "Ks appears twice"),
        (spot_of("KsQs,KsJs", "AA"), ["players.0.text"], "already out"),
        (spot_of("AA", "KK", board="Ks9h4x"), ["board"], "4x"),
        (spot_of("AA", "KK", game="shortdeck"), ["board"], "no card below a six"),
        (spot_of("AA", "KK", dead="2c2c"), ["dead"], "twice"),
        (spot_of("AA", ("QQ", {"flop": "set"})), ["players.1.flop"], "no hands"),
        (spot_of("AA", ("QQ", {"flop": "top pear"})), ["players.1.flop"], "top pair"),
        (spot_of("AA", "QQ", pot="lots", bet="5"), ["pot"], "lots"),
        (spot_of("AA", "QQ", pot="5bb", bet="2"), ["bet"], "2bb"),
        (spot_of("AA", "QQ", game="razz"), ["spot"], "no ranges"),
    ],
)
def test_bad_input_is_explained_beside_its_field(spot, fields, words):
    errors = ask("read", spot)["errors"]
    assert sorted(errors) == fields
    assert words in errors[fields[0]]
    assert not re.search(r"--[a-z]|\w=", errors[fields[0]])
    assert ask("study", spot, study="call")["errors"].keys() <= errors.keys() | {"pot"}


def test_a_filter_that_leaves_nothing_can_still_be_mended():
    spot = spot_of(("QQ", {"flop": "set", "turn": "pair"}), "AA", board=FLOP + "2c")
    assert list(ask("read", spot)["errors"]) == ["players.0.flop"]
    assert holdings(spot, "share")["middle pocket pair"] == 1
    assert ask("tick", spot, word="set", share=0) == {"filter": ""}


def damaged(value):
    """Each way to spoil one part."""
    yield from (None, 7, -1.5, float("nan"), True, "x", "x" * 2000, [], [[]], {})
    places = range(len(value[:2])) if isinstance(value, list) else value
    for place in places if isinstance(value, list | dict) else ():
        for part in damaged(value[place]):
            changed = copy.copy(value)
            changed[place] = part
            yield changed


@pytest.mark.parametrize("kind", ["read", "tick", "deal", "save", "code", "setup", "dance"])
def test_a_damaged_request_gets_an_answer_or_a_plain_error(kind):
    from simulator.explorer.answers import answer

    body = {"spot": spot_of("AA", [0.5] * 1326, pot="2", bet="1"), "street": 3, "player": 1}
    body |= {"quick": False, "word": "set", "share": 1, "cards": 5, "study": "bet"}
    body |= {"name": "x", "replace": False, "game": None}
    session = Session(start_spot("AA"))
    answers = [answer(kind, each, session, print) for each in damaged(body)]
    assert all("\n" not in why for found in answers for why in found.get("errors", {}).values())
    assert "errors" in answers[0]
    assert "errors" in answer(kind, body | {"player": 2, "spot": {}, "game": 1}, session, print)


def test_dealing_keeps_the_board_and_uses_no_known_card():
    dead = "".join(rank + suit for rank in "6789TJ" for suit in "cdhs")
    spot = spot_of("AsAh", "KsKh", game="shortdeck", board="Qs", dead=dead)
    boards = {ask("deal", spot, cards=5)["board"] for _ in range(20)}
    assert len(boards) > 1
    for board in boards:
        assert (board[:2], len(board)) == ("Qs", 10)
        assert ask("read", spot | {"board": board})["errors"] == {}


def test_a_saved_range_is_in_the_menu_and_reads_by_name(tmp_path):
    session = Session(start_spot("AA"), {"given": "KK"}, tmp_path / "ranges.txt")

    def save(text, name, replace=False):
        return ask("save", spot_of(text, "22"), session, name=name, replace=replace)

    saved = save("QQ+,AKs:0.5 flop: pair+", "My open")
    assert saved["ranges"][0] == {
        "text": "@My_open",
        "label": "My open",
        "group": "Saved",
        "isSaved": True,
    }
    assert range_of_player(spot_of(saved["text"], "22"), 0, session) == Range("QQ+,AKs:0.5")
    assert "already saved" in save("JJ", "My open")["errors"]["name"]
    assert "another name" in save("JJ", "given")["errors"]["name"]
    save("JJ", "My open", replace=True)
    assert range_of_player(spot_of("@My_open", "22"), 0, session) == Range("JJ")


def test_a_start_keeps_names_and_filters_that_read_back():
    staged = Range("@mine flop: pair+", board=FLOP, library={"mine": "TT+,AK"})
    elsewhere = Range("TT+ flop: set", board="Td7c2c")
    villains = ["25% flop: top pair+, fd", staged, elsewhere, "random"]
    start = start_spot("@6max/btn_open", villains, FLOP, pot=6, bet=["33%", 4])
    assert [(each["text"], each["filters"]["flop"]) for each in start["players"]] == [
        ("@6max/btn_open", ""),
        ("25%", "top pair+, fd"),
        ("TT+,AK", "pair+"),
        (str(elsewhere), ""),
        ("random", ""),
    ]
    assert (start["pot"], start["bet"]) == ("6", "33% 4")
    assert range_of_player(start, 2, Session(start)) == staged
    assert len(start_spot("AA", 5)["players"]) == 6


@pytest.mark.parametrize(
    "given",
    [{"villains": 6}, {"game": "stud"}, {"pot": "x"}, {"hero": "KsKh", "board": FLOP}],
)
def test_a_bad_start_is_refused(given):
    with pytest.raises(InputError):
        start_spot(**given)


@pytest.mark.slow
def test_reading_loads_no_kernel_and_no_pandas():
    program = (
        "import sys\nfrom tests.explorer.asking import *\nfrom simulator.kernels import loader\n"
        "loader.load = None\nassert not ask('read', spot_of('20% flop: pair+', '40%'))['errors']\n"
        "assert not {'pandas', 'numba'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
