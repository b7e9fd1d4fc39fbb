"""A Dask cluster as an executor that checks its workers, and never waits on none for good."""

import copy
import logging
import math
import os
import pickle
import re
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import simulator
from simulator import interrupts
from simulator.engine.workers import sizing
from simulator.poker.errors import InputError, missing_extra, option, quote
from simulator.poker.numbers import duration

_CONNECT_SECONDS = 4
_REPLY_SECONDS = 20
_QUIET_SECONDS = 3  # a nanny brings a dead worker back in two or three
_DEFAULT_WAIT = "10m"
_WAIT_SETTING = "simulator.worker-wait"
_WAIT = re.compile(r"(\d{1,9}(?:\.\d+)?|inf) ?((?:[hs]|m(?!s))[a-z]*?)?s?")
_LOOK_SECONDS = 1
_INSTALL = "Install this copy of poker-equity-simulator there, and restart it."

T = TypeVar("T")

_log = logging.getLogger(__name__)


class ClusterError(InputError):
    """The cluster cannot be used. No spot is to blame."""


class StoppedError(Exception):
    """Nobody wants this share's answer any more."""


def is_dask(workers: object) -> bool:
    """Whether this is a `Client` or its executor, without importing Dask."""
    distributed: Any = sys.modules.get("distributed")
    return bool(distributed) and isinstance(
        workers, distributed.Client | distributed.cfexecutor.ClientExecutor
    )


def read_wait(wait: object, name: str) -> float:
    """Seconds, from a number of them or from text with a unit.

    >>> read_wait(90, "wait"), read_wait("20m", "wait"), read_wait("1.5 hours", "wait")
    (90.0, 1200.0, 5400.0)
    """
    import pandas as pd

    text = f"{wait.total_seconds():f}" if isinstance(wait, timedelta) else str(wait)
    # pandas reads only the unit: it would take 1,5h for 15 hours.
    if found := _WAIT.fullmatch(text.strip().lower()):
        with suppress(ValueError):
            return float(found[1]) * pd.Timedelta(f"1{found[2] or 's'}").total_seconds()
    raise InputError(f"{name} is a time such as 90s, 20m or 2h, not {quote(wait)}.")


@dataclass
class _WorkerCount:
    """What was last seen of the workers."""

    threads: int = 0
    checked: float = -math.inf
    announced: bool = False  # that there are none


