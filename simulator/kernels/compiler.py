"""Turns a kernel into a C function `entry(workspace, job words, turn)`, with Numba.

`loader` imports this only when it has no machine code for a kernel.
"""

import hashlib
import importlib
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import FunctionType
from typing import Any

import llvmlite.binding as llvm
from llvmlite import ir
from numba import cfunc, config, types

from simulator.kernels import code_cache
from simulator.kernels.jobs import WORKSPACE_OFFSETS, Workspace, field_types
from simulator.kernels.lanes import inline, primitive

_SIGNATURE = types.int64(types.CPointer(types.uint8), types.CPointer(types.int64), types.int64)
_IN_NUMBAS_CACHE = re.compile(r"(compiler\.)?\w+_[0-9a-f]{16}(-.*\.nb[ci]|\.sha256)")
_I64 = ir.IntType(64)

# `_entry_for` gives each copy of `_entry` its own values for these. Globals, unlike closures,
# do not defeat Numba's cache.
_kernel: Callable[..., Any]
_open_job: Callable[..., Any]


def _entry(memory: Any, words: Any, turn: int) -> Any:
    return _as_flag(_kernel(_open_workspace(memory, turn), _open_job(words)))  # noqa: F821


def _tuple_type(job: type) -> Any:
    fields = [
        types.int64 if element is None else types.CPointer(getattr(types, element.name))
        for element in field_types(job)
    ]
    return types.BaseTuple.from_types(fields, job)


def _emit_workspace(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    memory, turn = args
    arrays = [
        builder.bitcast(builder.gep(memory, [_I64(offset)]), context.get_value_type(kind))
        for offset, kind in zip(WORKSPACE_OFFSETS, signature.return_type, strict=False)
    ]
    return context.make_tuple(builder, signature.return_type, [*arrays, turn])


def _emit_job(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    fields = []
    for index, kind in enumerate(signature.return_type):
        word = builder.gep(args[0], [_I64(index)])
        fields.append(
            builder.load(builder.bitcast(word, context.get_value_type(kind).as_pointer()))
        )
    return context.make_tuple(builder, signature.return_type, fields)


def _emit_flag(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    """A first stage says whether it dealt; the others return nothing."""
    return _I64(0) if signature.args[0] == types.none else builder.zext(args[0], _I64)


_open_workspace = primitive(lambda *_: _tuple_type(Workspace), _emit_workspace)
_as_flag = primitive(lambda _: types.int64, _emit_flag)


def is_disabled() -> bool:
    return bool(config.DISABLE_JIT)


def _entry_for(name: str, key: str = "") -> FunctionType:
    module, function = name.split(".")
    kernel = getattr(importlib.import_module(f"{__package__}.{module}"), function)
    job = _tuple_type(kernel.__annotations__["job"])
    own = {"_kernel": inline(kernel), "_open_job": primitive(lambda _: job, _emit_job)}
    entry = FunctionType(_entry.__code__, globals() | own)
    entry.__qualname__ = f"{module}_{function}_{key}"
    return entry


def _compile(entry: FunctionType, *, cache: bool = False) -> Any:
    return cfunc(_SIGNATURE, error_model="numpy", cache=cache)(entry)


def object_code(name: str, cpu: str, features: str) -> bytes:
    """An object file that exports `entry` and needs nothing of Numba or Python."""
    compiled = _compile(_entry_for(name))
    module = llvm.parse_assembly(compiled.inspect_llvm(), llvm.create_context())
    for symbol in [*module.functions, *module.global_variables]:
        if symbol.name == compiled.native_name:
            symbol.name = "entry"
        elif not symbol.is_declaration:
            symbol.linkage = "internal"
    triple = llvm.get_process_triple()
    if sys.platform == "win32":  # LLVM aborts on the relocations of Windows' own format
        triple += "-elf"
    machine = llvm.Target.from_triple(triple).create_target_machine(
        cpu=cpu, features=features, opt=3, reloc="pic", codemodel="small"
    )
    module.triple, module.data_layout = triple, str(machine.target_data)
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    needed = [f.name for f in module.functions if f.is_declaration and f.name[:5] != "llvm."]
    if needed:
        raise RuntimeError(f"Kernel {name} allocates or raises: it needs {needed}.")
    return bytes(machine.emit_object(module))


def through_numba(name: str, announce: Callable[[], None]) -> Any:
    """The fallback: a Numba callback, from Numba's own cache if that is sound."""
    entry = _entry_for(name, code_cache.key())
    try:
        from numba.core.caching import FunctionCache  # private, so it may move

        folder = Path(FunctionCache(entry).cache_path)
        pattern, seal = f"*{entry.__qualname__}*.nb?", folder / f"{entry.__qualname__}.sha256"
        # Numba would run damaged code, and raise on a truncated file every time.
        if not seal.exists() or seal.read_bytes() != _digest(folder, pattern):
            announce()
            code_cache.clear_out(folder, _IN_NUMBAS_CACHE)
            for path in folder.glob(pattern):
                path.unlink()
        compiled = _compile(entry, cache=True)
    except Exception:
        announce()
        return _compile(entry)
    with suppress(OSError):
        seal.write_bytes(_digest(folder, pattern))
    return compiled


def _digest(folder: Path, pattern: str) -> bytes:
    return hashlib.sha256(b"".join(p.read_bytes() for p in sorted(folder.glob(pattern)))).digest()
