import re

import pytest

from simulator import InputError, Range
from simulator.poker.shove_table import read_table, read_tables


@pytest.mark.parametrize(
    "positions",
    [
        "SB BB",
        "BTN SB BB",
        "HJ CO BTN SB BB",
        "UTG HJ CO BTN SB BB",
        "UTG LJ HJ CO BTN SB BB",
        "UTG UTG+1 UTG+2 LJ HJ CO BTN SB BB",
    ],
)
def test_positions(positions):
    table = read_table(10, players=len(positions.split()))
    assert table.positions == tuple(positions.split())
    assert table.seats(positions.lower()) == tuple(range(len(table.stacks)))


def test_the_first_of_six_is_also_the_lojack():
    assert read_table(10, players=6).seats("LJ", "utg", 0) == (0,)


def test_antes_are_posted_before_blinds_as_far_as_a_stack_goes():
    table = read_table([20, 5000, 100, 3000], blinds="100/200", ante=25)
    assert table.posted == (20, 25, 100, 225)
    assert table.forced == (True, False, True, False)


@pytest.mark.parametrize(
    ("stack", "posted", "dead", "forced"),
    [(10, 1, 1, False), (2, 1, 1, True), (1.5, 1, 0.5, True), (0.75, 0.75, 0, True)],
)
def test_the_big_blind_ante_comes_after_the_blind(stack, posted, dead, forced):
    table = read_table([10, 10, stack], bb_ante=1)
    assert (table.posted[-1], table.dead, table.forced[-1]) == (posted, dead, forced)
    assert table.live == (10, 10, stack - dead)


def test_an_opener_has_posted_the_raise_and_acts_last():
    opened, locked = ("CO", "2.5bb", "25%"), {("CO", "BB BTN"): "QQ+", "BB": "5%"}
    table = read_table("20bb", players=5, blinds=(50, 100), ante=10, opened=opened, locked=locked)
    assert table.posted == (10, 260, 10, 60, 110)
    assert Range.from_weights(table.opened.weights) == Range("25%")
    assert set(table.locked) == {(1, (2, 4)), (4, ())}


@pytest.mark.parametrize(
    "key", [("BB", "BTN SB"), ("bb", "SB", "BTN"), (2, (0, 1)), ("BB", "BTN,SB")]
)
def test_spellings_of_a_decision(key):
    locked = read_table([9, 9, 9], locked={key: "@mine"}, library={"mine": "JJ+"}).locked
    assert Range.from_weights(locked[2, (0, 1)]) == Range("JJ+")


@pytest.mark.parametrize("span", ["8-10bb", "8bb-10bb", "10 - 8 BB", ["8\u201310bb"]])
def test_a_span_is_a_table_for_each_depth(span):
    tables = read_tables(span, players=3, blinds=(1, 2))
    assert [table.stacks for table in tables] == [(16,) * 3, (18,) * 3, (20,) * 3]


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ({"stacks": 10}, "1 stack cannot fill a table of 2 to 9"),
        ({"stacks": "8-15bb"}, "players=6"),
        ({"stacks": [10] * 10}, "10 stacks cannot fill"),
        ({"players": 6}, "4 stacks cannot fill a table of 6"),
        ({"players": 10}, "from 2 to 9"),
        ({"stacks": [10, 0, 10]}, "A stack of 0"),
        ({"stacks": ["10bb", 9, 9], "blinds": (100, 200)}, "Some amounts are in bb"),
        ({"stacks": ["9bb"] * 3, "blinds": (100, 200), "bb_ante": 1}, "bb_ante='1bb' if"),
        ({"stacks": [1800] * 3, "blinds": (100, 200), "bb_ante": 1}, "ante of 0.005bb"),
        ({"ante": 0.1, "bb_ante": 1}, "not both"),
        ({"others": [5]}, "matter only to prizes"),
        ({"payouts": [5, 4, 3, 2, 1]}, "5 payouts for 4 players"),
        ({"bounties": [1, 2]}, "one bounty"),
        ({"progressive": True}, "one bounty"),
        ({"locked": "BTN"}, "must be a dict"),
        ({"locked": {"UTG": "AA"}}, "'UTG' is not CO, BTN, SB or BB"),
        ({"locked": {"BB BTN": "AA"}}, "Give one position"),
        ({"locked": {"BB": "AA"}}, "BB has no decision facing nobody"),
        ({"locked": {("BTN", "SB"): "AA"}}, "BTN has no decision facing SB"),
        ({"locked": {("BB", "BB"): "AA"}}, "BB has no decision facing BB"),
        ({"locked": {("BB", "CO BTN SB"): "AA"}}, "up to two"),
        ({"stacks": [9, 0.5, 9], "locked": {"SB": "AA"}}, "chips behind"),
        ({"locked": {"CO": "AA", 0: "KK"}}, "locked twice"),
        ({"locked": {"CO": "AX1"}}, "The range that is locked for 'CO'"),
        ({"opened": ("BTN", 2, "AA"), "locked": {"CO": "AA"}}, "CO has no decision"),
        ({"opened": ("BTN", 2, "AA"), "locked": {"BTN": "AA"}}, "BTN has no decision"),
        ({"opened": ("CO", 2)}, "a seat, raise and range"),
        ({"opened": ("BB", 2, "AA")}, "before the big blind"),
        ({"opened": ("CO", 2, "empty")}, "some hands"),
        ({"opened": ("CO", 1, "AA")}, "2bb or more"),
        ({"opened": ("CO", 10, "AA")}, "leave chips"),
    ],
)
def test_refusals(question, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read_tables(**{"stacks": [10] * 4} | question)
