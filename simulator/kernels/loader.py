"""Hands out kernels by name, from a cache of machine code or by compiling them, and runs them.

A warm run links saved object files with llvmlite alone and never imports Numba. Any trouble with
the cache means compiling again.
"""

import ctypes
import logging
import mmap
import os
import re
import sys
import threading
from array import array
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np

from simulator.interrupts import run_in_side_thread
from simulator.kernels import code_cache
from simulator.kernels.jobs import WORKSPACE_BYTES, field_types
from simulator.poker.errors import InputError

# Not macOS, whose rules for machine code in memory no test has met.
_LINKER_TESTED = (
    "(AMD64)" in sys.version  # `platform.machine()` is slow on Windows
    if sys.platform == "win32"
    else sys.platform == "linux" and os.uname().machine in ("x86_64", "aarch64")
)
_ENTRY = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int64)
_DRIVER = "program.run"
_WORKSPACE = ctypes.c_char * (WORKSPACE_BYTES + 64)  # with room to start on a cache line

_log = logging.getLogger(__name__)
_addresses: dict[str, int] = {}
_owners: list[object] = []  # machine code is freed with the object that linked it
# Never freed: llvmlite's clean-up fails aloud if it was first imported by an exit handler.
ctypes.pythonapi.Py_IncRef(ctypes.py_object(_owners))
_lock = threading.Lock()
if hasattr(os, "register_at_fork"):  # a child must not inherit a half-finished compile
    os.register_at_fork(
        before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release
    )


class CompileError(InputError):
    """The kernels cannot be compiled here. No spot is to blame."""


class Stage(NamedTuple):
    """A kernel, named as `module.function` in this package, and its job."""

    kernel: str
    job: tuple[Any, ...]


def run(stages: Sequence[Stage]) -> None:
    """Run the stages in turn until the first has nothing left to deal. Releases the GIL."""
    Program(stages).run()


class Program:
    """Stages that are ready to run, as often as their arrays are filled anew."""

    def __init__(self, stages: Sequence[Stage]) -> None:
        self._stages, self._jobs = stages, [_pack(job) for _, job in stages]  # which own the memory
        self._addresses = array("q")
        for (kernel, _), job in zip(stages, self._jobs, strict=True):
            self._addresses.extend((load(kernel), job.buffer_info()[0]))
        self._words = array("q", (len(stages), self._addresses.buffer_info()[0]))

    def run(self) -> None:
        work = _WORKSPACE()
        entry(_DRIVER)((ctypes.addressof(work) + 63) & -64, self._words.buffer_info()[0], 0)


def prepare(stages: Sequence[Stage]) -> None:
    """Load everything that `run` will need, so that it starts at once."""
    for name in (_DRIVER, *(stage.kernel for stage in stages)):
        load(name)


def _pack(job: tuple[Any, ...]) -> "array[int]":
    words = list(job)
    for place, element in _arrays_in(type(job)):
        if job[place].dtype != element or not job[place].flags.c_contiguous:
            raise TypeError(f"{type(job).__name__} needs a contiguous array of {element}")
        words[place] = address_of(job[place])
    return array("q", words)


def address_of(values: Any) -> int:
    try:  # several times as quick as NumPy's own way
        return ctypes.addressof(ctypes.c_char.from_buffer(values))
    except (TypeError, ValueError):  # read-only, empty or strided
        return int(values.ctypes.data)


@cache
def entry(name: str) -> Callable[..., int]:
    """A kernel, to call with its workspace, its job's words and its turn. Releases the GIL."""
    return _ENTRY(load(name))


@cache
def _arrays_in(job: type) -> list[tuple[int, np.dtype[np.generic]]]:
    return [(place, kind) for place, kind in enumerate(field_types(job)) if kind is not None]


def load(name: str, code: bytes = b"") -> int:
    """The address of a kernel's machine code, which may be given if it was compiled elsewhere."""
    if name not in _addresses:
        run_in_side_thread(partial(_load_once, name, code))  # Ctrl-C is not safe inside LLVM
    return _addresses[name]


def _load_once(name: str, code: bytes) -> None:
    with _lock:
        try:
            if name not in _addresses:
                _addresses[name] = _link(name, code) if code else _address(name)
        except CompileError:
            raise
        except Exception as error:
            cause = " ".join(re.sub(r"\x1b\[[\d;]*m", "", str(error)).split())[:200].rstrip(".")
            raise CompileError(
                f"Cannot compile {name} ({type(error).__name__}: {cause}). Unset any "
                "NUMBA_ variables, or install the simulator afresh in a new environment."
            ) from error


def _forbids_new_code() -> bool:
    """Try what LLVM will do, since it aborts if it is refused."""
    if sys.platform != "linux":
        return False
    with mmap.mmap(-1, mmap.PAGESIZE, mmap.MAP_PRIVATE) as page:
        start = ctypes.c_void_p(ctypes.addressof(ctypes.c_char.from_buffer(page)))
        size, runnable = ctypes.c_size_t(len(page)), mmap.PROT_READ | mmap.PROT_EXEC
        return bool(ctypes.CDLL(None).mprotect(start, size, runnable))


def _address(name: str) -> int:
    if code_cache.lanes() not in ("16", "32"):
        raise CompileError(f"SIMULATOR_LANES is {code_cache.lanes()!r}: make it 16 or 32.")
    if _forbids_new_code():
        raise CompileError(
            "Cannot run compiled code: this system forbids executable memory. Lift that rule for "
            "Python, such as systemd's MemoryDenyWriteExecute or SELinux's deny_execmem."
        )
    if _LINKER_TESTED and os.environ.get("SIMULATOR_CACHE") != "numba":
        try:
            if address := _by_own_cache(name):
                return address
        except Exception:
            _log.debug("Cannot link %s; using Numba's cache.", name, exc_info=True)
    compiled = _compiler().through_numba(name, announce)
    _owners.append(compiled)
    return int(compiled.address)


def _by_own_cache(name: str) -> int | None:
    """None if linking keeps ending processes, or could do so and leave no warning."""
    if code_cache.has_link_crashed(name):
        _log.warning(
            "Starts are slower for up to a day, since two runs died while loading code. To try "
            "the quick start now, delete the linking-* files in %s.",
            code_cache.folder(),
        )
        return None
    if not (code := code_cache.read(name)):
        with code_cache.linking(name) as can_warn:
            if not can_warn:
                return None
        compiler = _compiler()
        announce()
        text = compiler.llvm_text(compiler.kernel_named(name))
        code_cache.save(name, code := compiler.object_code(text))
    with code_cache.linking(name):
        address = _link(name, code)
    code_cache.remove_marks(name)
    return address


def _compiler() -> Any:
    from simulator.kernels import compiler

    if compiler.is_disabled():
        raise CompileError("Cannot compile code while NUMBA_DISABLE_JIT is set: unset it.")
    return compiler


@cache
def announce() -> None:
    _log.info("Compiling code for this kind of question. Next time it starts at once.")


@cache
def _linker() -> Any:
    import llvmlite.binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    # The older linker may place code too far from its constants, and then aborts. JITLink keeps
    # them together, but has been tried only on Linux.
    _owners.append(linker := llvm.create_lljit_compiler(use_jit_link=sys.platform == "linux"))
    return linker


def _link(name: str, code: bytes) -> int:
    import llvmlite.binding as llvm

    builder = llvm.JITLibraryBuilder().add_object_img(code).add_current_process()
    library = builder.export_symbol("entry").link(_linker(), name)
    _owners.append(library)
    return int(library["entry"])
