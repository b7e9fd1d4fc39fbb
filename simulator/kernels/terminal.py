"""Showdown and fold values, from the tables that `engine/exact/terminal.py` describes."""

from typing import Any

import numpy as np
from numba import njit, types
from numba.extending import register_jitable

from simulator.kernels.float_lanes import add_four, four, masked, put_four, zeros
from simulator.kernels.jobs import Floats, HalfWords, Workspace
from simulator.kernels.lanes import inline, loader, primitive, total
from simulator.kernels.passing import for_users
from simulator.kernels.rank_pairs import combo_of
from simulator.kernels.sweep_jobs import COMBOS, TABLE_ROW, Reaches, check_reach

IN_BLOCK, SINGLES, SLOTS, BLOCKS = range(0, 4 * TABLE_ROW, TABLE_ROW)
_BY_CARD, _BELOW, _ROOM = 4 * 360, 4 * 360 + 52, 5 * 360 + 53  # in `sums`, for 360 slots at most
_COUNT = TABLE_ROW - 1  # each part ends with the number of its items
_doubles, _sums = loader(4, types.float64), types.CPointer(types.float64)
#: Given an address, an element type and a count: the pointer to that element.
_at = primitive(
    lambda _, element, __: types.CPointer(element.dtype),
    lambda c, b, sig, args: b.gep(b.inttoptr(args[0], c.get_value_type(sig.return_type)), args[2:]),
)
_stack = primitive(lambda: _sums, lambda c, b, *_: b.alloca(c.get_value_type(_sums.dtype), _ROOM))
register_jitable(check_reach)


@inline
def gather(table: HalfWords, reach: Any, sums: Floats) -> None:
    for at in range(0, _BELOW + 2, 4):
        put_four(sums, at, 0.0)
    for at in range(SINGLES, SINGLES + 3 * table[SINGLES + _COUNT], 3):
        weight = reach[table[at]]
        sums[table[at + 1]] += weight
        sums[table[at + 2]] += weight
    for high in range(1, 13):
        for low in range(high):
            block, lows = BLOCKS + 2 * combo_of(high, low), zeros()
            for suit in range(4):
                at = combo_of(4 * high + suit, 4 * low)
                weights = masked(_doubles(reach, 0, at), four(table, IN_BLOCK + at))
                sums[table[block] + suit] += total(weights)
                lows += weights
            add_four(sums, table[block + 1], lows)


@inline
def climb(table: HalfWords, sums: Floats, is_fold: int) -> None:
    """Give each card half of the total weight, and a combo's value is its two cards' sum."""
    twice = zeros()
    for slot in range(1, table[SLOTS + _COUNT]):
        own, cards = four(sums, 4 * slot), _BY_CARD + table[SLOTS + 3 * slot]
        put_four(sums, 4 * slot, four(sums, cards) * 2 + own)
        add_four(sums, cards, own)
        twice += own
        sums[_BELOW + slot + 1] = total(twice)
    for slot in range(1, table[SLOTS + _COUNT]):
        at = SLOTS + 3 * slot
        part = total(twice) / 4 - four(sums, _BY_CARD + table[at])
        if not is_fold:  # what it beats, plus what it beats or ties, less all that it faces
            level = (sums[_BELOW + table[at + 1]] + sums[_BELOW + table[at + 2]]) / 4
            part = level - four(sums, 4 * slot) - part
        put_four(sums, 4 * slot, part)


@inline
def spread(table: HalfWords, reach: Any, out: Any, sums: Floats, is_fold: int) -> None:
    """In a fold, a combo itself is taken out with both of its cards, so its weight is put back."""
    for high in range(1, 13):
        for low in range(high):
            block = BLOCKS + 2 * combo_of(high, low)
            highs, lows = table[block], four(sums, table[block + 1])
            for suit in range(4):
                at, values = combo_of(4 * high + suit, 4 * low), lows + sums[highs + suit]
                values = values + _doubles(reach, 0, at) if is_fold else values
                put_four(out, at, masked(values, four(table, IN_BLOCK + at)))
    for at in range(SINGLES, SINGLES + 3 * table[SINGLES + _COUNT], 3):
        combo, value = table[at], sums[table[at + 1]] + sums[table[at + 2]]
        out[combo] = (value + reach[combo] if is_fold else value) if table[at + 1] > 3 else 0.0


@inline
def value_row(job: Reaches, row: int, element: Any) -> None:
    table = _at(job.tables, np.uint16, row * job.boards // job.rows * 4 * TABLE_ROW)
    reach = _at(job.reach, element, row * COMBOS)
    gather(table, reach, job.scratch)
    climb(table, job.scratch, job.is_fold)
    spread(table, reach, _at(job.out, element, row * COMBOS), job.scratch, job.is_fold)


@register_jitable(error_model="numpy")  # type: ignore[untyped-decorator]
def value_all(work: Workspace, job: Reaches) -> None:
    for row in range(job.rows):
        if job.width == 4:
            value_row(job, row, np.float32)
        else:
            value_row(job, row, np.float64)


@njit  # type: ignore[untyped-decorator]
def _values(tables: HalfWords, reach: Any, out: Any, is_fold: bool) -> Any:
    out[:0] = 0  # does not compile if it is read-only
    source, target, boards = np.int64(reach.ctypes.data), np.int64(out.ctypes.data), len(tables)
    check_reach(boards, reach, out, int(source - target))
    job = _stack(), tables.ctypes.data, source, target, out.size // COMBOS, boards, out.itemsize
    value_all(None, Reaches(*job, is_fold))  # type: ignore[arg-type]
    return out


@for_users
def showdown(terminal: Any, reach: Any, out: Any) -> Any:
    """Like `Terminal.showdown`."""
    (tables,) = terminal._arrays  # noqa: SLF001
    return _values(tables, reach, out, False)


@for_users
def fold(terminal: Any, reach: Any, out: Any) -> Any:
    """Like `Terminal.fold`."""
    (tables,) = terminal._arrays  # noqa: SLF001
    return _values(tables, reach, out, True)
