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


def kernel_named(name: str) -> Any:
    module, function = name.split(".")
    return getattr(importlib.import_module(f"{__package__}.{module}"), function)


def _entry_for(kernel: Any, label: str) -> FunctionType:
    job = _tuple_type(kernel.__annotations__["job"])
    own = {"_kernel": inline(kernel), "_open_job": primitive(lambda _: job, _emit_job)}
    entry = FunctionType(_entry.__code__, globals() | own)
    entry.__qualname__ = label
    return entry


def _compile(entry: FunctionType, *, cache: bool = False) -> Any:
    return cfunc(_SIGNATURE, error_model="numpy", cache=cache)(entry)


def llvm_text(kernel: Any) -> str:
    compiled = _compile(_entry_for(kernel, kernel.__name__))
    return str(compiled.inspect_llvm().replace(compiled.native_name, "entry"))


def object_code(text: str) -> bytes:
    """An object file that exports `entry` and needs nothing of Numba or Python."""
    triple, (cpu, features) = llvm.get_process_triple(), code_cache.cpu()
    if sys.platform == "win32":  # LLVM aborts on the relocations of Windows' own format
        triple += "-elf"
    machine = llvm.Target.from_triple(triple).create_target_machine(
        cpu=cpu, features=features, opt=3, reloc="pic", codemodel="small"
    )
    return bytes(machine.emit_object(optimised(text, "entry", machine)))


def optimised(text: str, exported: str, machine: Any, rounds: int = 1) -> Any:
    module = llvm.parse_assembly(text, llvm.create_context())
    for symbol in [*module.functions, *module.global_variables]:
        if symbol.name != exported and not symbol.is_declaration:
            symbol.linkage = "internal"
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    for _ in range(rounds):
        passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(3))
        passes.getModulePassManager().run(module, passes)
    needed = [f.name for f in module.functions if f.is_declaration and f.name[:5] != "llvm."]
    if needed:
        raise RuntimeError(f"The kernel allocates or raises: it needs {needed}.")
    return module


def through_numba(name: str, announce: Callable[[], None]) -> Any:
    """The fallback: a Numba callback, from Numba's own cache if that is sound."""
    entry = _entry_for(kernel_named(name), f"{name}_{code_cache.key()}".replace(".", "_"))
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
