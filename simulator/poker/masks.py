"""Arrays of card masks, in which bit n stands for card n."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Masks: TypeAlias = NDArray[np.int64]
Weights: TypeAlias = NDArray[np.float64]

_CARD_BITS = np.append(1 << np.arange(52), 0)


class WeightedCombos(NamedTuple):
    masks: Masks  # rising
    weights: Weights


def masks_of_rows(cards: NDArray[Any]) -> Masks:
    """The mask of each row of cards, in which -1 is no card."""
    masks = np.zeros(len(cards), np.int64)
    for column in cards.T:
        masks |= _CARD_BITS[column]
    return masks


def cards_in(masks: Masks, size: int) -> NDArray[np.uint8]:
    """The `size` cards of each mask, along a new first axis and the lowest first."""
    cards, rest = np.empty((size, *masks.shape), np.uint8), masks.copy()
    below = np.empty_like(rest)
    for place in range(size):
        np.subtract(rest, 1, out=below)  # swaps the lowest card for a bit for each card below it
        cards[place] = np.bitwise_count(below) - (size - place - 1)
        rest &= below
    return cards
