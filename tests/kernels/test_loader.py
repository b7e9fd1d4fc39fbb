"""The cache of machine code, each case in fresh processes."""

import os
import shutil
import sys
import time
from types import SimpleNamespace

import pytest

from simulator import simulate
from simulator.kernels import code_cache, loader
from tests.cases import ROOT
from tests.processes import finish, not_on_windows, python, start

# The smallest real program: it counts the lanes of a row that hold a card twice.
SCRIPT = """
import sys
import numpy as np
from simulator.kernels import jobs, loader
faults = np.zeros(1, np.int64)
job = jobs.ReadHands(np.array([7, 7, 1, 2, 3], np.uint8), 1, 5, 0, faults)
loader.run([loader.Stage("arrays.read_hands", job)])
print(faults[0], "numba" in sys.modules)
"""
COMPILED, CACHED = "1 True\n", "1 False\n"
own_cache = pytest.mark.skipif(not loader._LINKER_TESTED, reason="the fast start is off here")


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    if not loader._LINKER_TESTED:
        pytest.skip("the fast start is off here")
    folder = tmp_path_factory.mktemp("filled")
    assert python(SCRIPT, env={"SIMULATOR_CACHE_DIR": folder}) == COMPILED
    return folder


@pytest.fixture
def cache(filled, tmp_path):
    return shutil.copytree(filled, tmp_path / "cache")


def run(cache, **env):
    return python(SCRIPT, env={"SIMULATOR_CACHE_DIR": cache, **env})


