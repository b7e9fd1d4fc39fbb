"""How many cores this process may really use."""

import math
import os
from collections.abc import Iterator
from pathlib import Path


def usable_cores(root: Path = Path("/")) -> int:
    """The cores in the process's affinity, capped by any cgroup CPU quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min([cores or 1, *map(math.ceil, _quotas(root))]))


def own_cgroups(root: Path) -> set[Path]:
    """The process's cgroup, and each one above it."""
    groups = {Path()}
    for line in system_text(root / "proc/self/cgroup").split():
        group = Path(line.split(":", 2)[-1].lstrip("/"))
        groups |= {group, *group.parents}
    return groups


def _quotas(root: Path) -> Iterator[float]:
    """In cores."""
    mount = root / "sys/fs/cgroup"
    for group in own_cgroups(root):
        old = mount / "cpu" / group
        limit = system_text(mount / group / "cpu.max").split() or [
            system_text(old / name).strip() for name in ("cpu.cfs_quota_us", "cpu.cfs_period_us")
        ]
        if len(limit) == 2 and all(map(str.isdigit, limit)):  # no quota is "max" or -1
            yield int(limit[0]) / int(limit[1])


def system_text(path: Path) -> str:
    """Empty where the system has no such file."""
    try:
        return path.read_text(errors="replace")
    except OSError:
        return ""
