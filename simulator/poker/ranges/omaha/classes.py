"""Classes of Omaha combos that differ only by their suits, named as Monker names them."""

from array import array
from functools import cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from simulator.poker.cards import CLUBS, RANKS
from simulator.poker.masks import Masks, Weights
from simulator.poker.ranges.combo_sets import write_combo
from simulator.poker.ranges.text.notation import with_weight

_CLUB = {rank: 1 << 4 * place for place, rank in enumerate(RANKS)}


def class_combos(suits: list[str]) -> "array[int]":
    """The combos that hold each group of ranks in a suit of its own.

    >>> len(class_combos(["AK", "QJ"])), len(class_combos(["AK", "AK"]))
    (12, 6)
    """
    groups = [sum([_CLUB[rank] for rank in ranks]) for ranks in suits] + [0] * (4 - len(suits))
    return array("q", {c | d << 1 | h << 2 | s << 3 for c, d, h, s in permutations(groups)})


def class_keys(masks: Masks) -> Masks:
    """The same combo for all of a class: the one whose ranks are best in spades, then hearts."""
    keys: Masks = (_sorted_suits(masks) << np.arange(4)).sum(1)
    return keys


def class_places(masks: Masks) -> Masks:
    """Numbers the classes from 0, by falling ranks and then with the most suited first."""
    keys, places = np.unique(class_keys(masks), return_inverse=True)
    copies = _sorted_suits(keys).sum(1)  # four bits count each rank
    return np.argsort(np.lexsort((-keys, -copies))).astype(np.int64)[places]


def class_sizes(masks: Masks) -> NDArray[np.int64]:
    """The 24 orders of the suits, less those that swap two that hold the same ranks."""
    suits = _sorted_suits(masks)
    sizes = np.full(len(masks), 24)
    for place in range(1, 4):
        sizes //= (suits[:, : place + 1] == suits[:, place, None]).sum(1)
    return sizes


def _sorted_suits(masks: Masks) -> Masks:
    return np.sort(masks[:, None] >> np.arange(4) & CLUBS, axis=1)


def class_names(masks: Masks) -> list[str]:
    """Each name reads back as its class, so a rainbow hand ends in r.

    >>> class_names(np.array([0b1100_1100 << 44, 0b1001_0110 << 44, 0b1000_1000_0011 << 40]))
    ['(AK)(AK)', 'AAKKr', '(AK)QQ']
    """
    keys, places = np.unique(class_keys(masks), return_inverse=True)
    names = [_name(key) for key in keys.tolist()]
    return [names[place] for place in places.tolist()]


def _name(key: int) -> str:
    name = "".join([_suit_name(key >> suit & CLUBS) for suit in (3, 2, 1, 0)])
    return name if "(" in name else f"{name}r"


@cache
def _suit_name(clubs: int) -> str:
    ranks = write_combo(clubs)[::2]
    return f"({ranks})" if len(ranks) > 1 else ranks


def write_range(masks: Masks, weights: Weights) -> str:
    """By falling weight: the classes that are whole at that weight, and the other combos."""
    keys = class_keys(masks)
    order = np.lexsort((-masks, class_places(masks), -weights))
    masks, keys, weights = masks[order], keys[order], weights[order]
    starts = np.flatnonzero(np.append(True, (np.diff(keys) != 0) | (np.diff(weights) != 0)))
    counts = np.diff(starts, append=len(masks))
    terms = []
    for start, count, size in np.stack([starts, counts, class_sizes(keys[starts])], 1).tolist():
        part = masks[start : start + count]
        names = [_name(int(keys[start]))] if count == size else map(write_combo, part.tolist())
        terms += [with_weight(name, float(weights[start])) for name in names]
    return ",".join(terms)
