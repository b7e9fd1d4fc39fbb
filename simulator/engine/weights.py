"""The combos that each player can hold, with weights that can be multiplied without underflow.

A deal's weight is a product, and a network can give weights of 1e-300. Where that could matter,
each range is multiplied by a power of two, which is exact and changes no ratio.
"""

import math
from functools import lru_cache

import numpy as np

from simulator.engine.subsets import card_sets
from simulator.kernels.jobs import Floats
from simulator.poker.cards import mask_of
from simulator.poker.masks import WeightedCombos
from simulator.poker.spot import Spot

LEAST_WEIGHT = 1e-270
_SAFE_EXPONENT = -300  # of the smallest product, for it to need no scaling
_TOP_EXPONENT = 896  # of the largest product, which leaves room to add up 2**127 deals
_SMALLEST_ROW = 1e-300


def combos(spot: Spot, seat: int) -> WeightedCombos:
    """Every whole hand that a player might hold, whatever the others are dealt."""
    player, known = spot.players[seat], spot.known_mask
    if player.range is not None:
        return player.live_combos(known)
    masks = card_sets(~known, spot.game.hole_cards - len(player.cards)) | mask_of(player.cards)
    return WeightedCombos(masks, np.ones(len(masks)))


def has_combos(spot: Spot) -> bool:
    return all(len(combos(spot, seat).masks) for seat in spot.ranged_seats)


def scaled_combos(spot: Spot, seat: int) -> WeightedCombos:
    """`combos`, with the weights that the methods count in."""
    masks, weights = combos(spot, seat)
    exponent = exponents(spot).get(seat)
    return WeightedCombos(masks, np.ldexp(weights, exponent) if exponent else weights)


@lru_cache(8)
def exponents(spot: Spot) -> dict[int, int]:
    """The power of two that scales each ranged seat's weights. Empty if none is needed."""
    least = (spot.players[seat].all_combos.weights.min() for seat in spot.ranged_seats)
    if sum(map(math.log2, least)) > _SAFE_EXPONENT:
        return {}
    ranges = {seat: combos(spot, seat).weights for seat in spot.ranged_seats}
    top = _TOP_EXPONENT // len(ranges)
    return {seat: top - math.frexp(weights.max())[1] for seat, weights in ranges.items()}


def least_weight(spot: Spot) -> float:
    """A smaller sum may have lost digits: two of its factors may have underflowed by themselves."""
    factors = max(len(exponents(spot)), 2)
    return math.ldexp(LEAST_WEIGHT, _TOP_EXPONENT // factors * (factors - 2))


def rescaled(counts: Floats, part: Spot, whole: Spot, weight: float = 1.0) -> Floats:
    """The counts of a part of a spot, times `weight`, on the scale of the whole.

    Counts too small for that scale keep their proportions, at a size that adds nothing to it.
    """
    fraction, exponent = math.frexp(weight)
    exponent += sum(exponents(whole).values()) - sum(exponents(part).values())
    lowest = math.frexp(_SMALLEST_ROW)[1] - math.frexp(counts.max())[1]
    return np.ldexp(counts * fraction, max(exponent, lowest))
