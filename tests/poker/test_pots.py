from decimal import Decimal
from fractions import Fraction

import pytest

from simulator.poker.pots import called_chips, split_pots


@pytest.mark.parametrize("kind", [float, Decimal, Fraction])
@pytest.mark.parametrize(
    ("stacks", "dead", "folded", "rake", "pots"),
    [
        ([20, 50, 100], 5, [], 0, [(65, (0, 1, 2)), (60, (1, 2))]),
        ([20, 50, 50], 0, [5, 30], 0, [(85, (0, 1, 2)), (70, (1, 2))]),
        ([20, 100], 0, [30], 8, [(54, (0, 1)), (18, (1,))]),
        ([10, 10], 0, [15, 25], 0, [(50, (0, 1))]),
        ([0, 10, 10], 3, [], 0, [(3, (0, 1, 2)), (20, (1, 2))]),
        ([0, 10, 10], 0, [], 0, [(20, (1, 2))]),
        ([6], 0, [1, 2], 0, [(5, (0,))]),
        ([6], 2, [], 0, [(2, (0,))]),
    ],
)
def test_pots_hold_the_called_chips_less_the_rake(kind, stacks, dead, folded, rake, pots):
    stacks, folded = list(map(kind, stacks)), list(map(kind, folded))
    built = split_pots(stacks, kind(dead), folded, kind(rake))
    assert built == pots
    assert {type(pot.chips) for pot in built} == {kind}
    assert sum(pot.chips for pot in built) == sum(called_chips(stacks, folded)) + dead - rake
