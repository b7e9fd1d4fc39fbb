from collections import defaultdict
from fractions import Fraction

import pytest
from hypothesis import given, reject, settings

from simulator import Card, InputError, equity_by_next_card, showdown, simulate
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
