"""Combining weighted combos, as `collections.Counter` combines counts."""

from collections.abc import Callable

import numpy as np

from simulator.poker.masks import Masks, WeightedCombos, Weights

NO_COMBOS = WeightedCombos(np.empty(0, np.int64), np.empty(0))
_ROUNDING = 1e-12


def weights_of(masks: Masks, combos: WeightedCombos) -> Weights:
    """The weight that `combos` gives each of these masks; 0 where it has none."""
    if not len(combos.masks):
        return np.zeros(len(masks))
    places = np.minimum(combos.masks.searchsorted(masks), len(combos.masks) - 1)
    return np.where(combos.masks[places] == masks, combos.weights[places], 0.0)


def reweighted(masks: Masks, weights: Weights) -> WeightedCombos:
    return WeightedCombos(masks[weights > 0], weights[weights > 0])


def combine(
    one: WeightedCombos, other: WeightedCombos, rule: Callable[[Weights, Weights], Weights]
) -> WeightedCombos:
    """`rule` gives each combo's weight from its two."""
    masks = np.sort(np.concatenate([one.masks, other.masks]), kind="stable")
    masks = masks[np.diff(masks, prepend=0) != 0]
    return reweighted(masks, rule(weights_of(masks, one), weights_of(masks, other)))


def capped_sum(one: Weights, other: Weights) -> Weights:
    total = one + other
    return np.where(total > 1 - _ROUNDING, 1.0, total)


def difference(one: Weights, other: Weights) -> Weights:
    """What is left only by rounding, as of 0.1 + 0.2 - 0.3, is no combo."""
    left = one - other
    return np.where(left > one * _ROUNDING, left, 0.0)
