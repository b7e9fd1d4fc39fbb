"""A Numba type for LLVM vectors, one deal to a lane, and the operations on it.

LLVM maps these vectors to SSE, AVX2, AVX-512 or NEON, so there is no code per CPU. Integer
lanes are unsigned and wrap. A comparison gives a *mask*: all ones where it holds, zero elsewhere.
A plain integer beside a vector stands for that value in every lane.
"""

import operator
from collections.abc import Callable
from typing import Any, ParamSpec, Protocol, TypeAlias, TypeVar, cast

from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin, models, register_model, type_callable

from simulator.kernels import code_cache
from simulator.kernels.jobs import ROW

WIDTH = int(code_cache.lanes())  # 16-bit lanes worked on at once; results do not depend on it

P = ParamSpec("P")
R = TypeVar("R")
Operand: TypeAlias = "Lanes | float"
Emitter: TypeAlias = Callable[..., Any]
_I32 = ir.IntType(32)
_I64 = ir.IntType(64)


class Lanes(Protocol):
    """How a vector looks to the type checker."""

    def __and__(self, other: Operand, /) -> "Lanes": ...
    def __or__(self, other: Operand, /) -> "Lanes": ...
    def __xor__(self, other: Operand, /) -> "Lanes": ...
    def __add__(self, other: Operand, /) -> "Lanes": ...
    def __sub__(self, other: Operand, /) -> "Lanes": ...
    def __rsub__(self, other: float, /) -> "Lanes": ...
    def __mul__(self, other: Operand, /) -> "Lanes": ...
    def __truediv__(self, other: Operand, /) -> "Lanes": ...
    def __lshift__(self, other: Operand, /) -> "Lanes": ...
    def __rlshift__(self, other: int, /) -> "Lanes": ...
    def __rshift__(self, other: Operand, /) -> "Lanes": ...
    def __eq__(self, other: Operand, /) -> "Lanes": ...  # type: ignore[override]
    def __ne__(self, other: Operand, /) -> "Lanes": ...  # type: ignore[override]
    def __lt__(self, other: Operand, /) -> "Lanes": ...
    def __gt__(self, other: Operand, /) -> "Lanes": ...
    def __ge__(self, other: Operand, /) -> "Lanes": ...
    def __invert__(self) -> "Lanes": ...


def inline(function: Callable[P, R]) -> Callable[P, R]:
    """Compile a function into its callers. It must neither allocate nor raise."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False}
    return cast(Callable[P, R], njit(forceinline=True, error_model="numpy", **options)(function))


class Vector(types.Type):  # type: ignore[misc]
    """`count` lanes of one number type."""

    def __init__(self, element: Any, count: int) -> None:
        self.element, self.count = element, count
        super().__init__(f"Vector({element}, {count})")

    @property
    def llvm(self) -> Any:
        floats = {types.float32: ir.FloatType(), types.float64: ir.DoubleType()}
        lane = floats.get(self.element) or ir.IntType(self.element.bitwidth)
        return ir.VectorType(lane, self.count)


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Vector) -> None:
        super().__init__(manager, kind, kind.llvm)


def primitive(result: Callable[..., Any], emit: Emitter) -> Any:
    """A function for kernels that is written straight as LLVM instructions.

    `result(*types)` gives its return type; `emit(context, builder, signature, args)` its code.
    """

    def function(*args: object) -> None:
        raise TypeError("only a kernel can call this")

    class Typing(AbstractTemplate):  # type: ignore[misc]
        key = function

        def generic(self, kinds: Any, keywords: Any) -> Any:
            kinds = [types.unliteral(kind) for kind in kinds]
            return result(*kinds)(*kinds)

    infer_global(function, types.Function(Typing))
    lower_builtin(function, types.VarArg(types.Any))(emit)
    return function


def first_vector(*kinds: Any) -> Vector | None:
    return next((kind for kind in kinds if isinstance(kind, Vector)), None)


def _as_vector(context: Any, builder: Any, value: Any, kind: Any, wanted: Vector) -> Any:
    """Broadcast a number, or widen or narrow a vector's lanes."""
    if not isinstance(kind, Vector):
        number = context.cast(builder, value, kind, wanted.element)
        first = builder.insert_element(wanted.llvm(None), number, _I32(0))
        return builder.shuffle_vector(first, first, ir.VectorType(_I32, wanted.count)(None))
    if kind == wanted:
        return value
    grows = wanted.element.bitwidth > kind.element.bitwidth
    if isinstance(kind.element, types.Float):
        return (builder.fpext if grows else builder.fptrunc)(value, wanted.llvm)
    return (builder.zext if grows else builder.trunc)(value, wanted.llvm)


