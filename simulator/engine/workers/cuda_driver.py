"""The one door to NVIDIA's driver: opening the first GPU, and launching PTX on it."""

import ctypes
from contextlib import ExitStack
from functools import cache
from typing import Any

import numpy as np

from simulator.kernels.gpu import ENTRY, THREADS, Launch
from simulator.kernels.loader import CompileError
from simulator.poker.errors import missing_extra

_CAUSES = {
    "CUDA_ERROR_NO_DEVICE": "NVIDIA's driver finds no GPU",
    "CUDA_ERROR_UNSUPPORTED_PTX_VERSION": "NVIDIA's driver is too old",
    "CUDA_ERROR_NO_BINARY_FOR_GPU": "The GPU is too old",
}


class GpuError(CompileError):
    """The GPU cannot be used. No spot is to blame, so it stops a whole batch."""


def _call(name: str, *arguments: object) -> Any:
    """Each of the driver's functions returns a status, and then any result."""
    try:
        from cuda.bindings import driver

        status, *results = getattr(driver, name)(*arguments)
    except ImportError:
        raise GpuError(missing_extra("The GPU needs cuda-bindings", "gpu")) from None
    except RuntimeError as error:  # the driver's library, or this function in it, was not found
        raise GpuError("The GPU needs NVIDIA's driver, which is missing or too old.") from error
    except ValueError as error:  # a status that is newer than the bindings
        raise GpuError(f"The GPU failed in {name} ({error}): upgrade cuda-bindings.") from None
    if status != driver.CUresult.CUDA_SUCCESS:
        raise GpuError(f"{_CAUSES.get(status.name, 'The GPU failed')}: {name} gave {status.name}.")
    return results[0] if results else None


@cache
def open_gpu() -> object:
    """The context that other libraries in this process share. It is kept until the end."""
    _call("cuInit", 0)
    return _call("cuDevicePrimaryCtxRetain", _call("cuDeviceGet", 0))


def run(ptx: bytes, launch: Launch) -> None:
    """Add to `launch.counts`. Each thread has its own current context, which is left as it was."""
    with ExitStack() as cleanup:
        _call("cuCtxPushCurrent", open_gpu())
        cleanup.callback(_call, "cuCtxPopCurrent")
        words = tuple(_send(each, cleanup) if np.ndim(each) else each for each in launch)
        sizes, kinds = (launch.blocks, 1, 1, THREADS, 1, 1), (ctypes.c_int64,) * len(words)
        _call("cuLaunchKernel", _function(ptx), *sizes, 0, 0, (words, kinds), 0)
        # On the default stream the copy waits for the kernel, and reports any failure of it.
        counts = words[Launch._fields.index("counts")]
        _call("cuMemcpyDtoH", launch.counts.ctypes.data, counts, launch.counts.nbytes)


@cache
def _function(ptx: bytes) -> object:
    return _call("cuModuleGetFunction", _call("cuModuleLoadData", ptx + b"\0"), ENTRY.encode())


def _send(array: Any, cleanup: ExitStack) -> int:
    """The address of a contiguous array's copy on the GPU."""
    if not array.size:
        return 0  # the driver refuses to allocate nothing
    address = _call("cuMemAlloc", array.nbytes)
    cleanup.callback(_call, "cuMemFree", address)
    # By address: the bindings first try an argument as an integer, as an array of one may be.
    _call("cuMemcpyHtoD", address, array.ctypes.data, array.nbytes)
    return int(address)
