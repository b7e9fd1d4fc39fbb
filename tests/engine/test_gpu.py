"""`device="cuda"`: on a stand-in for the driver everywhere, and on a GPU where there is one."""

import json
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from simulator import InputError, equity_many, equity_table, simulate, simulate_batch
from simulator.engine import gpu
from simulator.engine.tallies.statistics import Interrupted
from simulator.engine.workers import cuda_driver
from simulator.kernels.gpu import PIECE, kernel_for
from simulator.poker.games import GAMES
from tests.processes import finish, start
from tests.stand_in_gpu import Driver

slow = pytest.mark.slow  # each shape is compiled once
CUDA = {"device": "cuda", "seed": 1}
FLOP = "2s7s9d"


def forget():
    cuda_driver.open_gpu.cache_clear()
    cuda_driver._function.cache_clear()
    gpu._checked.clear()


@pytest.fixture
def driver(monkeypatch):
    stand_in = Driver()

    def remembered(shape):
        kernel = kernel_for(shape)
        stand_in.kernels[kernel.ptx] = kernel, shape
        return kernel

    monkeypatch.setattr(gpu, "kernel_for", remembered)
    monkeypatch.setitem(sys.modules, "cuda.bindings", SimpleNamespace(driver=stand_in))
    forget()
    yield stand_in
    forget()
    assert not stand_in.memory
    assert not stand_in.contexts.depth


@pytest.fixture
def short_launches(monkeypatch):
    monkeypatch.setattr(gpu, "GPU_BLOCKS", 0.003)


def assert_near(found, exact, trials):
    assert np.abs(np.asarray(found) - exact).max() < 4.5 * 0.5 / trials**0.5


@slow
@pytest.mark.parametrize(
    ("hero", "villains", "where"),
    [
        ("AsKs", 1, {}),
        ("AsKs", ["QQ+:0.2,76s", "AK,99"], {"board": FLOP, "dead": "Ah"}),
        ("As2sKd3d", "QhQcJhTc", {"board": "4s7s9d", "game": "omaha8"}),
    ],
)
def test_every_players_equity_is_near_the_exact_one(driver, hero, villains, where):
    found = simulate(hero, villains, trials=200_001, **where, **CUDA)
    exact = simulate(hero, villains, exact=True, **where)
    assert_near(found.to_frame().equity, exact.to_frame().equity, 200_001)
    assert (found.trials, driver.launches[-1]) == (200_001, (1, 200_001))


@slow
def test_a_seed_gives_one_result_whatever_the_launches_and_threads(driver, request):
    def results(workers):
        method = {"trials": 20_001, "workers": workers, **CUDA}
        return simulate("AsKs", **method), equity_many(["AsKs"] * 5, **method)

    one, rows = results(1)
    request.getfixturevalue("short_launches")
    driver.launches.clear()
    other, other_rows = results(3)
    assert max(trials for _, trials in driver.launches) < 10 * PIECE
    assert one == other != simulate("AsKs", trials=20_001, seed=1)
    assert one.equity != simulate("AsKs", trials=20_001, seed=2, device="cuda").equity
    assert rows.tolist() == other_rows.tolist()
    assert len(set(rows)) == 5


@slow
def test_precision_progress_and_ctrl_c(driver, short_launches):
    seen = []
    found = simulate("AsKs", precision=0.002, progress=lambda *step: seen.append(step), **CUDA)
    assert found.stderr <= 0.002
    assert len(seen) > 5
    assert found == simulate("AsKs", trials=found.trials, **CUDA)

    def interrupt(done, total):
        raise KeyboardInterrupt

    driver.launches.clear()
    with pytest.raises(Interrupted) as stop:
        simulate("AsKs", trials=1e9, progress=interrupt, workers=2, **CUDA)
    assert stop.value.tally.counts[0, 0].sum() == stop.value.tally.deals > 0
    assert len(driver.launches) < 20


@slow
def test_rows_of_one_shape_go_in_one_launch(driver):
    hands, boards = ["AsKs", "QdQc", "7h2d", "Th8h"], ["", FLOP, "", FLOP]
    found = equity_many(hands, boards, trials=50_000, **CUDA)
    assert_near(found, equity_many(hands, boards, exact=True), 50_000)
    assert [rows for rows, trials in driver.launches if trials == 50_000] == [2, 2]


@slow
def test_rows_stream_through_bounded_memory(driver, monkeypatch):
    hands = np.tile([[51, 50], [0, 21]], (300, 1))
    whole = equity_many(hands, trials=100, **CUDA)
    monkeypatch.setattr(gpu, "_LAUNCH_BYTES", 2400)
    driver.most_bytes = 0
    assert equity_many(hands, trials=100, workers=1, **CUDA).tolist() == whole.tolist()
    assert driver.most_bytes < 2 * 2400
    assert_near(whole.reshape(-1, 2).mean(0), equity_many(hands[:2], exact=True), 30_000)


