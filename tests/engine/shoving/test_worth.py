from itertools import combinations, product

import numpy as np
import pytest

from simulator import icm
from simulator.engine.shoving.worth import worth_after


@pytest.mark.parametrize(
    ("stacks", "put_in", "strengths", "options", "expected"),
    [
        ([10, 10, 10], [10, 0.5, 1], [1, 0, 0], {}, [11.5, 9.5, 9]),
        ([5, 10, 20], [5, 10, 20], [3, 2, 1], {}, [15, 10, 10]),
        # A short all-in wins only its own size of an opener's raise, and of each ante.
        ([20, 1.5, 9], [2, 1.5, 9], [0, 2, 1], {}, [18, 4.5, 8]),
        ([0.1, 9, 9], [0.1, 0.75, 1.25], [2, 0, 1], {}, [0.3, 8.25, 9.55]),
        ([0.3, 9, 9], [0.3, 0.5, 1], [1, 0, 0], {}, [0.9, 8.7, 8.7]),
        # It wins all of a big-blind ante, which matches no bet.
        ([0.5, 9, 9], [0.5, 0.5, 8], [2, 0, 1], {"dead": [0, 0, 1]}, [2.5, 8.5, 7.5]),
        ([10, 10], [10, 9], [1, 2], {"dead": [0, 1], "bounties": [5, 5]}, [1, 19]),
        ([0.2, 0.3], [0.2, 0.3 - 0.1], [2, 1], {"dead": [0, 0.1], "bounties": [1, 4]}, [4.5, 0]),
        ([5, 10, 20], [5, 10, 20], [1, 1, 2], {"payouts": [50, 30, 20]}, [20, 30, 50]),
        ([5, 5, 20], [5, 5, 20], [2, 1, 3], {"payouts": [50, 30, 20]}, [25, 25, 50]),
        # The side pot's winner takes the middle stack's bounty, and a tie shares one.
        ([5, 10, 20], [5, 10, 20], [3, 1, 2], {"bounties": [1, 2, 4]}, [15, 0, 22]),
        ([5, 10, 20], [5, 10, 20], [1, 2, 2], {"bounties": [1, 2, 4]}, [0, 13, 23]),
        ([1, 10, 20], [1, 10, 20], [0, 2, 1], {"bounties": [1, 2, 4]}, [0, 22, 10]),
        # 2 is paid, and 10 stays on heads, of which the winner has half.
        (
            [10, 10],
            [10, 10],
            [2, 1],
            {"others": [20], "bounties": [4, 4, 4], "progressive": True},
            [27, 0],
        ),
    ],
)
def test_worked_endings(stacks, put_in, strengths, options, expected):
    assert worth_after(stacks, [put_in], [strengths], **options)[0] == pytest.approx(expected)


def test_other_tables_count_towards_prizes():
    worth = worth_after([10, 30], [[10, 30]], [[2, 1]], others=[25, 5], payouts=[50, 30, 20])
    assert worth[0] == pytest.approx(icm([20, 20, 25, 5], [50, 30, 20])[:2])


@pytest.mark.parametrize("payouts", [None, [30, 20, 14, 10, 8, 6, 5, 4, 3]])
def test_every_ending_of_nine_seats_keeps_the_total(payouts):
    stacks, dead = np.array([3, 17, 0.7, 9, 9, 30, 12, 6, 8.1]), np.eye(9)[8]
    put_in, strengths = [], []
    for seats, order in product(combinations(range(9), 3), product([1, 2, 3], repeat=3)):
        strengths.append(np.bincount(seats, order, 9))
        put_in.append(np.where(strengths[-1], stacks - dead, [0.1] * 7 + [0.6, 1.1]))
    options = {"dead": dead, "payouts": payouts, "bounties": range(9), "progressive": True}
    worth = worth_after(stacks, put_in, strengths, **options)
    assert worth.sum(1) == pytest.approx((100 if payouts else stacks.sum()) + 36)
