"""The tables behind `HandIndexer`, by the method of Waugh (2013). No release may renumber them.

A suit's *shape* is how many cards it gets in each round, and its index says which ranks they are.
The four shapes in rising order are a *configuration*, which owns a run of the hands' indices. Suits
of one shape can be exchanged, so their indices count as a multiset, in which each has an *order*.
"""

from collections.abc import Iterator
from itertools import product
from math import comb

import numpy as np

from simulator.kernels import loader
from simulator.kernels.index_jobs import Indexing
from simulator.kernels.jobs import Integers


def tabulate(rounds: tuple[int, ...]) -> Iterator[tuple[Integers, int]]:
    """Each round's table, with a row for each configuration, and its number of indices."""
    configurations, radix = {tuple([(0, 1, 13)] * 4)}, 1  # a suit's shape, indices and ranks left
    for cards in rounds:
        splits = [s for s in product(range(min(cards, 13) + 1), repeat=4) if sum(s) == cards]
        pairs = (zip(*pair, strict=True) for pair in product(configurations, splits))
        grown = ([(s + n * radix, w * comb(r, n), r - n) for (s, w, r), n in p] for p in pairs)
        configurations = {tuple(sorted(suits)) for suits in grown if all(w for _, w, _ in suits)}
        table, size, radix = [], 0, radix * (cards + 1)
        for shapes, ways, _ in (zip(*suits, strict=True) for suits in sorted(configurations)):
            orders, strides, hands = [shapes[: n + 1].count(shapes[n]) for n in range(4)], [1], 1
            for count, order in zip(ways, orders, strict=True):
                strides.append(hands if order == 1 else strides[-1])
                hands = strides[-1] * comb(count + order - 1, order)
            key = (radix + shapes[0] << 40) + (shapes[1] << 20) + shapes[2]  # rises with the round
            table.append([key, size, *orders, *strides[1:], *shapes, *ways])
            size += hands
        yield np.array(table, np.int64).ravel(), size


def convert(
    way: str, rounds: Integers, table: Integers, cards: Integers, indices: Integers
) -> None:
    """Fill in the indices with `index_rows`, or the cards with `unindex_rows`."""
    for rows in (slice(first, first + 2**15) for first in range(0, len(cards), 2**15)):
        part = np.ascontiguousarray(cards[rows], np.int64)
        job = Indexing(rounds, table, part, indices[rows], len(rounds), len(table), *part.shape)
        loader.run([loader.Stage(f"indexing.{way}", job)])
