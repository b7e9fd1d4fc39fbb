import re

import numpy as np
import pytest

from simulator import Range, range_holdings
from simulator.display.shown_holdings import as_shown
from simulator.poker.cards import read_cards
from simulator.poker.holdings.rows import holding_rows
from simulator.poker.ranges.range import combos_in, rules_of


@pytest.mark.parametrize("board", ["Ks7d7c", "AhTh8c", "Jh9h8c7d", "9s8d7c6hTs", "KsKdKcKh7s"])
@pytest.mark.parametrize(
    ("text", "game"),
    [("random", "holdem"), ("random", "shortdeck"), ("AQ,96", "omaha"), ("A2,Q3", "omaha8")],
)
def test_a_row_has_what_its_word_keeps(text, game, board):
    live = Range(text, game=game).without(board)
    masks = combos_in(live).masks
    rows, bits = holding_rows(masks, read_cards(board), rules_of(live))
    shown = as_shown(range_holdings(live, board, game=game))
    assert list(shown["holding"]) == [row.label for row in rows]
    for place, row in enumerate(rows):
        kept = combos_in(live.keep(row.word, board)).masks
        assert np.array_equal(masks[bits >> place & 1 == 1], kept), row
        assert shown["combos"][place] == len(kept)
    made = sum(row.kind == "rung" for row in rows)
    assert (np.bitwise_count(bits & (1 << made) - 1) == 1).all()


@pytest.mark.parametrize("more", [(), ("--list",)])
def test_a_pair_on_the_board_makes_nobody_two_pair(command, more):
    screen = command("range", "40%", "--board", "Ks7d7c", *more)[1]
    counts = dict(re.findall(r"^  (\w[\w ]+?)  +(\d+) ", screen.split("Draws")[0], re.MULTILINE))
    assert "Two pair" not in counts
    assert int(counts["Ace high"]) + int(counts["Below ace high"]) == 296
    assert sum(map(int, counts.values())) == 465


def test_the_hands_over_every_flop_add_up():
    shown = as_shown(range_holdings("AKo")).set_index("holding")
    assert shown[shown["kind"] == "rung"]["share"].sum() == pytest.approx(1)
    # Three of the 44 cards below a king, less the 64 straights.
    assert shown["share"]["Ace high"] == pytest.approx((13244 - 64) / 19600)
