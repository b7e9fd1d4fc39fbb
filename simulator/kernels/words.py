"""Single instructions on 64-bit words that Numba has no name for."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types

from simulator.kernels.jobs import ALIAS_BITS
from simulator.kernels.lanes import primitive

_I64, _I128 = ir.IntType(64), ir.IntType(128)


def _scale(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    product = builder.mul(*(builder.zext(word, _I128) for word in args))
    whole = builder.trunc(builder.lshr(product, _I128(64)), _I64)
    fraction = builder.lshr(builder.trunc(product, _I64), _I64(ALIAS_BITS + 2))
    return context.make_tuple(builder, signature.return_type, [whole, fraction])


#: A random word as a fraction of 1, times n: the whole part, and the first 37 bits of the rest.
scale: Callable[[int, int], tuple[int, int]] = primitive(
    lambda *_: types.UniTuple(types.int64, 2), _scale
)
#: The number of the lowest set bit, in a word that is not zero.
lowest_bit: Callable[[int], int] = primitive(
    lambda _: types.int64, lambda _, builder, __, args: builder.cttz(args[0], ir.IntType(1)(1))
)
