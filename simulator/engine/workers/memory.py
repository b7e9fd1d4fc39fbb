"""How much more memory this process may really use."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from simulator.engine.workers.cores import own_cgroups, system_text
from simulator.poker.errors import InputError

_LIMITS = {"Max address space": "VmSize:", "Max data size": "VmData:"}  # and what counts to each

T = TypeVar("T")


def within_memory(make: Callable[[], T], needed: int, what: str, advice: str) -> T:
    """Make something of so many bytes, or refuse. `what` is a plural, as in "1,000 deals"."""
    refusal = f"{what} need about {_size(needed)} of memory"
    if needed > (free := usable_memory()):
        raise InputError(f"{refusal}, and {_size(free)} is free: {advice}.")
    try:
        return make()
    except MemoryError:
        raise InputError(f"{refusal}, which is not free: {advice}.") from None


def _size(count: int) -> str:
    return f"{count / 1e9:,.1f} GB" if count >= 1e9 else f"{count / 1e6:.0f} MB"


def usable_memory(root: Path = Path("/")) -> int:
    """The least of the bytes that the machine, any cgroup and any ulimit leave."""
    import psutil  # here, so that small calls never wait for it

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
