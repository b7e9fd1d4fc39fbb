"""Card removal between two ranges, exactly and in any game."""

from itertools import combinations

import numpy as np

from simulator.poker.masks import Masks, WeightedCombos, Weights, cards_in
from simulator.poker.ranges.algebra import weights_of

_FEW_HANDS = 50  # which are quicker one by one
_SAFELY_LEFT = 1e-3  # of the total; a smaller remainder has lost digits in the subtraction


def weight_left(hands: Masks, against: WeightedCombos) -> Weights:
    """For each hand, the weight of the combos that share no card with it.

    That is all of them, less those with each of its cards, plus those with each two, and so on.
    """
    masks, weights = against
    left, size = np.zeros(len(hands)), int(hands[0]).bit_count()
    if len(hands) > _FEW_HANDS:
        own, theirs = (1 << cards_in(each, size).astype(np.int64) for each in (hands, masks))
        for shared in range(size + 1):
            parts = list(map(list, combinations(range(size), shared)))
            sets, places = np.unique([theirs[part].sum(0) for part in parts], return_inverse=True)
            totals = np.bincount(places.ravel(), np.tile(weights, len(parts))).astype(float)
            for part in parts:
                left += (-1) ** shared * weights_of(own[part].sum(0), WeightedCombos(sets, totals))
    for row in np.flatnonzero(left < _SAFELY_LEFT * weights.sum()):
        left[row] = weights[masks & hands[row] == 0].sum()
    return left
