"""How an Omaha range divides by suits and by pairs, since its hands fit on no grid."""

from typing import NamedTuple

import numpy as np

from simulator.poker.cards import CLUBS
from simulator.poker.masks import Masks, Weights
from simulator.poker.ranges.combo_sets import chunks

_SHAPES = {
    "Suits": ("Double-suited", "Single-suited", "Nearly or all one suit", "Rainbow"),
    "Ranks": ("Unpaired", "One pair", "Two pair or more", "Trips or quads"),
}


class ShapeRow(NamedTuple):
    kind: str
    shape: str
    combos: int
    weight: float
    share: float  # of the range's weight


def shape_rows(masks: Masks, weights: Weights) -> list[ShapeRow]:
    """The shapes that the range holds. Each combo is in one row of each kind."""
    combos, totals = np.zeros((2, 4), np.int64), np.zeros((2, 4))
    for part in chunks(len(masks)):
        for kind, shapes in enumerate(_shapes(masks[part])):
            combos[kind] += np.bincount(shapes, minlength=4)
            totals[kind] += np.bincount(shapes, weights[part], 4)
    return [
        ShapeRow(kind, name, count, weight, weight / sum(sums))
        for (kind, names), counts, sums in zip(
            _SHAPES.items(), combos.tolist(), totals.tolist(), strict=True
        )
        for name, count, weight in zip(names, counts, sums, strict=True)
        if count
    ]


def _shapes(masks: Masks) -> tuple[Masks, Masks]:
    suits = masks >> np.arange(4)[:, None] & CLUBS
    lengths, copies = np.bitwise_count(suits), suits.sum(0)  # four bits count each rank
    longest, size = lengths.max(0), int(masks[0]).bit_count()
    by_suits = np.select(
        [(lengths > 1).sum(0) > 1, longest == 1, longest >= size - 1], [0, 3, 2], 1
    )
    has_trips = (copies + CLUBS) & CLUBS << 2 != 0
    return by_suits, np.where(has_trips, 3, np.minimum(np.bitwise_count(copies & CLUBS << 1), 2))
