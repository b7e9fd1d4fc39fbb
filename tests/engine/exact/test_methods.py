"""Each method against brute force and against the others."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from math import comb

import numpy as np
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from simulator import InputError, simulate
from simulator.engine.exact import every_deal
from simulator.engine.exact.every_deal import EveryDeal
from simulator.engine.exact.flushless_boards import known_hands
from simulator.engine.exact.preflop import Lookup
from simulator.engine.exact.sweep import Sweep, can_sweep, sweep_for
from simulator.engine.joins import LARGE_JOIN, SMALL_JOIN
from simulator.engine.tallies.groupings import ByCategory, ByCombo, Ungrouped
from simulator.engine.tallies.statistics import summarise
from simulator.poker.spot import read_spot
from tests import brute_force


def counted(spot, method):
    method.prepare()
    counts, deals = method.count(None, lambda done, total: None)
    return summarise(spot, counts[0], exact=True), deals


@pytest.mark.slow
@settings(max_examples=150)
@given(brute_force.small_spots())
def test_every_method_agrees_with_brute_force(arguments):
    try:
        spot = read_spot(**arguments)
    except InputError:
        reject()
    deals, chances = brute_force.outcomes(spot)
    if not deals:
        for options in {"exact": True}, {"trials": 10}:
            with pytest.raises(InputError, match="Cannot deal"):
                simulate(**arguments, **options)
        return
    methods = [EveryDeal(spot, Ungrouped(), limit) for limit in (0, SMALL_JOIN)]
    if can_sweep(spot, Ungrouped()):
        methods += [Sweep(spot, Ungrouped()), sweep_for(spot, Ungrouped())]
    results, trials = [counted(spot, method) for method in methods], 100_000
    sampled = simulate(**arguments, trials=trials, seed=1).to_frame()
    for seat in range(len(spot.players)):
        expected = brute_force.statistics(chances, seat)
        error = (expected.pop("variance") / trials) ** 0.5
        assert abs(sampled["equity"][seat] - expected["equity"]) <= 4.5 * error + 3 / trials
        for summary, count in results:
            assert {name: summary[name][seat] for name in expected} == pytest.approx(
                expected, abs=1e-9
            )
            assert count == deals


@pytest.mark.parametrize(
    "spot",
    [
        read_spot("AsKs", "random", "2s7s"),
        read_spot("AsAh", ["KdKc", "random"], "2s2h2d"),
        read_spot("7c7d", 2, "7h7sKc2c"),
        read_spot("TT+,AK:0.3", "A2s+,55:0.5", "2c3c"),
        read_spot("QQ+,AsKs:0.5", ["AK", "JJ+:0.25,KQs", "JhTh"], "QcJc9c"),
        read_spot("AKs", ["AsKh", "AhKs"]),
        read_spot("random", 1, "KsKhKd", range(20)),
        read_spot("AsKs", "random", dead=range(1, 30)),
        read_spot("AsAh", 2, dead=range(36)),
        read_spot("AsKs", "QhJh,QdTc:0.5", dead=range(1, 20)),
        read_spot("AA,KK:0.1", "AA:0.1,KK", "2c7d9h"),
        read_spot("TT+,A6s:0.3", "KQs,99:0.5", "9s8s", "6c", "shortdeck"),
    ],
)
def test_merging_alike_boards_changes_nothing(spot):
    merged, deals = counted(spot, sweep_for(spot, Ungrouped()))
    plain, all_deals = counted(spot, EveryDeal(spot, Ungrouped(), LARGE_JOIN))
    assert deals == all_deals
    for name, values in plain.items():
        assert merged[name] == pytest.approx(values, abs=1e-11)


@pytest.mark.slow
@settings(max_examples=40)
@given(st.permutations(range(52)), st.integers(2, 9), st.integers(0, 28))
def test_merging_offsuit_boards_changes_no_count(deck, players, dead):
    hands = [[deck.pop(), deck.pop()] for _ in range(players)]
    spot = read_spot(hands[0], hands[1:], dead=deck[:dead])
    merged = known_hands(spot, ByCategory())
    plain = EveryDeal(spot, ByCategory(), SMALL_JOIN)
    results = [method.count(1, lambda done, total: None) for method in (merged, plain)]
    assert results[0][0].tolist() == results[1][0].tolist()
    assert results[0][1] == results[1][1]


def test_each_combo_keeps_its_own_counts_where_totals_could_merge_boards():
    spot, grouping = read_spot("AsKs", "random", dead=range(1, 32)), ByCombo((0, 1))
    methods = sweep_for(spot, grouping), EveryDeal(spot, grouping, SMALL_JOIN)
    swept, plain = (method.count(1, lambda done, total: None)[0] for method in methods)
    assert swept == pytest.approx(plain)


def test_the_table_weighs_combos_as_the_sweep_does():
    spot = read_spot("AKs:0.5,QQ,76o:0.1", "KK+:0.3,AQs")
    table, swept = (counted(spot, method(spot, Ungrouped())) for method in (Lookup, sweep_for))
    assert table[1] == swept[1]
    assert np.allclose(list(table[0].values()), list(swept[0].values()), rtol=0, atol=1e-11)


def test_a_long_table_of_subsets_is_split(monkeypatch):
    spot = read_spot("AsKs", "QdQc", dead="2c")
    whole = counted(spot, EveryDeal(spot, Ungrouped(), 1))
    monkeypatch.setattr(every_deal, "_LONGEST_DIGIT", 200_000)
    split = counted(spot, EveryDeal(spot, Ungrouped(), 2))
    assert split[1] == whole[1] == comb(47, 5)
    assert split[0]["equity"] == pytest.approx(whole[0]["equity"])


def test_a_certain_winner_shows_no_rounding():
    result = simulate("AsKs", ["22+:0.3,A2+:0.7", "random"], board="QsJsTs", exact=True)
    assert (result.win, result.tie, result.lose) == (1, 0, 0)


def test_weights_that_nearly_always_clash_stay_exact():
    tiny = simulate("AsAh,AsAd,KK:1e-12", "AsAh,AsAc,QQ:1e-12", board="2c7d9h", exact=True)
    kings = simulate("KK", "AsAh,AsAc", board="2c7d9h").equity
    aces = simulate("AsAh,AsAd", "QQ", board="2c7d9h").equity
    assert tiny.equity == pytest.approx((kings + aces) / 2, abs=1e-9)


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        {"hero": "22+:0.3,A2s+", "villains": "random", "board": "Ks9h", "exact": True},
        {"hero": "AA,KK:0.3", "villains": ["QQ", "JJ", "TT"], "board": "Ks9h", "exact": True},
        {"hero": "22+:0.3,A2s+", "villains": ["20%", "random"], "trials": 2e6, "seed": 1},
    ],
)
def test_any_workers_give_the_same_bits(options):
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as processes:
        assert len({simulate(**options, workers=workers) for workers in (1, 3, processes)}) == 1
