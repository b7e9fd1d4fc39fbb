"""A full board's table, which the sweep sorts once so that any range is quick to weigh on it.

A *slot* has a sum for each card of one rank at one level; slot 0 takes what cannot be dealt. The
flushless combos of two ranks are a *block* of four by four. Pairs and flushes are *singles*.
"""

from struct import pack
from typing import Any

import numpy as np

from simulator.engine.exact.sweep_programs import absent_from, per_thread, ranking, scratch
from simulator.kernels.jobs import Floats, HalfWords
from simulator.kernels.loader import Stage, address_of, entry, run
from simulator.kernels.sweep_jobs import COMBOS, LEVELS, TABLE_ROW, check_reach
from simulator.poker.errors import InputError
from simulator.poker.games import Game
from simulator.poker.tensors import as_array

_FLOATS = np.dtype(np.float32), np.dtype(np.float64)
_RANKS, _SUITS = np.divmod(np.tril_indices(52, -1), 4)
_UNPAIRED = _RANKS[0] > _RANKS[1]
_BLOCKS = np.where(_UNPAIRED, _RANKS[0] * (_RANKS[0] - 1) // 2 + _RANKS[1], 78)


def table_for(board: int, dead: int, game: Game) -> HalfWords:
    """Rows: a mask by combo; singles and their places; slots' cards and levels; blocks' places."""
    stages = ranking(game, np.array([board]), np.array([0]), absent_from(game) | dead)
    run([*stages, Stage("rank_pairs.give_levels", stages[0].job)])
    levels = scratch()[LEVELS : LEVELS + COMBOS].astype(int) + 1
    keys = (13 * levels + _RANKS) * (levels > 0)
    slots = np.flatnonzero(np.bincount(keys.ravel()))
    places, lowest, blocks = 4 * slots.searchsorted(keys), np.full(79, 255), np.zeros((78, 2), int)
    np.minimum.at(lowest, _BLOCKS[levels > 0], levels[levels > 0])
    in_block = _UNPAIRED & (levels == lowest[_BLOCKS])
    blocks[_BLOCKS[in_block]] = places.T[in_block]
    singles = np.c_[:COMBOS, (places + _SUITS).T][~_UNPAIRED | (levels > 0) & ~in_block]
    ends = [(slots // 13).searchsorted(slots // 13, side) for side in ("left", "right")]
    table = np.zeros((4, TABLE_ROW), np.uint16)
    for row, part in enumerate([-1 * in_block, singles, np.c_[slots % 13 * 4, *ends], blocks]):
        table[row, : part.size], table[row, -1] = part.ravel(), len(part)
    return table


def values(tables_at: int, boards: int, is_fold: bool, reach: Any, out: Any) -> Floats:
    if type(reach) is not np.ndarray and np.ma.is_masked(reach):
        raise InputError("reach has masked weights: fill them in first.")
    if out is None:
        try:
            reach = np.ascontiguousarray(as_array(reach))
        except ValueError:
            raise InputError("Every row of reach needs 1,326 weights.") from None
        reach = reach.astype(float) if reach.dtype.kind in "biu" else reach
        out = np.empty_like(reach)
    if not (isinstance(reach, np.ndarray) and isinstance(out, np.ndarray) and out.flags.writeable):
        raise InputError("With out, both it and reach must be NumPy arrays, and out writable.")
    if reach.dtype not in _FLOATS or out.dtype not in _FLOATS:
        raise InputError(f"Use float32 or float64: reach is {reach.dtype}, and out {out.dtype}.")
    source, target = address_of(reach), address_of(out)
    check_reach(boards, reach, out, source - target)
    job = per_thread.address, tables_at, source, target, out.size // COMBOS, boards, out.itemsize
    entry("terminal.value_all")(None, pack("8q", *job, is_fold), 0)  # a `Reaches`, packed quickly
    return out
