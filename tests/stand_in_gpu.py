"""A stand-in for `cuda.bindings.driver`, which holds callers to the driver's documented rules.

Its memory is host arrays, and it runs a launch on the kernel's CPU twin.
"""

import ctypes
import re
import threading
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from simulator.kernels.gpu import THREADS, Launch


class CUresult(IntEnum):
    CUDA_SUCCESS = 0
    CUDA_ERROR_OUT_OF_MEMORY = 2
    CUDA_ERROR_NO_DEVICE = 100
    CUDA_ERROR_UNSUPPORTED_PTX_VERSION = 222
    CUDA_ERROR_ILLEGAL_ADDRESS = 700


OK = CUresult.CUDA_SUCCESS
DTYPES = {"slots": np.int8, "words": np.uint32, "shared": np.uint32} | dict.fromkeys(
    ["numbers", "counts", "layout", "unions", "aliases"], np.int64
)


class Pointer(NamedTuple):
    """Like a CUdeviceptr, it is no integer until it is asked to be."""

    address: int

    def __int__(self):
        return self.address


class Contexts(threading.local):
    depth = 0


class Driver:
    CUresult = CUresult

    def __init__(self):
        self.kernels, self.memory, self.contexts = {}, {}, Contexts()
        self.launches, self.most_bytes, self.is_ready = [], 0, False
        self.after_launch = lambda launch: None

    def fail(self, name, status):
        setattr(self, name, lambda *_: (CUresult[f"CUDA_ERROR_{status}"], None))

    def init(self, flags):
        assert flags == 0
        self.is_ready = True
        return (OK,)

    def device_get(self, ordinal):
        assert (self.is_ready, ordinal) == (True, 0)
        return OK, "device"

    def retain(self, device):
        assert device == "device"
        return OK, "context"

    def push(self, context):
        assert context == "context"
        self.contexts.depth += 1
        return (OK,)

    def pop(self):
        assert self.contexts.depth
        self.contexts.depth -= 1
        return OK, "context"

    def load(self, image):
        assert self.contexts.depth
        assert image.index(b"\0") == len(image) - 1
        return OK, self.kernels[image[:-1]]

    def get_function(self, module, name):
        assert self.contexts.depth
        assert b".entry " + name + b"(" in module[0].ptx
        return OK, module

    def allocate(self, size):
        assert self.contexts.depth
        assert size > 0
        block = np.full(size, 0xA5, np.uint8)  # new memory is not cleared
        address = block.ctypes.data ^ 1 << 60  # which the host cannot read
        self.memory[address] = block
        self.most_bytes = max(self.most_bytes, sum(map(len, list(self.memory.values()))))
        return OK, Pointer(address)

    def free(self, pointer):
        assert self.contexts.depth
        del self.memory[int(pointer)]
        return (OK,)

    def _host_address(self, pointer, size):
        assert self.contexts.depth
        assert size == len(self.memory[int(pointer)])
        return self.memory[int(pointer)].ctypes.data

    def to_device(self, pointer, source, size):
        assert type(source) is int
        ctypes.memmove(self._host_address(pointer, size), source, size)
        return (OK,)

    def to_host(self, target, pointer, size):
        ctypes.memmove(target, self._host_address(pointer, size), size)
        return (OK,)

    def launch(self, function, blocks, *rest):
        kernel, shape = function
        *sizes, shared_bytes, stream, (values, types), extra = rest
        assert self.contexts.depth
        assert (sizes, shared_bytes, stream, extra) == ([1, 1, THREADS, 1, 1], 0, 0, 0)
        assert (type(values), type(types), type(blocks)) == (tuple, tuple, int)
        declared = re.search(rb"\.entry \w+\((.*?)\)", kernel.ptx, re.S)[1]
        bits = [int(size) for size in re.findall(rb"\.param \.[usb](\d+)", declared)]
        assert [8 * ctypes.sizeof(kind) for kind in types] == bits
        assert all(type(value) is int and -(2**63) <= value < 2**63 for value in values)
        fields = dict(zip(Launch._fields, values, strict=True))
        for name, dtype in DTYPES.items():
            address = fields[name]
            fields[name] = self.memory[address].view(dtype) if address else np.zeros(0, dtype)
        rows = fields["slots"] = fields["slots"].reshape(-1, len(shape.slots))
        launch = Launch(**fields)
        assert (np.minimum(rows, 0) == shape.slots).all()
        assert len(launch.numbers) >= len(rows)
        assert len(launch.counts) == len(rows) * shape.players * shape.outcomes
        assert 0 < blocks == launch.blocks < 2**31
        launch = launch._replace(counts=launch.counts.reshape(len(rows), shape.players, -1))
        kernel.run_on_cpu(launch)
        self.launches.append((len(rows), launch.trials))
        self.after_launch(launch)
        return (OK,)


for theirs, ours in {
    "cuInit": "init",
    "cuDeviceGet": "device_get",
    "cuDevicePrimaryCtxRetain": "retain",
    "cuCtxPushCurrent": "push",
    "cuCtxPopCurrent": "pop",
    "cuModuleLoadData": "load",
    "cuModuleGetFunction": "get_function",
    "cuMemAlloc": "allocate",
    "cuMemFree": "free",
    "cuMemcpyHtoD": "to_device",
    "cuMemcpyDtoH": "to_host",
    "cuLaunchKernel": "launch",
}.items():
    setattr(Driver, theirs, getattr(Driver, ours))
