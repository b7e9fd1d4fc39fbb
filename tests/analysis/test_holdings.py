from math import comb

import pytest

from simulator import InputError, Range, range_holdings


def test_every_hand_on_a_flop_against_arithmetic():
    frame = range_holdings("random", "Kh7h2c")
    combos = frame.set_index("holding")["combos"]
    assert combos["Set"] == combos["Three of a kind"] == 3 * 3
    assert combos["Two pair"] == 3 * 9
    assert combos["Top pair"] == 3 * 40
    assert combos["Flush draw"] == comb(11, 2)
    assert combos["Nut flush draw"] == 10
    made = frame[frame["kind"] == "made"]
    assert (made["combos"].sum(), made["share"].sum()) == (comb(49, 2), pytest.approx(1))
    assert list(frame) == ["kind", "holding", "combos", "weight", "share", "game"]


def test_weights_and_card_removal():
    frame = range_holdings(Range("AA:0.5,QQ"), "Qh7h2c", dead="As").set_index("holding")
    assert frame.loc["Overpair"].tolist() == ["pair", 3, 1.5, pytest.approx(1 / 3), "holdem"]
    assert frame.loc["Set"].tolist() == ["pair", 3, 3, pytest.approx(2 / 3), "holdem"]
    assert (frame.attrs["board"], frame.attrs["dead"]) == ("Qh7h2c", "As")


def test_the_river_has_no_draws():
    assert set(range_holdings(["Ah", "Kh"], "Qh7h2c3d9s")["kind"]) == {"made", "pair"}


@pytest.mark.parametrize(
    ("board", "dead", "cause"),
    [
        ("2c3c", None, "2 cards"),
        ("2c3c4c5c6c7c", None, "at most 5"),
        ("2c3c4c", "2c", "2c appears twice"),
        ("AcAd4c", "As", "the board and the dead cards"),
    ],
)
def test_refusals(board, dead, cause):
    with pytest.raises(InputError, match=cause):
        range_holdings("AA", board, dead=dead)


def test_the_ace_plays_low_in_short_deck_draws():
    frame = range_holdings("AsKd", "6h7c8d", game="shortdeck").set_index("holding")
    assert frame.loc["Gutshot", "combos"] == 1
