"""Arrays of card masks, in which bit n stands for card n."""

import numpy as np
from numpy.typing import NDArray


def cards_in(masks: NDArray[np.int64], size: int) -> NDArray[np.uint8]:
    """The `size` cards of each mask, along a new first axis and the lowest first."""
    cards, rest = np.empty((size, *masks.shape), np.uint8), masks.copy()
    below = np.empty_like(rest)
    for place in range(size):
        np.subtract(rest, 1, out=below)  # swaps the lowest card for a bit for each card below it
        cards[place] = np.bitwise_count(below) - (size - place - 1)
        rest &= below
    return cards