class Cluster(Executor):
    """It takes tasks even with no workers, since that is what makes an adaptive one start some."""

    def __init__(self, client: Any, wait: float | None = None) -> None:
        from dask import config

        self._executor = client.get_executor() if hasattr(client, "get_executor") else client
        self._client = self._executor._client  # noqa: SLF001 (Dask has no public way)
        self._address = getattr(self._client.scheduler, "address", "its address")
        self._name = f"the Dask cluster at {self._address}"
        if wait is None:
            wait = read_wait(config.get(_WAIT_SETTING, _DEFAULT_WAIT), _WAIT_SETTING)
        self._longer_wait = option("worker_wait", "1h")
        if not self._longer_wait.startswith("--"):  # in Python it is a setting of Dask's
            self._longer_wait = f"dask.config.set({{{_WAIT_SETTING!r}: '1h'}})"
        self._wait, self._seen = wait, _WorkerCount()
        self._stopped, self._task_bytes = False, 0
        self._keys: WeakKeyDictionary[Future[Any], str] = WeakKeyDictionary()
        #: The size of the job that this is a share of.
        self.job_blocks = 0
        self._count_threads()
        self._check_releases()

    @property
    def threads(self) -> int:
        return self._seen.threads

    @property
    def queue_length(self) -> int:
        return sizing.queued_tasks(self.threads, self._task_bytes)

    def share(self, job_blocks: int) -> "Cluster":
        """The same cluster, for a part of a larger job that can be stopped by itself."""
        share = copy.copy(self)
        share.job_blocks = job_blocks
        return share

    def stop(self) -> None:
        """Make the thread that is using this share give up."""
        self._stopped = True

    def submit(self, task: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        """Sent as bytes, or Dask would unpickle it on the scheduler, which may build tables."""
        pickled = pickle.dumps(partial(task, *args, **kwargs))
        self._task_bytes = max(len(pickled), self._task_bytes * 9 // 10)  # of the largest of late
        self.check_wanted()
        key = f"simulator-{os.urandom(16).hex()}"
        with self._as_cluster_errors():
            future: Future[T] = self._executor.submit(run_task, release(), pickled, key=key)
        self._keys[future] = key
        return future

    def withdraw(self, futures: list[Future[T]]) -> None:
        """Cancel them all at once: one at a time, a long queue takes seconds."""
        import distributed

        keys = [self._keys[future] for future in futures if not future.done()]
        if keys and self._client.status == "running":
            with suppress(OSError, RuntimeError):  # a lost cluster has nothing to cancel
                self._client.cancel([distributed.Future(key, self._client) for key in keys])

    def result_of(self, future: Future[T]) -> T:
        last_seen = time.monotonic()  # when there last were workers, or the wait began

        def watch() -> None:
            nonlocal last_seen
            self._count_threads()
            if self.threads:
                last_seen = time.monotonic()
            else:
                self._wait_or_give_up(time.monotonic() - last_seen)

        self._count_threads()
        with self._as_cluster_errors():
            return interrupts.result_of(future, watch)

    def check_wanted(self) -> None:
        if self._stopped:
            raise StoppedError

    def _count_threads(self) -> None:
        """Ask the scheduler, unless that was done a moment ago."""
        self.check_wanted()
        seen = self._seen
        if time.monotonic() < seen.checked + _LOOK_SECONDS:
            return
        seen.checked = time.monotonic()
        with self._as_cluster_errors():
            if self._client.status != "running":
                raise OSError(f"its client is {self._client.status}")
            seen.threads = sum(self._client.nthreads(callback_timeout=_REPLY_SECONDS).values())
        if seen.threads:
            seen.announced = False

    def _wait_or_give_up(self, seconds: float) -> None:
        """There have been no workers for so long."""
        if seconds > self._wait:
            raise ClusterError(
                f"There are no workers in {self._name} after {duration(self._wait)}: start some "
                f"with `dask worker {self._address}`, or wait longer with {self._longer_wait}."
            )
        if seconds > _QUIET_SECONDS and not self._seen.announced:
            self._seen.announced = True
            _log.warning(
                "There are no workers in %s. Waiting %s for one, since a job queue can take "
                "minutes; %s would make that an hour.",
                self._name,
                "without limit" if math.isinf(self._wait) else f"up to {duration(self._wait)}",
                self._longer_wait,
            )

    def _check_releases(self) -> None:
        with self._as_cluster_errors():
            found = self._client.run(release, on_error="return")
        for worker, theirs in found.items():
            if isinstance(theirs, str):
                _check_release(release(), theirs, f"The Dask worker {worker}")
            elif not isinstance(theirs, OSError):  # which is a worker that has just died
                raise ClusterError(
                    f"The Dask worker {worker} cannot load the simulator: {theirs}. {_INSTALL}"
                )
        try:
            self._client.run_on_scheduler(release)
        except ImportError as error:
            raise ClusterError(
                f"The Dask scheduler cannot load the simulator: {error}. {_INSTALL}"
            ) from None

    @contextmanager
    def _as_cluster_errors(self) -> Iterator[None]:
        from distributed import KilledWorker
        from distributed.client import ClosedClientError

        try:
            yield
        except KilledWorker:
            raise ClusterError(f"Workers keep dying in {self._name}: see their logs.") from None
        except ImportError as error:
            raise ClusterError(
                f"A Dask worker cannot load the simulator: {error}. {_INSTALL}"
            ) from None
        except (OSError, CancelledError, ClosedClientError) as error:
            raise ClusterError(
                f"Lost {self._name}: {str(error) or 'it dropped the work'}."
            ) from None


@cache
def release() -> str:
    """The version, and a digest that tells edited copies of it apart."""
    import hashlib

    digest, root = hashlib.sha256(), Path(simulator.__file__).parent
    for path in sorted(root.rglob("*.py"), key=Path.as_posix):
        if not any(part.startswith(".") for part in path.relative_to(root).parts):
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return f"{simulator.__version__} (source {digest.hexdigest()[:8]})"


def run_task(wanted: str, pickled: bytes) -> Any:
    """Every task checks, since a worker may join at any time."""
    _check_release(wanted, release(), "A Dask worker")
    return pickle.loads(pickled)()


def _check_release(ours: str, theirs: str, who: str) -> None:
    if theirs != ours:
        raise ClusterError(f"{who} has version {theirs}, and this is {ours}. {_INSTALL}")


@contextmanager
def connect(address: str) -> Iterator[Any]:
    """A client of the scheduler at this address."""
    try:
        from distributed import Client
    except ImportError:
        raise missing_extra("A scheduler needs Dask", "cluster") from None
    for name in ("distributed", "distributed.client"):  # their trouble becomes our errors
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        _check_scheduler(address.strip())
        client = Client(address.strip(), timeout=_CONNECT_SECONDS, set_as_default=False)
    except Exception as error:  # whatever else listens there can make Dask raise anything
        cause = str(error).rstrip(".") if isinstance(error, OSError | ValueError) else ""
        raise ClusterError(
            f"Cannot reach a Dask scheduler at {quote(address, 80)}: "
            f"{cause or 'no scheduler answers there'}. `dask scheduler` prints its address, such "
            "as tcp://host:8786."
        ) from None
    try:
        yield client
    finally:
        with suppress(OSError):
            client.close(timeout=1)


def _check_scheduler(address: str) -> None:
    """A `Client` would wait for good on a port that accepts and then stays silent."""
    import asyncio

    from distributed import Security, rpc

    async def identity() -> Any:
        security = Security().get_connection_args("client")
        async with rpc(address, timeout=_CONNECT_SECONDS, connection_args=security) as server:
            return await asyncio.wait_for(server.identity(), _CONNECT_SECONDS)

    if not address:
        raise ValueError("the address is empty")
    if (kind := asyncio.run(identity())["type"]) != "Scheduler":
        raise ValueError(f"that is a {kind.lower()}")