def lanewise(emit: Emitter) -> Emitter:
    """Lower `emit(builder, *vectors)`, with every argument brought to the result's type."""

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        pairs = zip(args, signature.args, strict=True)
        wanted = signature.return_type
        return emit(builder, *(_as_vector(context, builder, *pair, wanted) for pair in pairs))

    return lower


def define_operator(symbol: Any, emit: Emitter) -> None:
    type_callable(symbol)(lambda _: lambda left, right: first_vector(left, right))
    for kinds in (Vector, Vector), (Vector, types.Number), (types.Number, Vector):
        lower_builtin(symbol, *kinds)(lanewise(emit))


def _instruction(name: str) -> Emitter:
    def emit(builder: Any, x: Any, y: Any) -> Any:
        return getattr(builder, f"f{name}" if x.type.element == ir.DoubleType() else name)(x, y)

    return emit


def _comparison(sign: str) -> Emitter:
    return lambda builder, x, y: builder.sext(builder.icmp_unsigned(sign, x, y), x.type)


for _name, _opcode in {
    "and": "and_", "or": "or_", "xor": "xor", "add": "add", "sub": "sub", "mul": "mul",
    "lshift": "shl", "rshift": "lshr",
}.items():  # fmt: skip
    define_operator(getattr(operator, f"__{_name}__"), _instruction(_opcode))
    define_operator(getattr(operator, f"__i{_name}__"), _instruction(_opcode))
for _name, _sign in {"eq": "==", "ne": "!=", "lt": "<", "gt": ">", "ge": ">="}.items():
    define_operator(getattr(operator, _name), _comparison(_sign))
type_callable(operator.invert)(lambda _: lambda value: first_vector(value))
lower_builtin(operator.invert, Vector)(lanewise(lambda builder, x: builder.not_(x)))


def holds(builder: Any, mask: Any) -> Any:
    return builder.icmp_signed("<", mask, mask.type(None))


def _high_product(builder: Any, x: Any, y: Any) -> Any:
    wide = ir.VectorType(_I32, x.type.count)
    product = builder.mul(builder.zext(x, wide), builder.zext(y, wide))
    return builder.trunc(builder.lshr(product, wide([16] * wide.count)), x.type)


where: Callable[[Lanes, Operand, Operand], Lanes] = primitive(
    first_vector, lanewise(lambda b, mask, x, y: b.select(holds(b, mask), x, y))
)
larger: Callable[[Lanes, Operand], Lanes] = primitive(
    first_vector, lanewise(lambda b, x, y: b.select(b.icmp_unsigned(">", x, y), x, y))
)
#: `>` for lanes whose top bit is clear, which x86 compares in one instruction rather than three.
exceeds: Callable[[Lanes, Operand], Lanes] = primitive(
    first_vector, lanewise(lambda b, x, y: b.sext(b.icmp_signed(">", x, y), x.type))
)
#: The upper half of the 32-bit product of 16-bit lanes.
high_product: Callable[[Lanes, Operand], Lanes] = primitive(first_vector, lanewise(_high_product))
#: WIDTH 16-bit lanes that all hold one number.
broadcast: Callable[[int], Lanes] = primitive(
    lambda _: Vector(types.uint16, WIDTH), lanewise(lambda _, x: x)
)
#: A whole row of bytes that count up from 0.
lane_numbers: Callable[[], Lanes] = primitive(
    lambda: Vector(types.uint8, ROW), lambda *_: Vector(types.uint8, ROW).llvm(list(range(ROW)))
)
#: The lowest byte of each lane.
narrow: Callable[[Lanes], Lanes] = primitive(
    lambda kind: Vector(types.uint8, kind.count), lanewise(lambda _, x: x)
)
#: The same lanes, 32 bits wide.
widen: Callable[[Lanes], Lanes] = primitive(
    lambda kind: Vector(types.uint32, kind.count), lanewise(lambda _, x: x)
)


