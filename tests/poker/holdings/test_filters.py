import re

import pytest

from simulator import InputError, Range, simulate

ALL, FLOP = Range("random"), "Jh9h4c"


def test_the_reference_figures():
    kept = ALL.keep("top pair+, fd:50%", FLOP)
    assert (len(ALL.keep("top pair+", FLOP)), len(kept), kept.total_weight) == (174, 229, 201.5)
    assert simulate("AsJs", kept, board=FLOP).equity == pytest.approx(0.583750, abs=1e-6)


@pytest.mark.parametrize(
    ("holdings", "board", "hands"),
    [
        ("Sets", FLOP, "JJ,99,44"),
        ("top set, bottom set", FLOP, "JJ,44"),
        ("middle set+", FLOP, "JJ,99"),
        ("2p+", FLOP, "J9,J4,94,JJ,99,44"),
        ("top two+", FLOP, "J9,JJ,99,44"),
        ("bottom two", FLOP, "94"),
        ("pocket pair & tp+ & no draw", FLOP, "JJ+,99,44"),
        ("tptk", FLOP, "AJ"),
        ("top pair good kicker", FLOP, "AJ,KJ,QJ"),
        ("top pair T+ kicker", FLOP, "AJ,KJ,QJ,JT"),
        ("tptk+ ! 2p+", FLOP, "AJ,QQ+"),
        ("top pair top kicker", "AhKd7c", "AQ"),
        ("trips top kicker", "Kh7d7c", "A7"),
        ("underpair", FLOP, "33,22"),
        ("bottom pair & A*", "Jh9h4c2d", "A2"),
        ("bottom pair+ & A*", "JhJd4c", "A4,AJ,AA"),
        ("second pair- & pair & (A*, TT, 55)", FLOP, "A9,A4,55"),
        ("oesd", FLOP, "QT,T8"),
        ("gutshot+ & !gutshot", FLOP, "QT,T8"),
        ("nfd", FLOP, "Ah*:hh"),
        ("AK & fd, QQ", FLOP, "AhKh,QQ"),
        ("!air & (AK, 72)", FLOP, "AhKh,7h2h"),
        ("nuts", FLOP, "JJ"),
        ("nuts", "KhKd7c", "KK,K7"),
        ("nuts", "Kh9h4h", "Ah*:hh"),
        ("the nuts", "9h8h7h", "JhTh,Th6h"),
        ("nut flush", "AhJh4h", "Kh*:hh"),
        ("second nut flush", "AhJh4h2h", "Qh*!Kh*"),
        ("nut straight", "9h8d7c", "JT"),
        ("straight+", "9h8d7c6sTd", "J*"),
        ("set:50%, JJ, 99@25", FLOP, "JJ,99:0.5,44:0.5"),
    ],
)
def test_words(holdings, board, hands):
    assert ALL.keep(holdings, board) == Range(hands).without(board)


@pytest.mark.parametrize(
    ("hand", "board", "has", "lacks"),
    [
        ("QsJd8c7s", "Th9h2c", "20-out wrap, wrap17+, 13+ out wrap", "17-out wrap, oesd"),
        ("KsQdJc2s", "Th9h2c", "13 card wrap, bottom pair", "wrap 17+"),
        ("TsTd2s2d", "Th9h2c", "top set, nuts", "bottom set"),
        ("AhKs2s2d", "Th9h2c", "bottom set", "nfd, fd"),
        ("Ah3h9s9d", "Th9h2h", "nut flush, nuts", "set"),
        ("Ah3s9s9d", "Th8h2h5h", "middle pocket pair", "flush+"),
        ("As2d9cKh", "3h7c8d", "nut low, low", "low draw, air"),
        ("As3d9cKh", "2h7cQd", "nut low draw, low draw", "low"),
        ("As4dQcKh", "2h7c8d", "second nut low", "nut low"),
        ("As2dQcKh", "2h7c8d", "low draw", "low, nut low draw"),
    ],
)
def test_omaha_words(hand, board, has, lacks):
    held = Range(hand, game="omaha8")
    assert all(held.keep(word, board) for word in has.split(","))
    assert not held.keep(lacks, board)


def test_the_ladder_follows_the_game():
    for game, hands in {"shortdeck": "JT", "shortdeck-trips": "JT,99"}.items():
        assert Range("JT,99,AA", game=game).keep("straight+", "9h8d7c") == Range(
            hands, game=game
        ).without("9h8d7c")


