"""`solve_shoves` against the judge, which deals real hands."""

from functools import cache

import numpy as np
import pytest

from simulator import solve_shoves
from tests.engine.shoving.judge import HANDS, SIZES, Table, judge, worth_of

# Each with what all the seats together may gain in a hand: in big blinds, or a share of the prizes.
BOUNDS = {
    "three": (Table([10] * 3), 0.001),
    "nine": (Table([12] * 9, bb_ante=1), 0.01),
    "bubble": (Table([17, 25, 6, 14], payouts=[50, 30, 20]), 0.009 / 100 * 100),
    "bounties": (
        Table([10, 20, 30, 23, 12], ante=0.25, payouts=[6, 4, 3, 2, 1], bounties=[1] * 5),
        0.015 / 100 * 16,
    ),
}
OPENS = "AA,KK,QQ,JJ,TT,99,88,77,AKs,AQs,AJs,ATs,A5s,AKo,AQo,AJo,ATo,KQs,KJs,KQo,KJo,QJs,JTs,98s"
UNEVEN = {
    "progressive": Table(
        [9, 15, 4, 20, 11],
        bb_ante=1,
        payouts=[50, 30, 20],
        others=(12,),
        bounties=[4, 10, 6, 2, 8, 5],
        progressive=True,
    ),
    "short big blind": Table([9, 15, 6, 0.8], ante=0.1, bounties=[1, 2, 3, 1]),
    "short small blind": Table([9, 3, 15, 0.3, 6], bb_ante=1),
    "opened": Table([9, 18, 12, 7, 15], bb_ante=1, opened=(1, 2, OPENS)),
}


@cache
def solved(name):
    return solve_shoves(**(UNEVEN.get(name) or BOUNDS[name][0])._asdict())


def widened(frame, points):
    """Every range with so many points more of the hands that come nearest to it."""
    frame = frame.sort_values("gain", ascending=False, ignore_index=True)
    sizes = frame.hand.map(dict(zip(HANDS, SIZES / 13.26, strict=True)))
    folded = sizes * (1 - frame.frequency)
    before = folded.groupby([frame.seat, frame.facing]).cumsum() - folded
    return frame.assign(frequency=frame.frequency + (points - before).clip(0, folded) / sizes)


def test_the_judge_pays_side_pots_and_bounties():
    table = Table([4, 10, 20, 8], bb_ante=1, bounties=[2, 6, 1, 1])
    # The shortest takes 3 * 4 + 1 + 1 and the deepest 2 * 6, with the middle one's bounty.
    assert worth_of(table, (0, 1, 2), {0: 0, 1: 2, 2: 1}).tolist() == [14, 0, 22 + 6, 6]
    assert worth_of(table, (0, 1, 2), {0: 2, 1: 0, 2: 0}).tolist() == [0, 13 + 1, 23 + 1, 6]
    heads = np.array([14, 0, 22, 6]) / 42 * 7
    found = worth_of(table._replace(progressive=True), (0, 1, 2), {0: 0, 1: 2, 2: 1})
    assert found - heads == pytest.approx([14, 0, 22 + 3, 6])


def test_the_judge_places_the_larger_of_two_busted_stacks_higher():
    table = Table([30, 10, 5, 16], payouts=[50, 30, 15, 5])
    found = worth_of(table, (0, 1, 2), {0: 0, 1: 2, 2: 1})
    assert found == pytest.approx([30 + 20 * 46 / 61, 15, 5, 30 + 20 * 15 / 61])


@pytest.mark.slow
@pytest.mark.parametrize("name", BOUNDS)
def test_little_is_left_to_gain(name):
    table, bound = BOUNDS[name]
    assert judge(table, solved(name), 3e6).at_most <= bound


@pytest.mark.slow
@pytest.mark.parametrize("name", BOUNDS)
def test_ranges_two_points_too_wide_fail(name):
    table, bound = BOUNDS[name]
    assert judge(table, widened(solved(name), 2), 1e6).at_least > bound


@pytest.mark.slow
@pytest.mark.parametrize("name", UNEVEN)
def test_the_gains_are_near_those_of_dealt_hands(name):
    """The solver allows for folded cards only in part, which may cost 0.1bb, or 0.1% of prizes."""
    verdict = judge(UNEVEN[name], solved(name), 2e6)
    rows = verdict.rows.query("reach > 0")
    assert np.average((rows.gain - rows.judged) ** 2, weights=rows.reach) < 0.1**2
    assert verdict.at_most < 0.01


@pytest.mark.slow
@pytest.mark.parametrize("name", UNEVEN)
def test_only_noise_parts_the_gains_when_folds_tell_nothing(name):
    decisions = solved(name).groupby(["position", "facing"]).groups
    table = UNEVEN[name]
    if table.opened:  # a real range would tell what the opener folds
        table = table._replace(opened=(*table.opened[:2], ",".join(HANDS)))
    frame = solve_shoves(**table._asdict(), locked=dict.fromkeys(decisions, "random:0.4"))
    rows = judge(table, frame, 1e6).rows.query("reach > 0")
    misses = (rows.gain - rows.judged) / rows.error.clip(1e-6)
    assert misses.abs().max(skipna=False) < 7  # errors from 20 batches have long tails
    assert (misses**2).mean() < 2  # the hands of one decision share their deals
