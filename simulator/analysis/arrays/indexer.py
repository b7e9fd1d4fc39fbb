"""A dense index of hands up to suit symmetry."""

from __future__ import annotations

from collections.abc import Sequence
from math import factorial, perm, prod
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from simulator.analysis.arrays.checks import check_in_deck, check_no_repeats, integer_rows
from simulator.engine.hand_indices import convert, tabulate
from simulator.poker.errors import InputError
from simulator.poker.numbers import whole_number


class HandIndexer:
    """Numbers hands from 0 without gaps, alike if they differ only by suits and order in a round.

    `rounds` has the cards dealt in each, and `sizes` their indices, which no release changes.
    """

    def __init__(self, rounds: Sequence[SupportsIndex]) -> None:
        if np.ndim(np.array(rounds, object)) != 1 or not 1 <= len(rounds) <= 8:
            raise InputError("rounds needs one to eight numbers of cards, such as (2, 3, 1, 1).")
        self.rounds = tuple(whole_number(cards, "A round", 1, 52) for cards in rounds)
        deals = perm(52, sum(self.rounds)) // prod(map(factorial, self.rounds))
        if not 0 < deals < 23 * 2**63:  # nearly every index stands for 24 deals
            raise InputError(f"{self.rounds} needs more than 52 cards, or indices of over 63 bits.")
        self._tables, self.sizes = zip(*tabulate(self.rounds), strict=True)
        self._arrays = np.array(self.rounds, np.int64), np.hstack(self._tables)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.rounds,)

    def index(self, cards: ArrayLike) -> NDArray[np.int64]:
        """An index for each row of cards, which come round by round. The width tells the round."""
        hands, widths = integer_rows(cards, "cards"), np.cumsum(self.rounds).tolist()
        if hands.shape[1] not in widths:
            raise InputError(f"A row of {hands.shape[1]} cards ends no round: those are {widths}.")
        convert("index_rows", *self._arrays, hands, indices := np.empty(len(hands), np.int64))
        if indices.min(initial=0) < 0:  # only then is the fault looked for
            check_in_deck(hands, "cards", 0)
            check_no_repeats(hands)
        return indices

    def unindex(self, indices: ArrayLike, round: SupportsIndex) -> NDArray[np.int64]:
        """A row of cards for each index of a round. Rounds count from 0."""
        number, given = whole_number(round, "round", 0, len(self.rounds) - 1), np.asarray(indices)
        rounds, size = self._arrays[0][: number + 1], self.sizes[number]
        is_list = given.ndim == 1 and (given.dtype.kind in "iu" or not given.size)
        if not is_list or np.ma.is_masked(indices) or ((given < 0) | (given >= size)).any():
            raise InputError(f"Round {number} takes a list of integers from 0 to {size - 1:,}.")
        cards = np.empty((len(given), rounds.sum()), np.int64)
        convert("unindex_rows", rounds, self._tables[number], cards, given.astype(np.int64))
        return cards
