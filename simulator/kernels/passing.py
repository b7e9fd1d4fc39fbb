"""Passes objects to users' Numba code, which sees only `_arrays`, a tuple of contiguous arrays."""

from collections.abc import Callable
from functools import cache
from typing import Any, cast

from numba import from_dtype, njit, types
from numba.core import cgutils
from numba.core.imputils import lower_constant
from numba.extending import NativeValue, make_attribute_wrapper, models, register_model, unbox

from simulator.kernels import code_cache
from simulator.kernels.lanes import P, R


class Passed(types.Type):  # type: ignore[misc]
    """Its name has the kernels' key, so Numba compiles a user's cached function anew when they
    change. Users' caches name this class: it stays here."""

    def __init__(self, *layout: tuple[Any, int]) -> None:
        self.arrays = types.Tuple([types.Array(from_dtype(kind), n, "C") for kind, n in layout])
        super().__init__(f"Passed({code_cache.key()}, {self.arrays})")


register_model(Passed)(lambda of, kind: models.StructModel(of, kind, [("arrays", kind.arrays)]))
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
    arrays = context.get_constant_generic(builder, kind.arrays, thing._arrays)
    return cgutils.make_anonymous_struct(builder, [arrays])


def make_passable(*classes: Any) -> None:
    for owner in classes:
        owner._numba_type_ = property(lambda it: _passed(*[(a.dtype, a.ndim) for a in it._arrays]))


def for_users(function: Callable[P, R]) -> Callable[P, R]:
    """Compile a function that Python or a user's Numba code calls. It may raise."""
    return cast(Callable[P, R], njit(nogil=True, forceinline=True, error_model="numpy")(function))
