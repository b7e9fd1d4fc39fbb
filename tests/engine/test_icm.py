from itertools import permutations

import numpy as np
import pytest

from simulator.engine.icm import expected_prizes, prizes_after


def plain_icm(stacks, payouts):
    """Go through every order in which the paid places can be filled."""
    prizes = np.zeros(len(stacks))
    for order in permutations(range(len(stacks)), min(len(payouts), len(stacks))):
        chance = 1.0
        for place, seat in enumerate(order):
            left = sum(stack for other, stack in enumerate(stacks) if other not in order[:place])
            chance *= stacks[seat] / left
        prizes[list(order)] += chance * np.array(payouts[: len(order)])
    return prizes


@pytest.mark.parametrize(("players", "paid"), [(1, 1), (2, 3), (4, 1), (6, 6), (7, 4), (12, 3)])
def test_every_order_of_finishing_gives_the_same(players, paid):
    stacks = 10 ** np.random.default_rng(1).uniform(-2, 15, (3, players))
    stacks[0] = np.arange(players) + 1
    payouts = [50, 30, 20, 7, 7, 1][:paid]
    expected = [plain_icm(row, payouts) for row in stacks]
    np.testing.assert_allclose(expected_prizes(stacks, payouts), expected, rtol=1e-11)


def test_rows_are_valued_alike_however_many_there_are():
    stacks, payouts = np.random.default_rng(1).uniform(1, 9, (500, 10)), range(10, 0, -1)
    alone = expected_prizes(stacks[-1:], payouts)[0]
    assert expected_prizes(stacks, payouts)[-1] == pytest.approx(alone)


def test_those_who_bust_take_the_last_places_by_their_stacks():
    after = [[0, 0, 0, 100], [0, 50, 0, 50], [50, 0, 0, 50]]
    expected = [[0, 25, 25, 50], [0, 40, 20, 40], [40, 10, 10, 40]]
    np.testing.assert_allclose(prizes_after([10, 20, 20, 50], after, [50, 30, 20]), expected)
