"""Four floats at a time: one for each suit of a rank."""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types

from simulator.kernels.lanes import (
    Lanes,
    Operand,
    Vector,
    define_operator,
    first_vector,
    holds,
    inline,
    lanewise,
    loader,
    primitive,
    storer,
)

_load, _store = loader(4), storer(4)

define_operator(operator.truediv, lambda builder, x, y: builder.fdiv(x, y))

#: `a if x > y else b`, lane by lane.
if_greater: Callable[[Operand, Operand, Operand, Operand], Lanes] = primitive(
    first_vector, lanewise(lambda b, x, y, yes, no: b.select(b.fcmp_ordered(">", x, y), yes, no))
)
#: Floats where a mask of as many bytes is set, and zero elsewhere.
masked: Callable[[Lanes, Lanes], Lanes] = primitive(
    first_vector,
    lambda _, b, __, args: b.select(holds(b, args[1]), args[0], args[0].type(None)),
)
#: The whole part of each lane, in 32 bits.
whole_part: Callable[[Lanes], Lanes] = primitive(
    lambda kind: Vector(types.uint32, kind.count),
    lambda _, builder, __, args: builder.fptosi(args[0], ir.VectorType(ir.IntType(32), 4)),
)
zeros: Callable[[], Lanes] = primitive(
    lambda: Vector(types.float64, 4), lambda *_: Vector(types.float64, 4).llvm([0.0] * 4)
)


@inline
def four(values: Any, first: int) -> Lanes:
    found: Lanes = _load(values, 0, first)
    return found


@inline
def put_four(values: Any, first: int, new: Operand) -> None:
    _store(values, 0, first, new)


@inline
def add_four(values: Any, first: int, more: Lanes) -> None:
    put_four(values, first, four(values, first) + more)
