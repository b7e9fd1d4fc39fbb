from collections import defaultdict
from fractions import Fraction

import pandas as pd
import pytest
from hypothesis import given, reject, settings

from simulator import Card, InputError, equity_by_next_card, showdown, simulate
from simulator.engine import breakdowns
from simulator.poker.spot import read_spot
from tests import brute_force


@pytest.mark.slow
@settings(max_examples=60)
@given(brute_force.small_spots())
def test_every_card_agrees_with_brute_force(arguments):
    arguments["board"] = arguments["board"][:4]
    try:
        frame = equity_by_next_card(**arguments, exact=True).set_index("card")
    except InputError:
        reject()
    spot, seen, won = read_spot(**arguments), defaultdict(Fraction), defaultdict(Fraction)
    for hands, board, weight in brute_force.exact_deals(spot):
        for card in board[len(spot.board) :]:
            seen[str(Card(card))] += weight
            won[str(Card(card))] += weight * Fraction(showdown(hands, board).shares[0])
    total = sum(seen.values())
    assert frame["probability"].to_dict() == pytest.approx(
        {c: float(w / total) for c, w in seen.items()}, abs=1e-9
    )
    assert frame["equity"].to_dict() == pytest.approx(
        {c: float(won[c] / w) for c, w in seen.items()}, abs=1e-9
    )


def test_both_methods_average_to_the_current_equity():
    spot = {"hero": "AA,AKs:0.5,QJs:0.25", "villains": "20%", "board": "Ks9h4h"}
    exact, now = equity_by_next_card(**spot).set_index("card"), simulate(**spot).equity
    assert exact["exact"].all()
    assert (exact["probability"] * exact["equity"]).sum() == pytest.approx(now)
    assert list(exact["equity"] - exact["change"]) == pytest.approx([now] * 49)
    sampled = equity_by_next_card(**spot, trials=2e6, seed=1).set_index("card").loc[exact.index]
    assert ((sampled["equity"] - exact["equity"]).abs() <= 4.5 * sampled["stderr"]).all()
    spread = (exact["probability"] / 2e6) ** 0.5
    assert ((sampled["probability"] - exact["probability"]).abs() <= 4.5 * spread).all()


@pytest.mark.parametrize(
    ("hero", "villains", "board", "outs"),
    [
        ("AsKs", "QdQc", "2s7s9dJh", "Ah Ad Ac Kh Kd Kc Qs Js Ts 9s 8s 6s 5s 4s 3s"),
        ("8h7h", "AsAd", "6c5dKs", "9s 9h 9d 9c 4s 4h 4d 4c"),
        ("AsAd", "8h7h", "6c5dKs", ""),
        ("AhKh", "QJs", "Qh7h2c", "As Ad Ac Ks Kd Kc Jh Th 9h 8h 6h 5h 4h 3h 2h"),
        ("5s5h", "QQ+", "2c7d9hJs", "5d 5c"),
    ],
)
def test_outs_put_a_trailing_hero_ahead(hero, villains, board, outs):
    frame = equity_by_next_card(hero, villains, board=board)
    assert set(frame["card"][frame["out"]]) == set(outs.split())


@pytest.mark.parametrize(("board", "cause"), [("", "needs a board"), ("2c3c4c5c6c", "complete")])
def test_there_must_be_a_card_to_come(board, cause):
    with pytest.raises(InputError, match=cause):
        equity_by_next_card("AsKs", board=board)


def test_a_card_that_leaves_only_faint_combos_keeps_its_row():
    frame = equity_by_next_card("AsAh,QdQc:1e-300", "AdAc,AsKs:1e-9,JdJc:1e-300", "2c7d9h3s")
    assert frame.set_index("card")["equity"]["As"] == 0
    assert len(frame) == 48
    assert frame["probability"].sum() == pytest.approx(1)


@pytest.mark.parametrize("board", ["Ts9s7h", "Ts9s7h8s"])
@pytest.mark.parametrize(
    ("hero", "villain", "options"),
    [
        ("45%", "30%", {}),
        ("AA,KQs:0.5", "JJ+,AK:0.25,T9s", {"dead": "AcKd2c"}),
        ("AsKs", "JJ+,AK:0.25,T9s", {}),
        ("random", "AsKs", {"dead": "2c"}),
        ("AsAh,AsAd", "AhKh,KK", {}),  # the As cannot come
        ("AsAh,KK:1e-12", "AsAd,AcKc,QJ:1e-20", {}),
        ("AsAh,QdQc:1e-40", "AdAc,AsKs:1e-9,JdJc:1e-40", {}),
        ("TT,KQs:0.5", "A6s,JJ", {"dead": "6c", "game": "shortdeck"}),
        ("AhKh", "random", {"game": "shortdeck-trips"}),
    ],
)
def test_one_sweep_gives_what_a_question_for_each_card_does(
    monkeypatch, hero, villain, board, options
):
    assert breakdowns.can_sweep_next_cards(read_spot(hero, villain, board, **options))
    swept = equity_by_next_card(hero, villain, board, **options)
    monkeypatch.setattr(breakdowns, "can_sweep_next_cards", lambda spot: False)
    asked = equity_by_next_card(hero, villain, board, **options, exact=True)
    swept, asked = (frame.set_index("card").sort_index() for frame in (swept, asked))
    assert swept["trials"].tolist() == asked["trials"].tolist()
    assert list(swept["probability"]) == pytest.approx(list(asked["probability"]), 1e-9, 0)
    pd.testing.assert_frame_equal(swept, asked, rtol=0, atol=1e-10)


def test_ranges_that_cannot_be_dealt_together_are_refused():
    with pytest.raises(InputError, match="Cannot deal"):
        equity_by_next_card("AsAh,AsAd", "AsKs,AsQs", "2c7d9h")


@pytest.mark.parametrize(
    ("hero", "villain", "game"),
    [("QsJs", "KQ,99:0.5,JT,A5s", "holdem"), ("AsQs3d5c", "KK78,9h9d6c6d", "omaha8")],
)
def test_exact_and_sampled_rivers_have_the_same_outs(hero, villain, game):
    spot = {"hero": hero, "villains": villain, "board": "Ks9s4d2c", "game": game}
    frames = (equity_by_next_card(**spot, **how) for how in ({}, {"trials": 5000, "seed": 1}))
    exact, sampled = (set(frame["card"][frame["out"]]) for frame in frames)
    assert exact == sampled != set()