@slow
def test_rows_that_block_most_or_all_of_a_range(driver):
    hands, villain = ["AsAh", "KsKh", "AdKd"], "AsAd,AhAd,KsKd:0.00001"
    found = equity_many(hands, None, villain, 20_000, **CUDA)
    exact = equity_many(hands, None, villain, exact=True)
    assert np.isnan(found).tolist() == [False, False, True]
    assert_near(found[:2], exact[:2], 20_000)
    assert driver.launches[-1] == (1, 20_000)  # the first row again, with a dealer of its own


@slow
def test_a_batch_shares_launches_and_a_rows_seed_repeats_it(driver):
    spots = pd.DataFrame({"hero": ["AsKs", "QdQc", "JJ", "7h2d"], "villains": 1})
    frame = simulate_batch(spots, trials=30_000, **CUDA)
    assert (3, 30_000) in driver.launches
    assert_near(frame.equity, simulate_batch(spots).equity, 30_000)
    for row in frame.itertuples():
        assert simulate(row.hero, trials=30_000, seed=row.seed, device="cuda").equity == row.equity


@slow
def test_a_table(driver):
    frame = equity_table("KK+,AKs", trials=30_000, **CUDA)
    assert_near(frame.equity, equity_table("KK+,AKs").equity, 30_000)
    assert driver.launches.count((1, 30_000)) == 3


@slow
@pytest.mark.parametrize("line", ["AsKs", "table --hands AsKs QdQc"])
def test_the_flag_reaches_the_gpu(driver, command, line):
    assert command(*line.split(), "--trials", 777, "--device", "cuda")[0] == 0
    assert driver.launches[-1][1] == 777


def test_an_answer_that_is_exact_by_default_stays_exact(driver):
    assert simulate("AsKs", "QdQc", **CUDA) == simulate("AsKs", "QdQc")
    assert simulate_batch(pd.DataFrame({"hero": ["AA"], "villains": 1}), **CUDA).exact.all()
    assert not driver.launches


@slow
def test_a_wrong_count_is_refused_every_time_and_stops_a_batch(driver):
    def miscount(launch):
        launch.counts[0, 0, :2] += 1, -1

    driver.after_launch = miscount
    for ask in (
        lambda: simulate("AsKs", trials=100, **CUDA),
        lambda: equity_many(["AsKs"], trials=100, **CUDA),
        lambda: simulate_batch(pd.DataFrame({"hero": ["AA"]}), villains=1, trials=100, **CUDA),
    ):
        with pytest.raises(InputError, match="miscounted a check"):
            ask()


@slow
def test_the_check_does_not_rest_on_rows_that_have_no_deal(driver):
    def reverse(launch):
        launch.counts[:] = launch.counts[..., ::-1].copy()

    driver.after_launch = reverse
    with pytest.raises(InputError, match="miscounted a check"):
        equity_many(["AsAh"] * 4 + ["KsKh"], villains=["AA", "AA"], trials=100, **CUDA)


def test_a_status_that_the_bindings_do_not_know_is_refused(driver):
    driver.cuInit = lambda _: (driver.CUresult(-1),)
    with pytest.raises(InputError, match="upgrade cuda-bindings"):
        simulate("AsKs", trials=100, **CUDA)


@slow
def test_a_kernel_is_checked_once_and_later_lost_trials_are_refused(driver):
    for hand in "AsKs", "QdQc":
        simulate(hand, trials=100, **CUDA)
    assert driver.launches.count((1, gpu._CHECKED_TRIALS)) == 1
    driver.after_launch = lambda launch: launch.counts.fill(0)
    with pytest.raises(InputError, match="did not count the trials"):
        equity_many(["AsKs"], trials=100, **CUDA)


@slow
@pytest.mark.parametrize(
    ("call", "status", "cause"),
    [
        ("cuInit", "NO_DEVICE", "finds no GPU"),
        ("cuModuleLoadData", "UNSUPPORTED_PTX_VERSION", "driver is too old"),
        ("cuMemAlloc", "OUT_OF_MEMORY", "The GPU failed"),
        ("cuMemcpyDtoH", "ILLEGAL_ADDRESS", "The GPU failed"),
    ],
)
def test_a_failed_call_is_named_and_frees_everything(driver, call, status, cause):
    driver.fail(call, status)
    with pytest.raises(InputError, match=f"{cause}: {call} gave CUDA_ERROR_{status}"):
        simulate("AsKs", trials=100, **CUDA)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("AsKs --exact", "count every deal"),
        ("AsKs --runs 2 --trials 100", "two boards"),
        ("AsKsQdJd vs AA --game omaha --trials 100", "Omaha ranges"),
        ("AsKs --scheduler tcp://127.0.0.1:1", "a cluster"),
        ("AsKs vs QQ --stacks 10 20", "this study"),
        ("combos --hero AA", "this study"),
        ("flops --hero AA", "this study"),
    ],
)
def test_what_the_gpu_does_not_serve_is_refused(driver, refusal, line, cause):
    message = refusal(*line.split(), "--device", "cuda")
    assert cause in message
    assert "leave out --device cuda" in message


