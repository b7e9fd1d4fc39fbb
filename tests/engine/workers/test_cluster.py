import os
import signal
import socket
import sys
import threading
from contextlib import contextmanager

import pandas as pd
import pytest

from simulator import InputError, equity_many, equity_table, simulate, simulate_batch
from simulator.engine.workers import cluster
from tests.analysis.batch.test_frames import MIXED
from tests.clusters import local_cluster

dask = pytest.importorskip("dask")

SPOT = ("--hero", "AsKs", "--villains", "2", "--trials", "1e6")


@pytest.fixture(scope="module")
def client():
    with local_cluster(2) as client:
        yield client


def tasks_run(client):
    return sum(client.run(lambda dask_worker: dask_worker.state.executed_count).values())


@contextmanager
def on_workers(client, code, undo):
    client.run(exec, code, {})
    try:
        yield
    finally:
        client.run(exec, undo, {})


@pytest.mark.slow
@pytest.mark.parametrize(
    "job",
    [
        lambda workers: simulate("QQ+:0.5,AK", 2, trials=5e7, seed=1, workers=workers).to_frame(),
        lambda workers: simulate("AsKs", precision=1e-4, seed=1, workers=workers).to_frame(),
        lambda workers: simulate("20%", 2, board="Ks9h4h", exact=True, workers=workers).to_frame(),
        lambda workers: equity_table("TT+", [2, 3], trials=1e6, seed=1, workers=workers),
        lambda workers: equity_table("KK+", 3, trials=1.5e8, seed=1, workers=workers),
        lambda workers: simulate_batch(MIXED, seed=1, workers=workers),
        lambda workers: equity_many([[51, 47]] * 500, trials=1e4, seed=1, workers=workers),
    ],
)
def test_a_cluster_gives_the_counts_of_threads(client, job):
    before = tasks_run(client)
    pd.testing.assert_frame_equal(pd.DataFrame(job(client)), pd.DataFrame(job(2)), check_exact=True)
    assert tasks_run(client) > before


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments", [SPOT, ("table", "--hands", "KK+", *SPOT[2:]), ("batch", "in")]
)
def test_the_commands_take_a_scheduler(client, command, tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in").write_text("hero,villains\nAsKs,3\n")
    same, before = (*arguments, "--seed", "1", "--json"), tasks_run(client)
    assert command(*same, "--scheduler", client.scheduler.address)[:2] == (0, command(*same)[1])
    assert tasks_run(client) > before


@pytest.mark.slow
def test_a_killed_worker_changes_nothing(client):
    victims = list(client.run(os.getpid).values())[:1]

    def kill_one(done, total):
        if victims:
            os.kill(victims.pop(), getattr(signal, "SIGKILL", signal.SIGTERM))

    result = simulate("AsKs", 2, trials=3e8, seed=1, workers=client, progress=kill_one)
    assert not victims
    assert result == simulate("AsKs", 2, trials=3e8, seed=1)
    client.wait_for_workers(2, 60)


@pytest.mark.slow
def test_a_worker_with_another_version_is_refused_even_if_it_joins_late(client):
    ready = cluster.Cluster(client)
    change = (
        "import simulator as s; s.__version__ {}; s.engine.workers.cluster.release.cache_clear()"
    )
    with on_workers(client, change.format("+= '!'"), change.format("= s.__version__[:-1]")):
        with pytest.raises(InputError, match=r"worker tcp://127.* has version \S+!"):
            simulate("AsKs", workers=client)
        with pytest.raises(InputError, match="A Dask worker has version"):
            simulate_batch(MIXED, workers=ready)


@pytest.mark.slow
def test_a_worker_without_the_package_is_refused(client):
    name = "'simulator.engine.workers.cluster'"
    with (
        on_workers(
            client,
            f"import sys; sys.modules[{name}] = None",
            f"import sys; del sys.modules[{name}]",
        ),
        pytest.raises(InputError, match="cannot load the simulator"),
    ):
        simulate("AsKs", workers=client)


@pytest.mark.slow
def test_losing_every_worker_or_the_client_ends_the_wait(monkeypatch, command):
    monkeypatch.setattr(cluster, "_QUIET_SECONDS", 0)
    with local_cluster(1) as client, dask.config.set({"simulator.worker-wait": "0.5s"}):
        with pytest.raises(InputError, match=r"no workers .* after 0.5 seconds.*dask.config.set"):
            simulate(
                "AsKs", trials=1e11, workers=client, progress=lambda *_: client.cluster.scale(0)
            )
        status, _, notes = command(
            *SPOT, "--scheduler", client.scheduler.address, "--worker-wait", "0.2"
        )
        assert status == 2
        assert "Waiting up to 0.2 seconds" in notes
        assert "wait longer with --worker-wait 1h" in notes
    with pytest.raises(InputError, match="client is closed"):
        simulate("AsKs", workers=client)


def test_an_unreachable_scheduler_is_refused(monkeypatch, refusal):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.3)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        for wrong in (address, f"smoke://{address}", "127.0.0.1:port", ""):
            assert "Cannot reach a Dask scheduler" in refusal(*SPOT, "--scheduler", wrong)


@pytest.mark.slow
def test_the_address_of_a_worker_is_refused(client, refusal):
    assert "that is a worker" in refusal(*SPOT, "--scheduler", next(iter(client.nthreads())))


def test_a_missing_extra_and_two_kinds_of_workers_are_refused(monkeypatch, refusal):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "[cluster]" in refusal(*SPOT, "--scheduler", "127.0.0.1:1")
    assert "contradict" in refusal(*SPOT, "--scheduler", "127.0.0.1:1", "--workers", "2")


@pytest.mark.parametrize("wait", ["soon", "-1", "5 ms", "1,5m", "1:30", ""])
def test_a_bad_wait_is_refused(refusal, wait):
    assert "such as 90s" in refusal(*SPOT, f"--worker-wait={wait}")


def test_a_wait_needs_a_scheduler(refusal):
    assert "add --scheduler" in refusal(*SPOT, "--worker-wait", "5m")


@pytest.mark.slow
def test_an_adaptive_cluster_starts_from_nothing_and_grows():
    class GrownError(Exception):
        pass

    def stop_once_grown(done, total):
        if len(client.nthreads()) == 2:
            raise GrownError

    with local_cluster(0) as client:
        client.cluster.adapt(minimum=0, maximum=1, interval="100ms", wait_count=50)
        same = {"trials": 1e6, "seed": 1}
        assert simulate("AsKs", 2, workers=client, **same) == simulate("AsKs", 2, **same)
        client.cluster.adapt(maximum=2)
        with pytest.raises(GrownError):
            simulate("AsKs", 2, trials=1e10, workers=client, progress=stop_once_grown)


@pytest.mark.slow
def test_ctrl_c_stops_the_long_spots_that_share_a_cluster(client):
    def interrupt(done, total):
        assert threading.current_thread() is threading.main_thread()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        equity_table("22+", 2, trials=2e9, workers=client, progress=interrupt)
    assert simulate("AsKs", trials=1000, workers=client).trials == 1000  # queued behind them
    assert not [thread for thread in threading.enumerate() if "fulfil" in thread.name]
