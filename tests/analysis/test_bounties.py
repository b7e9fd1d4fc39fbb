from itertools import permutations

import numpy as np
import pytest

from simulator import InputError, all_in_ev, showdown
from simulator.plots import plot_all_in_ev
from simulator.poker.spot import read_spot
from tests import brute_force
from tests.analysis.test_pots import net_chips
from tests.engine.test_icm import plain_icm

SPOT = {"hero": "AsKd", "villains": ["AhKh", "QcQd,9c9d"], "board": "2h7h9sTc", "game": "holdem"}
HEADS, OTHERS = [3, 8, 20, 5], [35]


def plain_worth(spot, hands, board, stacks, payouts, progressive, others=OTHERS, heads=HEADS):
    """Each player's bounty and total on one deal."""
    net, cash = net_chips(spot, hands, board, stacks, 0), np.zeros(len(stacks))
    after = np.append(stacks + net, others)
    for loser in np.flatnonzero(after == 0):
        seats = [seat for seat, stack in enumerate(stacks) if stack >= stacks[loser]]
        wins = np.array(showdown([hands[s] for s in seats], board, game=spot.game.name).shares) > 0
        cash[seats] += heads[loser] * wins / wins.sum() / (2 if progressive else 1)
    if progressive:
        cash += (sum(heads) - cash.sum()) * after[: len(stacks)] / after.sum()
    if payouts:  # a crumb each, in the order of the stacks, places those who bust
        crumbs = 1e-14 ** (1 + np.argsort(np.argsort(-np.append(stacks, others))))
        net = np.array(plain_icm(list(after + crumbs), payouts))[: len(stacks)]
    return cash, net + cash


def check_against_brute_force(where, stacks, payouts, progressive):
    spot = read_spot(*map(where.get, ["hero", "villains", "board", "dead", "game"]))
    deals = list(brute_force.deals(spot))
    worth = np.array([plain_worth(spot, *d[:2], stacks, payouts, progressive) for d in deals])
    tournament = {"others": OTHERS, "bounties": HEADS} if payouts or progressive else {}
    options = {**where, "bounties": HEADS[:3], **tournament, "stacks": stacks}
    options |= {"payouts": payouts, "progressive": progressive}
    exact, sampled = all_in_ev(**options), all_in_ev(**options, trials=100_000, seed=1)
    for name, values in zip(["bounty", "total"], worth.swapaxes(0, 1), strict=True):
        error = values.std(0) / 100_000**0.5
        assert list(exact[name]) == pytest.approx(values.mean(0), abs=1e-9)
        assert (abs(sampled[name] - exact[name]) <= 4.5 * error + 1e-9).all()
        assert list(sampled[f"{name}_stderr"]) == pytest.approx(error, rel=0.05, abs=1e-9)


@pytest.mark.parametrize("stacks", list(permutations([10, 25, 40])))
@pytest.mark.parametrize("payouts", [None, [50, 30, 20]])
@pytest.mark.parametrize("progressive", [False, True])
def test_side_pots_and_ties_agree_with_brute_force(stacks, payouts, progressive):
    check_against_brute_force(SPOT, stacks, payouts, progressive)


def test_the_winners_of_both_halves_share_a_bounty():
    where = {"hero": "As2dKcKd", "villains": ["Ah2hQcJd", "9c9dTsJs"], "board": "3h7h9sKs"}
    check_against_brute_force(where | {"game": "omaha8"}, [25, 40, 10], None, False)


@pytest.mark.slow
def test_the_error_of_a_total_covers_sampled_finishing_orders():
    field = {"others": [20] * 28, "payouts": range(20, 0, -1), "bounties": 15, "trials": 400}
    runs = [all_in_ev("AsKd", "QhQc", [30, 20], **field, seed=n).iloc[0] for n in range(200)]
    for name in ("prize", "total"):
        reported = np.mean([run[f"{name}_stderr"] for run in runs])
        assert np.std([run[name] for run in runs]) == pytest.approx(reported, rel=4 / 400**0.5)


@pytest.mark.parametrize(
    ("stacks", "progressive", "needed", "folding", "decision"),
    [
        ([30, 20], False, 19 / 80, -1, "call"),
        ([20, 30], False, 19 / 40, -1, "fold"),  # the villain cannot be knocked out
        ([30, 20], True, (45.4 + 4) / (100 + 4), 45.4, "fold"),
    ],
)
def test_a_bounty_changes_the_equity_needed(stacks, progressive, needed, folding, decision):
    options = {"board": "2h7h9sTc", "put_in": 1, "bounties": 40, "progressive": progressive}
    hero = all_in_ev("AhKh", "QsQc", stacks, **options).iloc[0]
    assert [hero["equity_needed"], hero["fold_total"]] == pytest.approx([needed, folding])
    assert hero["decision"] == decision


def test_knockouts_after_a_fold_shrink_the_heads_left():
    options = {"board": "2h7h9sTc3d", "put_in": 2, "bounties": [4, 6, 10], "progressive": True}
    hero = all_in_ev("AsKd", ["QcQd", "JcJd"], [22, 18, 10], **options).iloc[0]
    assert hero["fold_total"] == pytest.approx(-2 + 15 * 20 / 50)


def test_the_plot_shows_the_totals():
    frame = all_in_ev("AsAd", "KsKd", ["9bb", "5bb"], board="2h7h9sTc3d", bounties="2bb")
    labels = plot_all_in_ev(frame).child_axes[0].get_yticklabels()
    assert labels[0].get_text() == "EV with bounties\n7.000"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bounties": [1, 2, 3]}, "one for each of the 2 players"),
        ({"bounties": []}, "one bounty for everyone"),
        ({"progressive": True}, "one bounty for everyone"),
        ({"bounties": -1}, "must be from 0"),
        ({"bounties": -1, "payouts": [7, 3]}, "negative"),
        ({"bounties": "2bb"}, "Some amounts are in bb"),
        ({"bounties": "2bb", "payouts": [7, 3]}, "A bounty must be a plain number"),
    ],
)
def test_refusals_name_their_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        all_in_ev("AsKs", "QQ", [20, 30], **options)
