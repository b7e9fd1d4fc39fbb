"""Sampling from ranges: the chance of each deal, and spots with too few cards to go round."""

import re
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulator import InputError, simulate
from simulator.engine.joins import SMALL_JOIN, Group, group_cards, groups
from simulator.engine.sampling.dealers import RangeDealer, block_seed, tables_of
from simulator.engine.stages import slot_rows
from simulator.kernels.jobs import ALIAS_BITS
from simulator.poker.spot import read_spot
from tests import brute_force
from tests.kernels.recording import live_deals


@given(st.lists(st.floats(1e-12, 1) | st.sampled_from([1, 0.5]), min_size=1, max_size=300))
def test_an_alias_table_gives_each_entry_its_weight(weights):
    weights = [*weights, 0.3, 0.7]  # equal weights need no table
    hands = np.full((len(weights), 1), 3)
    _, table = tables_of(Group((0,), hands, hands[:, 0], np.array(weights)), 2)
    kept = (table >> ALIAS_BITS) / 2**37
    chances = kept + np.bincount(table % 2**ALIAS_BITS, 1 - kept, len(table))
    assert kept.min() >= 0
    assert kept.max() <= 1
    assert chances / len(table) == pytest.approx(np.divide(weights, sum(weights)), abs=1e-10)


@pytest.mark.parametrize(
    ("game", "hands"), [("holdem", ["AK", "AA", "KQ"]), ("omaha", ["AAKK"] * 2)]
)
def test_a_groups_cards_are_packed_four_to_a_word(game, hands):
    spot = read_spot(hands[0], hands[1:], game=game)
    (group,) = groups(spot, SMALL_JOIN)
    words, aliases = tables_of(group, spot.game.hole_cards)
    cards = group_cards(spot, group)[1]
    assert [
        (words[n // 4] >> 8 * (n % 4) & 255).tolist() for n in range(len(cards))
    ] == cards.tolist()
    assert not len(aliases)


@pytest.mark.slow
@pytest.mark.parametrize("sifts", [False, True])
@pytest.mark.parametrize("join_limit", [0, SMALL_JOIN])
def test_rows_that_share_a_dealer_get_each_deal_at_its_own_chance(join_limit, sifts):
    dead, villains = [card for card in range(52) if 11 < card < 44], ["KK:0.25,AK", "AKo:0.6,AA,33"]
    shape, heroes, trials = read_spot("random", villains), [[51, 47], [5, 44]], 100_000
    dealer = RangeDealer(shape, groups(shape, join_limit), 1)
    dealer.sifts = sifts
    rows = slot_rows(shape, np.array([[0, 1, 2, 4]] * 2), np.array(heroes), np.array([dead] * 2))
    dealt = live_deals([dealer.stage_for_rows(rows, trials, block_seed(1, 0))], "cards", 11)
    for hero, deals in zip(heroes, dealt.reshape(2, trials, 11), strict=True):
        expected = Counter()
        for hands, board, weight in brute_force.deals(
            read_spot(hero, villains, [0, 1, 2, 4], dead)
        ):
            expected[(board[4], *hero, *sorted(hands[1]), *sorted(hands[2]))] += weight
        seen = Counter(map(tuple, deals[:, 4:].tolist()))
        assert set(seen) <= set(expected)
        means = np.array(list(expected.values())) * trials / expected.total()
        chi_square = (([seen[deal] for deal in expected] - means) ** 2 / means).sum()
        assert abs(chi_square - len(means) + 1) < 4.5 * (2 * len(means)) ** 0.5


@pytest.mark.slow
@pytest.mark.parametrize("sifts", [False, True])
@pytest.mark.parametrize("join_limit", [0, 100, SMALL_JOIN])
@pytest.mark.parametrize("last", ["AKo:0.6,AA", "AKo,AA"])
def test_a_deals_chance_is_the_product_of_its_weights(last, join_limit, sifts):
    dead = [card for card in range(52) if 7 < card < 44]
    spot = read_spot("AA,AKs:0.5", ["KK:0.25,AsKh", last], "2c2d2h3c", dead)
    expected = Counter()
    for hands, board, weight in brute_force.deals(spot):
        expected[(board[4], *(card for hand in hands for card in sorted(hand)))] += weight
    trials, dealer = 400_000, RangeDealer(spot, groups(spot, join_limit), 1)
    dealer.sifts = sifts
    stage = dealer.stage(trials, block_seed(1, 0))
    seen = Counter(map(tuple, live_deals([stage], "cards", 11)[:, 4:].tolist()))
    assert seen.total() == trials
    assert set(seen) <= set(expected)
    means = np.array(list(expected.values())) * trials / expected.total()
    chi_square = (([seen[deal] for deal in expected] - means) ** 2 / means).sum()
    assert abs(chi_square - len(means) + 1) < 4.5 * (2 * len(means)) ** 0.5


@pytest.mark.slow
@pytest.mark.parametrize(("text", "players", "trials"), [("QQ+,AK", 6, 1e6), ("10%", 9, 2e4)])
def test_crowded_ranges_are_dealt_fairly(text, players, trials):
    frame = simulate(text, [text] * (players - 1), trials=trials, seed=1).to_frame()
    assert (abs(frame["equity"] - 1 / players) < 4.5 * frame["stderr"]).all()


@pytest.mark.parametrize("options", [{}, {"exact": True}, {"trials": 10}])
@pytest.mark.parametrize(
    ("players", "board", "cause"),
    [
        (["QQ+,AK"] * 7, "", "the hero and villains 1, 2, 3, 4, 5 and 6 together: their ranges"),
        (["random", "AA", "22+", "AA", "AA"], "", "villains 1, 3 and 4 together"),
        (["Ax"] * 5, "", "need 5 cards from a set of 4"),
        (["AsKs,AsQs", "AsJs,AsTs"], "", "the hero and villain 1 together: every deal"),
        (["AA", "AA"], "As2c3c", "the hero and villain 1 together"),
        (["KK", "AA"], "AsAhAd", "villain 1's range 'AA': every combo uses a card of the board."),
        (["AsAh", "AA"], "Ad", "a card of the board and the hero's hand."),
        ([f"AsAh,{pair}:1e-300" for pair in ("KK", "QQ", "JJ")], "KdKc", "too small to count"),
    ],
)
def test_players_who_cannot_be_dealt_are_named(players, board, cause, options):
    with pytest.raises(InputError, match=re.escape(cause)):
        simulate(players[0], players[1:], board=board, **options)


@pytest.mark.parametrize("options", [{"trials": 1e10}, {"precision": 1e-6}])
def test_hours_of_clashes_are_refused_with_their_cost(options):
    with pytest.raises(InputError, match=r"1 attempt in [\d,]+ .* about [\d.]+ (hours|days)"):
        simulate("10%", ["10%"] * 8, **options)


@pytest.mark.slow
def test_a_spot_that_the_pilot_never_deals_is_refused():
    with pytest.raises(InputError, match=r"none of [\d,]+ attempts"):
        simulate("40%", ["40%"] * 19)


@pytest.mark.parametrize("options", [{"exact": True}, {"trials": 1000, "seed": 1}])
def test_ranges_that_fit_only_at_tiny_weights_are_dealt(options):
    tiny = simulate("AsAh,KK:1e-250", "AsAh,AsKs,AsKh:1e-250", board="KdKc", **options)
    assert tiny.equity == pytest.approx(
        simulate("KsKh", "AsAh", board="KdKc").equity, abs=4.5 * tiny.stderr + 1e-9
    )