def test_executors_clashing_ranges_and_other_devices_are_refused(driver):
    with ThreadPoolExecutor(1) as pool, pytest.raises(InputError, match="an executor"):
        simulate("AsKs", workers=pool, **CUDA)
    with pytest.raises(InputError, match="clash this often"):
        simulate("AA,22-KK:0.0001", ["AA,22-KK:0.0001"] * 5, trials=100, **CUDA)
    with pytest.raises(InputError, match="must be cpu or cuda, not 'gpu'"):
        simulate("AsKs", device="gpu")


@slow
def test_a_result_opens_without_a_gpu_and_does_not_recount_on_the_cpu(driver):
    result = pickle.loads(pickle.dumps(simulate("AsKs", trials=100, **CUDA)))
    forget()
    driver.fail("cuInit", "NO_DEVICE")
    assert result.to_frame().equity[0] == result.equity
    with pytest.raises(InputError, match="by category"):
        result.categories()


@slow
def test_a_batch_resumes_only_on_its_own_device(driver, command, refusal, tmp_path):
    (tmp_path / "in.csv").write_text("hero,villains\nAsKs,1\nQdQc,1\n", "utf-8")
    line = "batch", tmp_path / "in.csv", "--csv", tmp_path / "out.csv", "--trials", 100
    driver.fail("cuMemAlloc", "OUT_OF_MEMORY")
    assert command(*line, "--device", "cuda")[0] == 2
    record = json.loads((tmp_path / "out.csv.resume").read_text("utf-8"))
    assert record["options"]["device"] == "cuda"
    assert "began with --device cuda" in refusal(*line, "--resume")
    del driver.cuMemAlloc
    assert command(*line, "--resume", "--device", "cuda")[0] == 0
    assert pd.read_csv(tmp_path / "out.csv").trials.tolist() == [100, 100]


def test_a_missing_extra_is_named(monkeypatch, refusal):
    monkeypatch.setitem(sys.modules, "cuda.bindings", None)
    forget()
    assert 'pip install ".[gpu]"' in refusal("AsKs", "--device", "cuda")


def why_no_gpu():
    try:
        cuda_driver.open_gpu()
    except InputError as error:
        return str(error)
    return None


def test_the_real_bindings_name_a_missing_driver_or_gpu(refusal):
    pytest.importorskip("cuda.bindings.driver")
    if not why_no_gpu():
        pytest.skip("there is a GPU")
    assert "NVIDIA's driver" in refusal("AsKs", "--device", "cuda")


@slow
def test_the_cpu_imports_nothing_of_the_gpus():
    code = "import sys, simulator; simulator.simulate('AsKs', 2); print(*sys.modules)"
    modules = finish(start("-c", code))[0]
    assert "simulator.engine.sampling.sampler" in modules
    assert "cuda" not in modules


@slow
@pytest.mark.parametrize(
    ("game", "hero", "villains"),
    [(game.name, "random", 2) for game in GAMES if not game.name.startswith("courchevel")]
    + [("holdem", "AsKs", ["QQ+:0.2,76s", "AK,99"]), ("shortdeck", "AsKs", "QQ+,AK:0.5")],
)
def test_a_real_gpu_gives_its_twins_counts(monkeypatch, game, hero, villains):
    if why := why_no_gpu():
        pytest.skip(why)
    assert_same_as_twin(monkeypatch, game, hero, villains)


@slow
def test_the_stand_in_gives_its_twins_counts(driver, monkeypatch):
    assert_same_as_twin(monkeypatch, "holdem", "AsKs", 1)
    assert driver.launches.count((1, 1_000_001)) == 1


def assert_same_as_twin(monkeypatch, game, hero, villains):
    on_gpu = simulate(hero, villains, game=game, trials=1_000_001, **CUDA)

    kernel = {}

    def remembered(shape):
        return kernel.setdefault("twin", kernel_for(shape))

    monkeypatch.setattr(gpu, "kernel_for", remembered)
    monkeypatch.setattr(cuda_driver, "run", lambda _, launch: kernel["twin"].run_on_cpu(launch))
    assert simulate(hero, villains, game=game, trials=1_000_001, **CUDA) == on_gpu