def _recut(element: Any) -> Callable[[Lanes], Lanes]:
    return primitive(  # type: ignore[no-any-return]
        lambda kind: Vector(element, kind.count * kind.element.bitwidth // element.bitwidth),
        lambda _, builder, signature, args: builder.bitcast(args[0], signature.return_type.llvm),
    )


#: The same bits, cut into lanes of 16 bits and of 32.
as_halves, as_words = _recut(types.uint16), _recut(types.uint32)


def _bits(builder: Any, mask: Any) -> Any:
    return builder.bitcast(holds(builder, mask), ir.IntType(mask.type.count))


def _reduce(builder: Any, operation: str, lanes: Any) -> Any:
    name = f"llvm.vector.reduce.{operation}.v{lanes.type.count}{lanes.type.element}"
    kind = ir.FunctionType(lanes.type.element, [lanes.type])
    reduce = cgutils.get_or_insert_function(builder.module, kind, name)
    return builder.zext(builder.call(reduce, [lanes]), _I64)


def _count(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    """A mask is -1, so the parts of a row are taken from zero, and then their lanes added."""
    places = ir.VectorType(_I32, 32)
    sums = ir.VectorType(args[0].type.element, 32)(None)
    for first in range(0, ROW, 32):
        part = builder.shuffle_vector(args[0], args[0], places(list(range(first, first + 32))))
        sums = builder.sub(sums, part)
    return _reduce(builder, "add", builder.zext(sums, places))


def _total(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    terms = [builder.extract_element(args[0], _I32(n)) for n in range(signature.args[0].count)]
    while len(terms) > 1:
        half = len(terms) // 2
        terms = list(map(builder.fadd, terms[:half], terms[half:]))
    return terms[0]


#: The sum of lanes of floats, added in the same order on every CPU.
total: Callable[[Lanes], float] = primitive(lambda _: types.float64, _total)
#: How many lanes of a whole row's mask are set.
count: Callable[[Lanes], int] = primitive(lambda _: types.int64, _count)
#: A bit for each lane of a mask of fewer than 64.
as_bits: Callable[[Lanes], int] = primitive(
    lambda _: types.int64, lambda _, builder, __, args: builder.zext(_bits(builder, args[0]), _I64)
)
#: The number of the lowest set bit, in a word that is not zero.
lowest_bit: Callable[[int], int] = primitive(
    lambda _: types.int64, lambda _, builder, __, args: builder.cttz(args[0], ir.IntType(1)(1))
)
#: The greatest value in any lane.
largest: Callable[[Lanes], int] = primitive(
    lambda _: types.int64, lambda _, builder, __, args: _reduce(builder, "umax", args[0])
)


def _emit_rolled(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    kind = ir.FunctionType(ir.VoidType(), [])
    nothing = cgutils.get_or_insert_function(builder.module, kind, "llvm.sideeffect")
    if ROW > 1:
        builder.call(nothing, [], attrs=("convergent",))
    return context.get_dummy_value()


#: Stops LLVM from unrolling the loop that it is in, which slows a short loop over whole rows.
keep_rolled: Callable[[], None] = primitive(lambda: types.none, _emit_rolled)


def _address(context: Any, builder: Any, kinds: Any, args: Any, vector: Vector) -> Any:
    """Where a vector lies, given (array, row, lane), or (array, n) for the nth such vector."""
    array, *place = args
    place = [
        context.cast(builder, value, kind, types.int64)
        for value, kind in zip(place, kinds[1:], strict=True)
    ]
    if len(place) == 1:
        index = builder.mul(place[0], _I64(vector.count))
    else:
        index = builder.add(builder.mul(place[0], _I64(ROW)), place[1])
    return builder.bitcast(builder.gep(array, [index]), vector.llvm.as_pointer())


def loader(lanes: int, element: Any = None) -> Any:
    """A function that reads `lanes` elements at (array, row, lane) or (array, n)."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        stored = Vector(signature.args[0].dtype, lanes)
        value = builder.load(_address(context, builder, signature.args, args, stored), align=1)
        return _as_vector(context, builder, value, stored, signature.return_type)

    return primitive(lambda array, *_: Vector(element or array.dtype, lanes), emit)


def storer(lanes: int) -> Any:
    """The twin of `loader`. The last argument is the value, cut or widened to fit the array."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        stored = Vector(signature.args[0].dtype, lanes)
        value = _as_vector(context, builder, args[-1], signature.args[-1], stored)
        address = _address(context, builder, signature.args[:-1], args[:-1], stored)
        builder.store(value, address, align=1)
        return context.get_dummy_value()

    return primitive(lambda *_: types.none, emit)


#: WIDTH lanes of (array, row, first lane), as 16-bit numbers.
load: Callable[[Any, int, int], Lanes] = loader(WIDTH, types.uint16)
store: Callable[[Any, int, int, Operand], None] = storer(WIDTH)
#: All of (array, row), in the array's own element type.
load_row: Callable[[Any, int], Lanes] = loader(ROW)
store_row: Callable[[Any, int, Operand], None] = storer(ROW)