def damage(path, how):
    data = bytearray(path.read_bytes())
    if how == "flipped":
        data[len(data) // 3] ^= 0xFF
    path.write_bytes(data if how == "flipped" else data[: len(data) // 2])


@own_cache
def test_a_warm_run_imports_no_heavy_library():
    simulate("AsKs", 2, trials=1)
    code = """
import sys
from simulator.cli import run
run(["--hero", "AsKs", "--villains", "2", "--trials", "1e6"])
print({"numba", "pandas", "matplotlib", "simulator.poker.ranges"} & set(sys.modules))
"""
    assert python(code).endswith("set()\n")


@pytest.mark.slow
@pytest.mark.parametrize("how", ["flipped", "truncated"])
def test_a_damaged_cache_is_replaced(cache, how):
    for path in cache.iterdir():
        damage(path, how)
    assert [run(cache), run(cache)] == [COMPILED, CACHED]


@pytest.mark.slow
def test_code_saved_under_the_wrong_name_is_not_run(cache):
    first, second = sorted(cache.iterdir())
    shutil.copy(second, first)
    assert run(cache) == COMPILED


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["own", "numba"])
def test_a_change_to_a_callee_in_another_file_is_compiled(cache, tmp_path, backend):
    shutil.copytree(ROOT / "simulator", tmp_path / "simulator")
    env = {"SIMULATOR_CACHE_DIR": cache, "SIMULATOR_CACHE": backend}
    assert python(SCRIPT, cwd=tmp_path, env=env) == (CACHED if backend == "own" else COMPILED)
    lanes = tmp_path / "simulator/kernels/lanes.py"
    counting = b'_reduce(builder, "add", builder.zext(sums, places))'
    lanes.write_bytes(lanes.read_bytes().replace(counting, b"_I64(41)"))
    assert python(SCRIPT, cwd=tmp_path, env=env) == "41 True\n"


@pytest.mark.slow
def test_another_cpu_gets_its_own_code(cache):
    assert [run(cache, NUMBA_CPU_NAME="generic"), run(cache)] == [COMPILED, CACHED]


@pytest.mark.slow
def test_an_unwritable_cache_compiles_in_memory(tmp_path):
    (tmp_path / "file").touch()
    assert run(tmp_path / "file" / "cache") == COMPILED


@pytest.mark.slow
def test_the_fallback_survives_having_nowhere_to_write(tmp_path):
    (tmp_path / "file").touch()
    nowhere = tmp_path / "file" / "cache"
    env = {"NUMBA_CACHE_DIR": nowhere, "NUMBA_CACHE_LOCATOR_CLASSES": "UserProvidedCacheLocator"}
    assert run(nowhere, SIMULATOR_CACHE="numba", **env) == COMPILED


@pytest.mark.slow
def test_the_fallback_uses_and_repairs_numbas_cache(tmp_path):
    def loads():
        env = {"SIMULATOR_CACHE": "numba", "NUMBA_CACHE_DIR": tmp_path, "NUMBA_DEBUG_CACHE": 1}
        output = run(tmp_path, **env)
        assert output.endswith(COMPILED)
        return output.count("data loaded")

    assert [loads(), loads()] == [0, 2]
    for path, how in zip(tmp_path.rglob("*.nbc"), ["flipped", "truncated"], strict=True):
        damage(path, how)
    assert [loads(), loads()] == [0, 2]


@pytest.mark.slow
def test_a_failed_link_falls_back_with_the_same_result(tmp_path):
    code = """
from simulator import simulate
from simulator.kernels import loader
loader._link = lambda name, code: 1 / 0
print(simulate("AsKs", 2, trials=1e5, seed=1).equity)
"""
    expected = simulate("AsKs", 2, trials=1e5, seed=1).equity
    assert float(python(code, env={"NUMBA_CACHE_DIR": tmp_path})) == expected
    assert list(tmp_path.rglob("*.nbc"))


@pytest.mark.slow
@own_cache
def test_eight_processes_start_cold_together(tmp_path):
    processes = [start("-c", SCRIPT, env={"SIMULATOR_CACHE_DIR": tmp_path}) for _ in range(8)]
    assert {finish(process)[0] for process in processes} <= {COMPILED, CACHED}
    assert [path.suffix for path in tmp_path.iterdir()] == [".kernel"] * 2
    assert run(tmp_path) == CACHED


@not_on_windows("fork")
def test_calls_from_several_threads_and_after_a_fork():
    code = """
import multiprocessing
from concurrent.futures import ThreadPoolExecutor
from simulator import evaluate_many, simulate

def job(_):
    return simulate("AsKs", 2, trials=3e6, seed=1, workers=2).equity

def new_kernel(_):
    return int(evaluate_many([[0, 1, 2, 3, 4]])[0])

with ThreadPoolExecutor(6) as threads:
    results = list(threads.map(job, range(6)))
with multiprocessing.get_context("fork").Pool(2) as children:
    results += children.map(job, range(4))
    assert set(children.map(new_kernel, range(2))) == {new_kernel(0)}
print(*set(results))
"""
    assert float(python(code)) == simulate("AsKs", 2, trials=3e6, seed=1).equity


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["own", "numba"])
def test_numbas_private_cache_class_may_move(tmp_path, backend):
    moved = "import numba.core.ccallback, numba.core.caching as c; del c.FunctionCache"
    env = {"SIMULATOR_CACHE_DIR": tmp_path, "SIMULATOR_CACHE": backend}
    assert python(moved + SCRIPT, env=env) == COMPILED


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "arguments", "cause"),
    [
        ("os.environ['NUMBA_DISABLE_JIT'] = '1'", ["--hero", "AsKs"], "NUMBA_DISABLE_JIT is set"),
        ("os.environ['NUMBA_DISABLE_JIT'] = '1'", ["batch", "in"], "NUMBA_DISABLE_JIT is set"),
        ("import numba; del numba.cfunc", ["table"], "ImportError: cannot import name 'cfunc'"),
    ],
)
def test_a_failed_compile_is_one_line(tmp_path, fault, arguments, cause):
    (tmp_path / "in").write_text("hero\nAsKs\n")
    arguments = [*arguments, "--villains", "3", "--trials", "1000", "--seed", "1"]
    code = f"import os; {fault}; from simulator.cli import run; exit(run({arguments}))"
    process = start("-c", code, cwd=tmp_path, env={"SIMULATOR_CACHE_DIR": tmp_path})
    output, notes = finish(process, status=2)
    assert "compile" not in output
    assert notes.startswith("Error: Cannot compile")
    assert cause in notes
    assert notes.count("\n") == 1


@pytest.mark.slow
def test_kernels_compile_while_python_exits(tmp_path):
    code = f"import atexit; atexit.register(exec, {SCRIPT!r}, {{}})"
    assert python(code, env={"SIMULATOR_CACHE_DIR": tmp_path}) == COMPILED


FATAL = "import os; from simulator.kernels import loader; loader._link = lambda *_: os._exit(9)"


