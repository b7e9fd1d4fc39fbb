from dataclasses import replace
from random import Random
from statistics import fmean, mean, stdev

import pytest

from simulator import Range, showdown, simulate
from simulator.cli.playing.hints import hint_rows, review_row
from simulator.play import Action, odds
from simulator.play.odds import hint_for
from simulator.play.reads import Read
from simulator.poker.cards import CARDS, read_cards, write_cards
from tests.play.players import CALL, FOLD, dealt, turn


def test_a_river_call_against_every_hand_of_the_range():
    hand, board = "Kd9d", "Ks9h4h2c2d"
    hint = hint_for(turn(dealt([100, 100], hand + "3s5s" + board, "10 c c c c c 15")))
    others, weights = zip(*hint.reads[1].range.without(hand + board), strict=True)
    equity = fmean([showdown([hand, other], board).shares[0] for other in others], weights)
    assert (hint.call, hint.prize_now, hint.prize) == (15, 35, 35)
    assert hint.call_ev == pytest.approx(equity * 50 - 15, abs=4 * hint.call_ev_stderr)


def test_chips_beyond_the_stack_are_no_prize():
    hint = hint_for(turn(dealt([500, 30], moves="500")))
    assert (hint.call, hint.prize_now, hint.prize, hint.side_pots) == (28, 32, 32, False)


def test_aces_under_the_gun_are_worth_a_call_at_a_full_table():
    view = turn(dealt([200] * 9, "2c2d 3c3d 4c4d AsAd 5c5d 6c6d 7c7d 8c8d 9c9d TcJcQcKcTd"))
    hint = hint_for(view)
    assert (hint.prize_now, hint.prize, hint.callers) == (3, 16, 7)
    assert hint_rows(view, hint) == [
        ("Equity", f"{hint.equity:.1%} against those 8 ranges"),
        ("Pot odds", "2 to win 3: you need 40.0%"),
        ("", "2 to win 16: you need 11.1% if 7 more players call"),
        ("EV of calling", "+4.2 chips, if they call and nobody bets again"),
    ]


@pytest.mark.slow
def test_the_ev_over_side_pots_is_what_the_table_pays(monkeypatch):
    """Seat 0 calls 60 against a short all-in and a deep one; then the small blind calls 40."""
    anything = Read(Range("random"), (0, 100))  # as the cards are dealt below
    monkeypatch.setattr(odds, "read_rivals", lambda view: dict.fromkeys(view.rivals, anything))
    stacks, hand, luck = [60, 40, 100, 10, 200], read_cards("AsJs"), Random(1)
    rest, gains = sorted(set(CARDS) - set(hand)), []
    for _ in range(1500):
        cards = write_cards([*hand, *luck.sample(rest, 13)])
        gains.append(dealt(stacks, cards, "10 200 c c f").stacks[0] - stacks[0])
    # The big blind's 2 is dead money here, so the spot to compare has it folded already.
    view = turn(dealt(stacks, cards, "10 200"))
    view = replace(view, in_hand=(True, True, False, True, True))
    hint = hint_for(view)
    assert (hint.prize_now, hint.prize, hint.side_pots) == (73, 112, True)
    error = stdev(gains) / len(gains) ** 0.5
    assert hint.call_ev == pytest.approx(mean(gains), abs=4 * error)
    against_random = simulate(view.cards, 3, board=view.board, trials=10**5, seed=1).equity
    assert hint.call_ev > against_random * 172 - 60 + 4 * error


@pytest.mark.parametrize(
    ("hand", "action", "verdict"),
    [
        ("AsAd", CALL, "with the odds"),
        ("AsAd", FOLD, "against the odds"),
        ("3c2d", CALL, "against the odds"),
        ("3c2d", FOLD, "with the odds"),
        ("AsAd", Action("raise", 100), ""),
    ],
)
def test_a_review_judges_calls_and_folds(hand, action, verdict):
    view = turn(dealt([100, 100], f"KsKd {hand} 4h5h9cTdJs", "50"))
    row = review_row(view, action, hint_for(view))
    assert (row[3], row[-1]) == ("48.0%", verdict)


def test_each_side_pot_is_against_the_ranges_of_its_own_rivals():
    view = turn(dealt([100, 10, 100], "2c2d 3c3d QsJs 4h5h9cTdKd", "100 c"))
    hint = hint_for(view)
    deep, short = hint.reads[0].range, hint.reads[1].range
    main, side = (simulate("QsJs", rivals, seed=1).equity for rivals in ([deep, short], [deep]))
    assert hint.equity == pytest.approx((30 * main + 180 * side) / 210, abs=5 * hint.stderr)
