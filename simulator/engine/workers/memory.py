"""How much more memory this process may really use."""

import re
from collections.abc import Iterator
from pathlib import Path

import psutil

from simulator.engine.workers.cores import own_cgroups, system_text

_LIMITS = {"Max address space": "VmSize:", "Max data size": "VmData:"}  # and what counts to each


def usable_memory(root: Path = Path("/")) -> int:
    """The least of the bytes that the machine, any cgroup and any ulimit leave."""
    return min([psutil.virtual_memory().available, *_in_cgroups(root), *_under_limits(root)])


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
    found = re.search(rf"^{label}\s*(\d+)", system_text(path), re.MULTILINE)
    return int(found[1]) if found else None