def die_while_linking(cache, seconds_ago=10):
    finish(start("-c", FATAL + SCRIPT, env={"SIMULATOR_CACHE_DIR": cache}), 9)
    for mark in cache.glob("linking-*"):
        os.utime(mark, (time.time() - seconds_ago,) * 2)


@pytest.mark.slow
def test_a_process_killed_while_it_links_slows_no_other(cache):
    for _ in range(2):
        die_while_linking(cache)
        assert run(cache) == CACHED
        assert not list(cache.glob("linking-*"))


@pytest.mark.slow
def test_a_link_that_keeps_ending_processes_rests_for_a_day(cache, tmp_path):
    die_while_linking(cache)
    die_while_linking(cache)
    env = {"SIMULATOR_CACHE_DIR": cache, "NUMBA_CACHE_DIR": tmp_path / "numba"}
    output, notes = finish(start("-c", SCRIPT, env=env))
    assert (output, f"linking-* files in {cache}" in notes) == (COMPILED, True)
    for mark in cache.glob("linking-*"):
        os.utime(mark, (time.time() - 86_401,) * 2)
    assert run(cache) == CACHED


@pytest.mark.skipif(sys.platform != "linux", reason="the rule is Linux's")
@pytest.mark.parametrize("backend", ["own", "numba"])
def test_a_ban_on_executable_memory_is_named(tmp_path, backend):
    code = """
import ctypes
from simulator.cli import run
PR_SET_MDWE, REFUSE_EXEC_GAIN = 65, 1
if ctypes.CDLL(None).prctl(PR_SET_MDWE, *map(ctypes.c_ulong, (REFUSE_EXEC_GAIN, 0, 0, 0))) == 0:
    print(run(["--hero", "AsKs", "--villains", "2", "--trials", "1000"]))
"""
    env = {"SIMULATOR_CACHE_DIR": tmp_path, "SIMULATOR_CACHE": backend}
    output, notes = finish(start("-c", code, env=env))
    if not output:
        pytest.skip("this system has no such rule")
    assert (output, notes.count("\n")) == ("2\n", 1)
    assert "forbids executable memory" in notes
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_compiling_is_announced_only_when_it_happens(tmp_path):
    code = "import logging; logging.basicConfig(); logging.getLogger('simulator').setLevel('INFO')"
    env = {"SIMULATOR_CACHE": "numba", "NUMBA_CACHE_DIR": tmp_path}
    notes = [finish(start("-c", code + SCRIPT, env=env))[1] for _ in range(2)]
    assert ["Compiling" in text for text in notes] == [True, False]


def test_only_old_code_of_other_releases_is_cleared_out(tmp_path, monkeypatch):
    monkeypatch.setenv("SIMULATOR_CACHE_DIR", str(tmp_path))
    other, own = "0" * 16, code_cache.key()
    old = [f"a.b-{other}.kernel", f"a.b-{own}.kernel", "mine.kernel"]
    for name in [*old, f"a.c-{other}.kernel"]:
        (tmp_path / name).touch()
    later = time.time() + 31 * 86_400
    os.utime(tmp_path / f"a.c-{other}.kernel", (later - 86_400,) * 2)
    monkeypatch.setattr(code_cache, "time", SimpleNamespace(time=lambda: later))
    code_cache.save("a.d", b"code")
    left = {path.name for path in tmp_path.iterdir()}
    assert left == {*old[1:], f"a.c-{other}.kernel", f"a.d-{own}.kernel"}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have other folders")
def test_the_cache_is_where_the_system_keeps_caches(monkeypatch, tmp_path):
    monkeypatch.delenv("SIMULATOR_CACHE_DIR")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert code_cache.folder() == tmp_path / "poker-equity-simulator"


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lends address space freely")
def test_kernels_link_among_large_arrays():
    """These push a kernel's code gigabytes away from the gaps that its constants would fit in."""
    code = """
import mmap
from simulator import simulate
from simulator.kernels import loader

link, kept = loader._link, []
def crowded(name, code):
    kept.append(mmap.mmap(-1, 2**31, mmap.MAP_PRIVATE, prot=0))
    return link(name, code)
loader._link = crowded
print([simulate("random", game=game, trials=10, seed=1).equity for game in ("holdem", "omaha8")])
"""
    games = "holdem", "omaha8"
    expected = [simulate("random", game=game, trials=10, seed=1).equity for game in games]
    assert python(code) == f"{expected}\n"
