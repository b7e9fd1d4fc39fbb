"""How an object such as a `Terminal` passes into a user's Numba function.

The object keeps all that compiled code reads in `_arrays`, a plain tuple of contiguous arrays, and
`simulator.jit` calls `make_passable` on its class. Compiled code finds the tuple under that name.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, cast

from numba import from_dtype, njit, types
from numba.core import cgutils
from numba.core.imputils import lower_constant
from numba.extending import NativeValue, make_attribute_wrapper, models, register_model, unbox

from simulator.kernels import code_cache
from simulator.kernels.lanes import P, R, primitive


class Passed(types.Type):  # type: ignore[misc]
    """Its name has the kernels' key, so Numba compiles a user's cached function anew when they
    change. Users' caches name this class: it stays here."""

    def __init__(self, name: str, layout: tuple[tuple[Any, int], ...]) -> None:
        self.arrays = types.Tuple([types.Array(from_dtype(kind), n, "C") for kind, n in layout])
        super().__init__(f"{name}({code_cache.key()}, {self.arrays})")


@register_model(Passed)
class _PassedModel(models.StructModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Passed) -> None:
        super().__init__(manager, kind, [("arrays", kind.arrays)])


make_attribute_wrapper(Passed, "arrays", "_arrays")
_passed = cache(Passed)


@unbox(Passed)  # type: ignore[untyped-decorator]
def _as_argument(kind: Passed, thing: Any, call: Any) -> Any:
    attribute = call.pyapi.object_getattr_string(thing, "_arrays")
    arrays = call.unbox(kind.arrays, attribute)
    call.pyapi.decref(attribute)
    return NativeValue(cgutils.make_anonymous_struct(call.builder, [arrays.value]), arrays.is_error)


@lower_constant(Passed)  # type: ignore[untyped-decorator]
def _as_global(context: Any, builder: Any, kind: Passed, thing: Any) -> Any:
    arrays = context.get_constant_generic(builder, kind.arrays, thing._arrays)  # noqa: SLF001
    return cgutils.make_anonymous_struct(builder, [arrays])


def make_passable(owner: Any) -> None:
    def numba_type(thing: Any) -> Passed:
        arrays = thing._arrays  # noqa: SLF001
        return _passed(owner.__name__, tuple([(part.dtype, part.ndim) for part in arrays]))

    owner._numba_type_ = property(numba_type)


def for_users(function: Callable[P, R]) -> Callable[P, R]:
    """Compile a function that Python or a user's Numba code calls. It may raise."""
    return cast(Callable[P, R], njit(nogil=True, error_model="numpy")(function))


def _emit_pointer(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return context.make_array(signature.args[0])(context, builder, args[0]).data


#: A contiguous array as the bare pointer that a job would hold. It does not keep the array alive.
pointer: Callable[[Any], Any] = primitive(lambda array: types.CPointer(array.dtype), _emit_pointer)
