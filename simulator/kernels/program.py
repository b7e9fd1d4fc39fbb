"""The kernel that runs the others, which it knows only by their addresses.

So each stage is compiled once, whatever it is combined with.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types

from simulator.kernels.jobs import Bytes, RunStages, Workspace
from simulator.kernels.lanes import primitive


def _emit_call(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    code, *arguments = args
    kind = ir.FunctionType(ir.IntType(64), [argument.type for argument in arguments])
    return builder.call(builder.inttoptr(code, kind.as_pointer()), arguments)


_call: Callable[[int, Bytes, int, int], int] = primitive(lambda *_: types.int64, _emit_call)


def run(work: Workspace, job: RunStages) -> None:
    memory, addresses, turn = work.cards, job.addresses, 0
    while _call(addresses[0], memory, addresses[1], turn):
        for stage in range(1, job.stages):
            _call(addresses[2 * stage], memory, addresses[2 * stage + 1], turn)
        turn += 1
