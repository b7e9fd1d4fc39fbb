from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from simulator import InputError, all_in_ev, showdown
from simulator.analysis.equity import simulate
from simulator.poker.spot import read_spot
from tests import brute_force


def net_chips(spot, hands, board, stacks, pot):
    """Pay each slice of the stacks to the best hand among those who put it in."""
    net = -np.array(stacks, float)
    for low, high in pairwise([0, *sorted(set(stacks))]):
        seats = [seat for seat, stack in enumerate(stacks) if stack >= high]
        shares = showdown([hands[seat] for seat in seats], board, game=spot.game.name).shares
        net[seats] += np.array(shares) * ((high - low) * len(seats) + (0 if low else pot))
    return net


def test_the_published_example():
    frame = all_in_ev("AsAd", ["KhKc", "QsJs"], stacks=[20, 50, 100])
    assert list(frame["ev"]) == pytest.approx([20.0057, 9.6285, -29.6343], abs=1e-4)


@pytest.mark.slow
@settings(max_examples=60)
@given(brute_force.small_spots(), st.permutations([10, 10, 25, 40, 72.5]), st.sampled_from([0, 7]))
def test_evs_and_their_errors_agree_with_brute_force(arguments, stacks, pot):
    arguments |= {"stacks": stacks[: 1 + len(arguments["villains"])], "pot": pot}
    try:
        exact = all_in_ev(**arguments, exact=True)
    except InputError:
        reject()
    spot = read_spot(*(arguments[name] for name in ("hero", "villains", "board", "dead")))
    deals = list(brute_force.deals(spot))
    nets = np.array([net_chips(spot, *deal[:2], arguments["stacks"], pot) for deal in deals])
    weights, trials = [deal[2] for deal in deals], 200_000
    mean = np.average(nets, 0, weights)
    error = (np.average((nets - mean) ** 2, 0, weights) / trials) ** 0.5
    assert list(exact["ev"]) == pytest.approx(mean, abs=1e-9)
    sampled = all_in_ev(**arguments, trials=trials, seed=1)
    unseen = 3 * sum(stacks) / trials
    assert (abs(sampled["ev"] - mean) <= 4.5 * error + unseen).all()
    assert list(sampled["ev_stderr"]) == pytest.approx(error, rel=0.05, abs=unseen)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"stacks": [20]}, "1 stack for 2 players"),
        ({"stacks": "20 50"}, "must be a list"),
        ({"stacks": [20, 0]}, "above 0"),
        ({"stacks": [20, float("nan")]}, "must be a number"),
        ({"stacks": [20, 50], "pot": -1}, "pot must be from 0"),
    ],
)
def test_refusals_name_their_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        all_in_ev("AsKs", **options)


@pytest.mark.parametrize("deep", [1e6, 1e12])
def test_a_short_stacks_error_is_not_lost_beside_deep_ones(deep):
    short = all_in_ev("AsKs", 2, [1, deep, deep], trials=1000, seed=1)["ev_stderr"][0]
    assert short == pytest.approx(3 * simulate("AsKs", 2, trials=1000, seed=1).stderr)


def test_a_small_risk_is_not_lost_beside_a_sure_win():
    spot = {"hero": "KsKh", "villains": ["random", "2d3c"], "board": "Ts9s8s7d4h", "trials": 1000}
    frame = all_in_ev(**spot, stacks=[1e9, 1, 1e9], seed=1)
    assert frame["ev_stderr"][0] == pytest.approx(3 * simulate(**spot, seed=1).stderr, rel=1e-5)
    assert frame["ev_stderr"][2] == 0
