from collections import defaultdict

import numpy as np
import pytest
from hypothesis import given, reject, settings

from simulator import InputError, equity_by_combo, showdown, simulate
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
    spot, held, won = read_spot(**arguments), defaultdict(float), defaultdict(float)
    for hands, board, weight in brute_force.deals(spot):
        for name, hand, share in zip(spot.names, hands, showdown(hands, board).shares, strict=True):
            key = name, write_cards(sorted(hand)[::-1])
            held[key] += weight
            won[key] += weight * share
    total, rows = sum(held.values()) / len(spot.players), frame.set_index(["player", "combo"])
    assert rows["probability"].to_dict() == pytest.approx({k: w / total for k, w in held.items()})
    assert rows["equity"].to_dict() == pytest.approx({k: won[k] / w for k, w in held.items()})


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
