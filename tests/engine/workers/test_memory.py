from types import SimpleNamespace

import pytest

from simulator.engine.workers.memory import usable_memory

MACHINE = {"proc/self/cgroup": "0::/a/b"}
NEW, OLD = "sys/fs/cgroup/a/memory", "sys/fs/cgroup/memory/memory"


@pytest.mark.parametrize(
    ("files", "free"),
    [
        ({f"{NEW}.max": "max", "proc/self/limits": "Max data size  unlimited  unlimited"}, 8192),
        ({f"{NEW}.max": "5000", f"{NEW}.stat": "anon_thp 7\nanon 1000\nfile 3000"}, 4000),
        ({f"{OLD}.limit_in_bytes": "5000", f"{OLD}.stat": "total_rss 2000"}, 3000),
        ({"proc/self/limits": "Max data size  3072  9999", "proc/self/status": "VmData: 1"}, 2048),
    ],
)
def test_the_tightest_limit_counts(tmp_path, monkeypatch, files, free):
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=8192))
    for name, text in (MACHINE | files).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert usable_memory(tmp_path) == free
