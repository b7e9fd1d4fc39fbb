"""Machine code on disk: what it depends on, where it is kept, and whether it is safe to link."""

import hashlib
import importlib.util
import os
import re
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import numpy as np
import platformdirs

_NAME = "poker-equity-simulator"
_CODE_SETTINGS = ("CPU_NAME", "CPU_FEATURES", "ENABLE_AVX", "OPT", "DEBUGINFO")
_SAVED = re.compile(r"\w+\.\w+-[0-9a-f]{16}\.kernel")
_KEPT_SECONDS = 30 * 86_400
_LONGEST_LINK_SECONDS = 3
_MARK_SECONDS = 86_400
_NO_FOLDER = OSError, RuntimeError  # the latter: no home folder


@cache
def cpu() -> tuple[str, str]:
    """The name and features of the CPU to compile for, which Numba's settings can override."""
    import llvmlite.binding as llvm

    name = os.environ.get("NUMBA_CPU_NAME") or llvm.get_host_cpu_name()
    features = "" if name == "generic" else llvm.get_host_cpu_features().flatten()
    return name, os.environ.get("NUMBA_CPU_FEATURES", features)


def lanes() -> str:
    """How many 16-bit lanes to compile for: a register's worth, unless a setting says otherwise."""
    return os.environ.get("SIMULATOR_LANES") or ("32" if "+avx512bw" in cpu()[1] else "16")


@cache
def key() -> str:
    """A digest of everything that the machine code depends on."""
    import llvmlite

    numba = importlib.util.find_spec("numba")
    assert numba
    assert numba.origin
    files = [*sorted(Path(__file__).parent.glob("*.py")), Path(numba.origin).parent / "_version.py"]
    settings = [os.environ.get(f"NUMBA_{name}") for name in _CODE_SETTINGS] + [lanes()]
    facts = (llvmlite.__version__, np.__version__, sys.version, sys.platform, cpu(), settings)
    parts = [repr(facts).encode(), *map(Path.read_bytes, files)]
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:16]


def folder() -> Path:
    if chosen := os.environ.get("SIMULATOR_CACHE_DIR"):
        return Path(chosen)
    # With no home folder, `expanduser` raises where a folder called ~ would otherwise be made.
    return platformdirs.user_cache_path(_NAME, appauthor=False).expanduser()


def read(name: str) -> bytes | None:
    """Saved object code, if it is whole and was made from these sources for this CPU."""
    try:
        saved = _path(name).read_bytes()
    except _NO_FOLDER:
        return None
    checksum, code = saved[:32], saved[32:]
    return code if checksum == _checksum(name, code) else None


def save(name: str, code: bytes) -> None:
    with suppress(*_NO_FOLDER):
        path = _path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            draft = Path(scratch, path.name)
            draft.write_bytes(_checksum(name, code) + code)
            draft.replace(path)
        clear_out(path.parent, _SAVED)


@cache
def clear_out(place: Path, ours: re.Pattern[str]) -> None:
    """Remove the code of other releases and settings that has lain unused for a month."""
    for path in place.iterdir():
        if ours.fullmatch(path.name) and key() not in path.name:
            with suppress(OSError):
                facts = path.stat()
                if time.time() - max(facts.st_atime, facts.st_mtime) > _KEPT_SECONDS:
                    path.unlink()


def _path(name: str) -> Path:
    return folder() / f"{name}-{key()}.kernel"


def _checksum(name: str, code: bytes) -> bytes:
    return hashlib.sha256(f"{name} {key()}".encode() + code).digest()


@contextmanager
def linking(name: str) -> Iterator[bool]:
    """Leave a mark for as long as a link takes. Gives False if no mark can be written.

    A link that fails inside LLVM ends the process. Its mark then stays, and warns the next.
    """
    try:
        folder().mkdir(parents=True, exist_ok=True)
        (mark := folder() / f"linking-{key()}-{name}-{os.urandom(4).hex()}").touch()
    except _NO_FOLDER:
        yield False
        return
    try:
        yield True
    finally:
        _remove(mark)


def has_link_crashed(name: str) -> bool:
    """Whether two marks of the last day have outlived their links. One may be a mere kill."""
    ages = [age for mark, age in _marks().items() if f"-{name}-" in mark.name]
    return sum(_LONGEST_LINK_SECONDS < age < _MARK_SECONDS for age in ages) > 1


def remove_marks(name: str) -> None:
    """For a kernel that has linked after all."""
    for mark in _marks():
        if f"-{name}-" in mark.name:
            _remove(mark)


@cache
def _marks() -> dict[Path, float]:
    """With the age of each, in seconds."""
    ages = {}
    with suppress(*_NO_FOLDER):
        for mark in folder().glob(f"linking-{key()}-*"):
            with suppress(OSError):
                ages[mark] = time.time() - mark.stat().st_mtime
    return ages


def _remove(mark: Path) -> None:
    with suppress(OSError):
        mark.unlink()
