"""iPoker and PokerNow, and the checks that stand in for the totals which they do not state."""

import csv
import io
from decimal import Decimal
from itertools import islice, repeat
from pathlib import Path

import pytest

from simulator.histories.accounts import settle
from simulator.histories.expectation import expectations
from simulator.histories.formats import ipoker, pokernow
from simulator.histories.record import FileError, HandError, Record
from tests.histories.samples import changed

CASES = Path(__file__).parents[1] / "data" / "histories"
XML, LOG = ((CASES / name).read_text("utf-8") for name in ("ipoker.xml", "pokernow.csv"))
GAME = XML[XML.index("<game ") : XML.index("</session>")]


def records(site, text):
    hands = []
    for piece, _ in site.hands(text):
        hands.append(Record(""))
        site.read(hands[-1], piece)
    return hands


def nets(site, text):
    return [{p: float(net) for p, net in settle(hand).nets.items()} for hand in records(site, text)]


def log(*entries):
    """Entries in the order of play, where A, B and C stand for players."""
    file = io.StringIO()
    rows = [
        (entry.format(A='"A @ a"', B='"B @ b"', C='"C @ c"'), "2026-01-01T00:00:00.000Z", order)
        for order, entry in enumerate(entries)
    ]
    csv.writer(file).writerows([("entry", "at", "order"), *rows[::-1]])
    return file.getvalue()


START = "-- starting hand #1 (id: x1)  No Limit Texas Hold'em (dealer: {A}) --"
END = "-- ending hand #1 --"
BLINDS = "{B} posts a small blind of 1", "{C} posts a big blind of 2"
SEATS = "Player stacks: #1 {A} (20) | #2 {B} (50) | #3 {C} (100)"
WALK = START, SEATS, *BLINDS, "{A} folds", "{B} folds", "{C} collected 2 from pot", END
ALL_IN = (
    *(START, SEATS, "Your hand is A♠, A♦", *BLINDS),
    *("{A} raises to 20 and go all in", "{B} raises to 50 and go all in", "{C} calls 50"),
    *("{A} shows a A♠, A♦.", "{B} shows a K♠, K♦.", "{C} shows a Q♠, Q♦."),
    *("Flop:  [2♣, 7♥, 9♣]", "Turn: 2♣, 7♥, 9♣ [3♥]", "River: 2♣, 7♥, 9♣, 3♥ [J♦]"),
)
SIDE_POT = log(*ALL_IN, "{A} collected 60 from pot", "{B} collected 60 from pot", END)


@pytest.mark.parametrize(
    ("site", "text", "net", "ev", "currency"),
    [(ipoker, XML, "-8.92", -2.495455, "EUR"), (pokernow, LOG, "-379", -97.012121, "chips")],
    ids=["iPoker", "PokerNow"],
)
def test_the_reference_hands(site, text, net, ev, currency):
    (hand,) = records(site, text)
    accounts = settle(hand)
    assert (hand.hero, hand.currency) == ("OtterLamp", currency)
    assert accounts.nets[hand.hero] == Decimal(net)
    assert expectations(hand, accounts, accounts.all_in_street)[hand.hero].ev == pytest.approx(
        ev, abs=1e-6
    )


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (('chips="€8.92"', 'chips="€8.90"'), "puts in 8.92 of 8.90"),
        (('type="23" sum="€7.42"', 'type="7" sum="€7.42"'), "all in with chips left"),
        (('no="4"', 'no="9"'), "'Marrow Fen' acts out of turn"),
        (('no="7"', 'no="5"'), "'OtterLamp' acts out of turn"),
        (('sum="€1"', 'sum="€0.90"', 'sum="€4.92"', 'sum="€5.02"'), "neither calls nor folds"),
        (("D10 S8", "D10 SA"), "not paid to the best hand"),
        (("D10 S8", "H5 S9"), "not paid to the best hand"),  # a chop
        (("C5 D9", "X X"), "wins with cards not shown"),
        (("€17.19", "€19"), "the pot is 18.09, but winnings are 19"),
        (("€17.19", "€12"), "the pot is 18.09, but winnings are 12"),
        (('type="5"', 'type="99"'), "action '99' by 'Marrow Fen' is unknown"),
        ((' chips="€8.92"', ""), "missing or damaged"),
        (("<session ", '<!DOCTYPE s [<!ENTITY a "b">]><session ', "Orrery", "&a;"), "an entity"),
    ],
)
def test_a_tampered_ipoker_hand_is_refused(changes, cause):
    with pytest.raises(HandError, match=cause):
        nets(ipoker, changed(XML, *changes))


