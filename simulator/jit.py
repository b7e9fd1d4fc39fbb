"""Functions to call inside your own `@njit` code, or from Python. Importing this imports Numba."""

from itertools import combinations, combinations_with_replacement
from typing import Any

import numpy as np

from simulator import HandIndexer, Terminal, rank_many
from simulator.kernels.index_jobs import Indexing
from simulator.kernels.indexing import CHOOSE, bit_count, index_of
from simulator.kernels.lanes import lowest_bit
from simulator.kernels.passing import for_users, make_passable
from simulator.kernels.rank_pairs import CLUBS
from simulator.kernels.terminal import fold, showdown

__all__ = ["fold", "index", "rank", "rank_mask", "showdown"]

make_passable(HandIndexer, Terminal)
# Seven rising cards have the colex place of their ranks, where 52 and 53 fill a shorter hand.
_PLACES = np.array([CHOOSE[np.arange(54) // 4 + n, n + 1] for n in range(7)], np.uint32)
_RANKS = np.zeros((2, CHOOSE[20, 7]), np.int16)  # over 1 MB, Numba could not cache its users
for _size in 5, 6, 7:
    for _flush, _pick in enumerate([combinations_with_replacement, combinations]):
        _held = 4 * np.array([r for r in _pick(range(13), _size) if r.count(r[-3]) < 5])
        _found = _PLACES[range(_size), _held].sum(1) + _PLACES[_size:, 52].sum()
        _RANKS[_flush, _found] = rank_many(_held if _flush else _held + np.arange(_size) % 4)


@for_users
def rank_mask(mask: Any) -> Any:
    """Like `rank`, where bit n of an integer stands for card n."""
    cards, flush, place = mask | 0, 0, 0  # as an int64, whatever its type
    if mask >> 52 or not 5 <= bit_count(cards) <= 7:
        return 0
    for suit in range(4):
        if bit_count(mask & CLUBS << suit) >= 5:  # then the other cards cannot matter
            cards, flush = cards & CLUBS << suit, 1
            break
    cards |= 3 << 52
    for slot in range(7):
        place, cards = place + _PLACES[slot, lowest_bit(cards)], cards & cards - 1
    return _RANKS[flush, place]


@for_users
def rank(cards: Any) -> Any:
    """As `rank_many` for one hold'em hand; 0 unless it is five to seven different cards."""
    mask = seen = 0
    for slot in range(7):  # a loop of fixed length is unrolled
        if slot < len(cards):
            mask, seen = mask | 1 << (cards[slot] & 63), seen | cards[slot]
    return rank_mask(mask * ((seen >> 6 == 0) & (bit_count(mask) == len(cards))))


@for_users
def index(indexer: HandIndexer, cards: Any) -> Any:
    """As `indexer.index` for one hand; -1 unless it is different cards that end with a round."""
    rounds, table = indexer._arrays
    job = Indexing(rounds, table, cards, cards, len(rounds), len(table), 1, len(cards))
    return index_of(job, 0)
