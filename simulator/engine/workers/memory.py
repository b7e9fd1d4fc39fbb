"""How much more memory this process may really use."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from simulator.engine.workers.cores import own_cgroups

_LIMITS = {"Max address space": "VmSize:", "Max data size": "VmData:"}  # and what counts to each


def usable_memory(root: Path = Path("/")) -> int | None:
    """The least of the bytes that the machine, any cgroup and any ulimit leave; None if unknown."""
    return min([*_in_machine(root), *_in_cgroups(root), *_under_limits(root)], default=None)


def _in_machine(root: Path) -> Iterator[int]:
    if (free := _number(root / "proc/meminfo", "MemAvailable:")) is not None:
        yield 1024 * free
        return
    if sys.platform == "win32":
        import ctypes

        status = (ctypes.c_uint64 * 8)(64)  # its size; then the total and the free memory
        if ctypes.WinDLL("kernel32").GlobalMemoryStatusEx(status):
            yield status[2]
    else:
        with suppress(ValueError, OSError):
            yield os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")


def _in_cgroups(root: Path) -> Iterator[int]:
    """Cached files do not count as used, since they make way."""
    mount = root / "sys/fs/cgroup"
    for group in own_cgroups(root):
        for folder, name, used in (
            (mount / group, "memory.max", "anon "),
            (mount / "memory" / group, "memory.limit_in_bytes", "total_rss "),
        ):
            if (limit := _number(folder / name)) is not None:
                yield max(0, limit - (_number(folder / "memory.stat", used) or 0))


def _under_limits(root: Path) -> Iterator[int]:
    for name, used in _LIMITS.items():
        if (limit := _number(root / "proc/self/limits", name)) is not None:
            yield max(0, limit - 1024 * (_number(root / "proc/self/status", used) or 0))


def _number(path: Path, label: str = "") -> int | None:
    found = re.search(rf"^{label}\s*(\d+)", _text(path), re.MULTILINE)
    return int(found[1]) if found else None


def _text(path: Path) -> str:
    try:
        return path.read_text(errors="replace")
    except OSError:
        return ""
