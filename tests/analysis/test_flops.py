import numpy as np
import pytest

from simulator import InputError, equity_by_combo, equity_by_flop, simulate
from simulator.engine.flops import flops_of
from simulator.poker.cards import CARDS
from simulator.poker.spot import read_spot

BELOW_JACKS = CARDS[:36]


@pytest.mark.parametrize(
    ("hero", "game", "count"),
    [("AA", "holdem", 1755), ("AA", "omaha", 1755), ("AA", "shortdeck", 573)],
)
def test_flops_that_differ_only_by_suits_share_a_row(hero, game, count):
    assert len(flops_of(read_spot(hero, game=game)).distinct) == count


@pytest.mark.parametrize(
    ("hero", "villains", "options"),
    [
        ("AA,KQs:0.3", "AA,AK", {}),
        ("AsKs,QQ:1e-200", "JJ:1e-200", {"board": "Ah"}),
        ("AA", ["KK", "AQs"], {"game": "shortdeck", "dead": CARDS[16:36]}),
        ("AsAhKsKh", "QsQhJsJh", {"game": "omaha8"}),
    ],
)
def test_each_row_is_its_flop_and_their_mean_is_the_equity_before(hero, villains, options):
    options = {"dead": BELOW_JACKS} | options
    frame = equity_by_flop(hero, villains, **options)
    assert frame["exact"].all()
    assert frame["probability"].sum() == pytest.approx(1)
    before = simulate(hero, villains, exact=True, **options).equity
    assert frame["probability"] @ frame["equity"] == pytest.approx(before)
    for row in frame[::7].itertuples():
        after = simulate(hero, villains, exact=True, **options | {"board": row.flop})
        assert row.equity == pytest.approx(after.equity)


def test_probabilities_follow_card_removal():
    frame = equity_by_flop("AA", "KK", dead=BELOW_JACKS, by="high_card").set_index("high_card")
    assert frame["probability"].to_dict() == pytest.approx(
        {"A": 100 / 220, "K": 64 / 220, "Q": 52 / 220, "J": 4 / 220}
    )


@pytest.mark.parametrize("by", [None, ["suits", "pairing"]])
def test_a_sample_agrees_with_the_exact_rows_to_its_precision(by):
    spot = {"hero": "AA,KQs:0.3", "villains": "JJ+,AK", "dead": BELOW_JACKS, "by": by}
    exact = equity_by_flop(**spot).set_index(by or "flop")
    sampled = equity_by_flop(**spot, precision=0.01, seed=1).set_index(by or "flop")
    trials, sampled = sampled["trials"].sum(), sampled.loc[exact.index]
    assert sampled["stderr"].max() <= 0.01
    assert (abs(sampled["equity"] - exact["equity"]) <= 4.5 * sampled["stderr"] + 1e-9).all()
    misses = abs(sampled["probability"] - exact["probability"])
    assert (misses <= 4.5 * np.sqrt(exact["probability"] / trials)).all()


def test_a_precision_asks_for_no_more_trials_than_its_rows_need():
    for by in None, "suits":
        frame = equity_by_flop("AA", 2, by=by, precision=0.02, seed=1)
        assert 0.01 < frame["stderr"].max() <= 0.02


def test_a_summary_has_the_error_of_all_its_trials_together():
    spot = {"hero": "AA", "villains": 2, "board": "As", "trials": 500, "seed": 3}
    (row,) = equity_by_flop(**spot, by="high_card").itertuples()
    whole = simulate(**spot)
    assert (row.equity, row.stderr, row.trials) == pytest.approx((whole.equity, whole.stderr, 500))


def test_a_thin_sample_claims_nothing_of_flops_that_it_hardly_dealt():
    frame = equity_by_flop("AA", 2, trials=1000, seed=1)
    assert (len(frame), frame["trials"].sum()) == (1755, 1000)
    assert frame["equity"].isna().equals(frame["trials"] == 0)
    assert frame["stderr"][frame["trials"] < 2].isna().all()
    assert not (frame["stderr"] == 0).any()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"board": "Ks9h4h"}, "has its flop already"),
        ({"game": "razz"}, "Razz has no flop"),
        ({"rank_by": "luck"}, "Cannot rank by"),
        ({"rank_by": "nuts", "villains": 2}, "Nut shares on every flop need"),
        ({"nut_shares": True, "trials": 1000}, "Nut shares on every flop need"),
        ({"game": "omaha", "exact": True}, "Too big to enumerate"),
        ({"hero": "AA", "villains": ["AA", "AA"], "dead": BELOW_JACKS}, "deal"),
    ],
)
def test_refusals(options, message):
    with pytest.raises(InputError, match=message):
        equity_by_flop(**{"hero": "random"} | options)


@pytest.mark.parametrize(
    ("hero", "villain", "options"),
    [
        ("AA,KQs:0.3,77,98s", "TT+,AK:0.5,QJs", {"board": "Kh", "dead": CARDS[:20]}),
        ("AsKs", "random", {"board": "Qs7d"}),
        ("AA,KK:1e-9,JTs", "AsAh,QQ:1e-12,AK:1e-7", {"dead": CARDS[:32]}),
        ("AA,JTs", "KK,AQs,98s", {"game": "shortdeck", "board": "Th9h", "dead": "Ac"}),
    ],
)
def test_nut_shares_are_those_of_the_combos_on_each_flop(hero, villain, options):
    frame = equity_by_flop(hero, villain, rank_by="nuts", **options)
    assert frame["nut_advantage"].round(12).is_monotonic_decreasing
    assert frame["nut_advantage"].nunique() > 2
    for row in frame[:: len(frame) // 8].itertuples():
        combos = equity_by_combo(hero, villain, player="all", **options | {"board": row.flop})
        held = combos["probability"] * (combos["equity"].round(10) > 0.8)
        first, second = held.groupby(combos["player"]).sum()
        found = row.nut_share, row.villain_nut_share, row.nut_advantage
        assert found == pytest.approx((first, second, first - second))
        given = combos.groupby("player")["nut_share"].first().tolist()
        assert given == pytest.approx([first, second])


def test_a_texture_averages_the_nut_shares_of_its_flops():
    spot = {"hero": "AA,87s", "villains": "KK,QJs", "board": "7h2c"}
    flops = equity_by_flop(**spot, nut_shares=True)
    assert flops.iloc[:, :-3].equals(equity_by_flop(**spot))
    textures = equity_by_flop(**spot, by="high_card", rank_by="nuts")
    assert textures["nut_advantage"].round(12).is_monotonic_decreasing
    for row in textures.itertuples():
        own = flops[flops["high_card"] == row.high_card]
        mean = np.average(own["villain_nut_share"], weights=own["probability"])
        assert row.villain_nut_share == pytest.approx(mean)