def test_an_uncalled_bet_is_in_the_winnings_unless_the_session_says_not():
    more = changed(XML, 'sum="€7.42"', 'sum="€7.52"')  # by less than the rake
    inside = changed(more, 'win="€0" bet="€8.92"', 'win="€0.10" bet="€9.02"')
    outside = changed(more, "<mode>", "<uncalled_bet_enabled>true</uncalled_bet_enabled><mode>")
    assert nets(ipoker, inside) == nets(ipoker, outside) == nets(ipoker, XML)


def test_amounts_with_spaces():
    (hand,) = records(ipoker, changed(XML, "€46.04", "1 480"))
    assert hand.stacks["quince_77"] == 1480


def test_an_unclosed_session_gives_its_whole_hands():
    text = "\n" + changed(XML, "</session>", GAME + GAME[:600])
    pieces = list(ipoker.hands("", text))  # a character at a time
    assert [line for _, line in pieces] == [5, 36, 67]
    for piece, _ in pieces[:2]:
        assert nets(ipoker, piece) == nets(ipoker, XML)
    with pytest.raises(HandError, match="Cut off"):
        nets(ipoker, pieces[2][0])


def test_a_session_is_not_held_in_memory():
    assert len(list(islice(ipoker.hands(XML, repeat(GAME)), 5))) == 5
    with pytest.raises(FileError, match="too long"):
        list(ipoker.hands(XML, repeat("x" * 2**19)))


def test_side_pots_go_to_their_own_best_hands():
    assert nets(pokernow, SIDE_POT) == [{"A": 40, "B": 10, "C": -50}]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (('B @ b"" collected', 'C @ c"" collected'), "not paid to the best hand"),
        (('B @ b"" collected', 'A @ a"" collected'), "not paid to the best hand"),
        (('b"" collected 60', 'b"" collected 59'), "the pot is 120, but winnings are 119"),
        (("calls 50", "paid 50 for a bounty"), "not a known action"),
        ((END, ""), "Cut off"),
        ((START.format(A='""A @ a""'), ""), "first line"),
        (("shows a", "waves a"), "No hero"),
    ],
)
def test_a_tampered_pokernow_hand_is_refused(changes, cause):
    with pytest.raises(HandError, match=cause):
        nets(pokernow, changed(SIDE_POT, *changes))


def test_a_pot_that_is_run_twice():
    again = "River (second run): 2♣, 7♥, 9♣, 3♥ [Q♥]"
    wins = [f"{{{p}}} collected {n} from pot" for p, n in (("A", 30), ("B", 30), ("C", 60))]
    assert nets(pokernow, log(*ALL_IN, again, *wins, END)) == [{"A": 10, "B": -20, "C": 10}]
    with pytest.raises(HandError, match="dealt twice"):
        nets(pokernow, log(*ALL_IN, again.replace("Q♥", "Q♦"), *wins, END))


def test_the_hero_is_known_from_any_hand_of_the_log():
    text = log(*WALK[:2], "Your hand is 2♠, 3♦", *WALK[2:], *ALL_IN, END)
    assert [hand.hero for hand in records(pokernow, text)] == ["A", "A"]


def test_a_short_big_blind_does_not_change_the_stakes():
    short = START, SEATS, BLINDS[0], "{C} posts a big blind of 1 and go all in ", END
    assert [hand.big_blind for hand in records(pokernow, log(*WALK, *short))] == [2, 2]


def test_straddles_and_missed_blinds():
    for posts, pot in (
        (["a straddle of 4"], 5),
        (["a missing small blind of 1", "a missed big blind of 2"], 6),
    ):
        play = [f"{{A}} posts {post}" for post in posts] + ["{B} folds", "{C} folds"]
        text = log(START, SEATS, *BLINDS, *play, f"{{A}} collected {pot} from pot", END)
        assert nets(pokernow, text) == [{"A": 3, "B": -1, "C": -2}]


def test_players_of_one_name_keep_their_ids():
    text = changed(log(*WALK), "B @ b", "A @ b")
    assert nets(pokernow, text) == [{"A @ a": 0, "A @ b": -1, "C": 1}]


def test_a_stated_pot_may_hold_the_uncalled_bet():
    (hand,) = records(pokernow, changed(log(*WALK), "collected 2", "collected 3"))
    hand.pot = Decimal(3)
    assert settle(hand).nets["C"] == 1
    hand.pot = Decimal(4)
    with pytest.raises(HandError, match="Does not balance"):
        settle(hand)
