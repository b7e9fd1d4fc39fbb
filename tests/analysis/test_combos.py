from collections import defaultdict
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, reject, settings

from simulator import InputError, equity_by_combo, showdown, simulate
from simulator.engine import planning
from simulator.engine.exact.sweep import Sweep, can_sweep
from simulator.engine.tallies.groupings import Ungrouped
from simulator.poker.cards import write_cards
from simulator.poker.spot import read_spot
from tests import brute_force


@pytest.mark.slow
@settings(max_examples=60)
@given(brute_force.small_spots())
def test_every_players_combos_agree_with_brute_force(arguments):
    try:
        frame = equity_by_combo(**arguments, player="all", exact=True)
    except InputError:
        reject()
    check_rows(frame, read_spot(**arguments))


@pytest.mark.slow
@settings(max_examples=60)
@given(brute_force.small_spots())
def test_the_sweep_gives_those_rows_too(arguments):
    """The planner would count so small a spot deal by deal."""
    try:
        spot, usual = read_spot(**arguments), planning.exact_method
    except InputError:
        reject()
    if not (can_sweep(spot, Ungrouped()) and brute_force.deals(spot)):
        reject()

    def method(part, grouping, required):
        return Sweep(part, grouping) if grouping.by_combo else usual(part, grouping, required)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(planning, "exact_method", method)
        check_rows(equity_by_combo(**arguments, player="all"), spot)


def test_a_combo_that_blocks_nearly_all_of_the_weight():
    villains = ["As*:0.7,KhKd:1e-7", "Kh*:0.3,QhQd:1e-7"]
    three = equity_by_combo("40%", villains, board="2c7d9h3s").set_index("combo")
    assert three["equity"]["AsAh"] == pytest.approx(38 / 42, abs=1e-9)
    for faint in 1e-18, 1e-300:
        two = equity_by_combo("random", f"AsAh,random!AsAh:{faint}", board="Ks9h4h2c7d")
        assert len(two) == 1081
        assert two.set_index("combo")["equity"]["AsKd"] == pytest.approx(893 / 990, abs=1e-9)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_row_vanishes_at_the_smallest_weights(players):
    ranges = ["AsAh,KsKh:1e-310,7s7h:1e-320", "KsQs,JhJd:1e-305", "7sTd,8h8d:1e-300", "TT:1e-300"]
    spot = {"hero": ranges[0], "villains": ranges[1:players], "board": "2c7d9h3s4d"}
    check_rows(equity_by_combo(**spot, player="all", exact=True), read_spot(**spot))


def check_rows(frame, spot):
    held, won = defaultdict(Fraction), defaultdict(Fraction)
    for hands, board, weight in brute_force.exact_deals(spot):
        for name, hand, share in zip(spot.names, hands, showdown(hands, board).shares, strict=True):
            key = name, write_cards(sorted(hand)[::-1])
            held[key] += weight
            won[key] += weight * Fraction(share)
    total, rows = sum(held.values()) / len(spot.players), frame.set_index(["player", "combo"])
    for name, expected in {
        "probability": {key: float(weight / total) for key, weight in held.items()},
        "equity": {key: float(won[key] / weight) for key, weight in held.items()},
    }.items():
        assert rows[name].to_dict() == pytest.approx(expected, rel=0, abs=1e-9)


@pytest.mark.parametrize(
    ("hero", "villains", "board"),
    [
        ("TT+,AK:0.3", ["A2s+,55:0.5"], ""),
        ("random", ["random"], "Ks9s4s"),
        ("AKs,QQ:0.5,76s", ["AA,AsKs", "22+:0.5,KQs"], "Ks9h4h"),
        ("20%", ["AsAh"], "2c2d2h"),
    ],
)
def test_a_combos_row_is_its_own_run_and_the_rows_average_to_the_range(hero, villains, board):
    frame = equity_by_combo(hero, villains, board=board, exact=True)
    whole = simulate(hero, villains, board=board, exact=True)
    assert np.average(frame["equity"], weights=frame["probability"]) == pytest.approx(whole.equity)
    for row in frame.sample(8, random_state=1).itertuples():
        alone = simulate(row.combo, villains, board=board, exact=True)
        assert (row.equity, row.tie) == pytest.approx((alone.equity, alone.tie))


def test_a_sample_is_the_same_pass_as_simulate_and_close_to_exact():
    spot = {"hero": "TT+,AK:0.3", "villains": ["A2s+", "random"], "board": "Ks9h4h"}
    exact = equity_by_combo(**spot, player=1, exact=True).set_index("combo")
    sampled = equity_by_combo(**spot, player="villain 1", trials=1e6, seed=1).set_index("combo")
    sampled = sampled.loc[exact.index]
    assert sampled["trials"].sum() == 10**6
    assert ((sampled["equity"] - exact["equity"]).abs() <= 4.5 * sampled["stderr"]).all()
    whole = simulate(**spot, trials=1e6, seed=1).to_frame()["equity"][1]
    assert (sampled["equity"] * sampled["probability"]).sum() == pytest.approx(whole)


def test_a_precision_applies_to_each_combo():
    assert equity_by_combo("AKs,QQ:0.2", 3, precision=0.004, seed=1)["stderr"].max() <= 0.004


def test_a_combo_that_was_never_dealt_has_no_equity():
    frame = equity_by_combo("random", 3, trials=100, seed=1)
    assert len(frame) == 1326
    assert (frame["equity"].isna() == (frame["trials"] == 0)).all()


def test_an_unknown_player_is_refused():
    with pytest.raises(InputError, match="player must be hero"):
        equity_by_combo("AA", player="villain 2")


def test_a_combo_with_exactly_80_percent_is_not_in_the_nut_share():
    frame = equity_by_combo("AsAd,QsQd", "KsKd:0.8,7s7d:0.2", board="7h2c3d8s9c", pot=2, call=1)
    assert frame["equity"].tolist() == pytest.approx([0.8, 0])
    assert (frame.columns[-1], frame["nut_share"].tolist()) == ("nut_share", [0, 0])


def test_a_sample_gives_a_nut_share_only_when_it_can_tell():
    spot = {"hero": "99,QJs", "villains": "AK", "board": "Ks9h4h"}
    exact = equity_by_combo(**spot)["nut_share"][0]
    sampled = equity_by_combo(**spot, trials=100_000, seed=1)["nut_share"][0]
    assert 0 < exact == pytest.approx(sampled, abs=4.5 * 0.5 / 100_000**0.5)
    assert equity_by_combo(**spot, trials=100, seed=1)["nut_share"].isna().all()