def test_drop_leaves_what_keep_takes():
    whole, holdings = Range("22+:0.5,AJs,KQs"), "tp+, fd:25%"
    kept, dropped = (dict(way(holdings, FLOP)) for way in (whole.keep, whole.drop))
    assert (kept["KhQh"], dropped["KhQh"], kept["AsAh"]) == (0.25, 0.75, 0.5)
    assert {c: kept.get(c, 0) + dropped.get(c, 0) for c in kept | dropped} == dict(
        whole.without(FLOP)
    )


@pytest.mark.parametrize(
    ("holdings", "board", "cause"),
    [
        ("top piar+", FLOP, "did you mean 'top pair+'"),
        ("flsh draw", FLOP, "did you mean 'flush draw'"),
        ("top pair + fd", FLOP, "'top pair & fd' for both at once, or 'top pair+, fd'"),
        ("fd 50%", FLOP, "write fd:50%"),
        ("fd:50", FLOP, "above 1 is ambiguous"),
        ("fd:0,55", FLOP, "write 'fd:0.55'"),
        ("tp+, !fd", FLOP, "(tp+)!fd to take it out"),
        ("fd+", FLOP, "so it takes no +"),
        ("wrap", FLOP, "not a holding in Hold'em"),
        ("nut low", FLOP, "not a holding in Hold'em"),
        ("set top kicker", FLOP, "has no kicker"),
        ("tp &", FLOP, "a holding on each side"),
        ("(tp, fd", FLOP, "brackets do not match"),
        ("AKz", FLOP, "Cannot read 'AKz'"),
        ("", FLOP, "A filter is text"),
        ("tp", "Jh9h", "at least a flop"),
        ("tp", "Jh9hJh", "Jh appears twice"),
    ],
)
def test_refusals(holdings, board, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        ALL.keep(holdings, board)


@pytest.mark.parametrize(
    ("holdings", "board", "hands"),
    [
        ("missed oesd", "Jh9d4c2s2d", "QT,T8,53"),
        ("Busted OESDs", "Jh9d4c2s8d", "T8,53"),  # QT got there
        ("missed oesd & no pair", "Jh9d4c2s8d", "53"),
        ("missed fd & AK", "Jh9h4c2s2d", "AhKh"),
        ("missed nfd & AK, QQ", "Jh9h4c2s3h", "QQ"),
    ],
)
def test_a_missed_draw_was_one_on_the_turn_and_is_less_than_a_straight(holdings, board, hands):
    assert ALL.keep(holdings, board) == Range(hands).keep("random", board)


@pytest.mark.parametrize(
    ("holdings", "board", "note"),
    [
        ("set, oesd:30%", "Jh9h4c2s2d", "No hand has 'oesd' after the turn; for those that missed"),
        ("set, bdfds", "Jh9h4c2s", "No hand has 'bdfds' after the flop."),
    ],
)
def test_a_draw_that_is_past_its_street_is_noted(holdings, board, note):
    (found,) = ALL.keep(holdings, board).notes
    assert found.startswith(note)
    assert not ALL.keep(holdings, board[:-2]).notes


@pytest.mark.parametrize(
    ("holdings", "advice"),
    [
        ("missed fd", "needs the river: until then, write 'fd'"),
        ("missed set", "write a draw that a hand has on the turn"),
        ("missed bdfd", "write a draw that a hand has on the turn"),
        ("50% air", "write 'air:50%' for that share of them, or '50% & air'"),
    ],
)
def test_advice_on_missed_draws_and_leading_percentages(holdings, advice):
    with pytest.raises(InputError, match=re.escape(advice)):
        ALL.keep(holdings, FLOP)


@pytest.mark.parametrize("holdings", ["set, missed fd, oesd", "Busted draw ! oesd"])
def test_missed_does_not_seem_to_cover_the_next_draw(holdings):
    with pytest.raises(InputError, match="write 'missed oesd'"):
        ALL.keep(holdings, "Qs7h2h9c3d")


def test_a_script_is_warned_once_of_a_draw_on_the_river(caplog):
    for river in "2d", "3d":
        ALL.keep("set, Combo Draw", f"Qs7h2h9c{river}")
    warnings = [record.message for record in caplog.records if record.levelname == "WARNING"]
    assert [text.partition(";")[0] for text in warnings] == [
        "No hand has 'Combo Draw' after the turn"
    ]
