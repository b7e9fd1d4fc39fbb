"""Every way to choose k things from n, as arrays."""

from functools import cache, lru_cache
from math import comb

import numpy as np

from simulator.kernels.jobs import ROW, Bytes, Integers
from simulator.poker.cards import CARDS, Card


@lru_cache(8)
def padded_subsets(n: int, k: int) -> Bytes:
    """The columns of `subsets` end to end, with a kernel's row of padding on each side."""
    padded = np.zeros(k * comb(n, k) + 2 * ROW, np.uint8)
    table = padded[ROW:-ROW].reshape(k, comb(n, k))
    if k == 1:
        table[0] = np.arange(n)
    elif k:
        # The subsets below any top number are the first of those below n - 1.
        rest = subsets(n - 1, k - 1)
        for top in range(k - 1, n):
            first, end = comb(top, k), comb(top + 1, k)
            table[0, first:end], table[1:, first:end] = top, rest[:, : end - first]
    padded.flags.writeable = False
    return padded


def subsets(n: int, k: int) -> Bytes:
    """A column for each subset of range(n), its numbers falling.

    >>> subsets(4, 2).T.tolist()
    [[1, 0], [2, 0], [2, 1], [3, 0], [3, 1], [3, 2]]
    """
    return padded_subsets(n, k)[ROW:-ROW].reshape(k, comb(n, k))


def card_sets(cards: int, k: int) -> Integers:
    """The mask of each set of k cards among those of a mask, in rising order."""
    if k > 2:
        return _card_sets(cards, k)
    every = every_set(k)
    found: Integers = every[every & cards == every]
    return found


@cache
def every_set(k: int) -> Integers:
    """`card_sets` of the whole deck, which are kept."""
    return _card_sets(-1, k)


def _card_sets(cards: int, k: int) -> Integers:
    bits = np.array([1 << card for card in range(52) if cards >> card & 1], np.int64)
    masks = np.zeros(comb(len(bits), k), np.int64)
    for column in subsets(len(bits), k) if len(masks) else ():
        masks |= bits[column]
    return masks


def cards_of(mask: int) -> tuple[Card, ...]:
    """The highest first."""
    return tuple(card for card in reversed(CARDS) if mask >> card & 1)
