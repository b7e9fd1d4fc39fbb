"""A Dask cluster as an executor that checks its workers, and never waits on none for good."""

import logging
import pickle
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

import simulator
from simulator import interrupts
from simulator.poker.errors import InputError, quote

_CONNECT_SECONDS = 4
_FIRST_WORKER_SECONDS = 3
_RESTART_SECONDS = 10  # a nanny brings a dead worker back in two or three
_LOOK_SECONDS = 1
_INSTALL = "Install this copy of poker-equity-simulator there, and restart it."

T = TypeVar("T")


class ClusterError(InputError):
    """The cluster cannot be used. No spot is to blame."""


def is_dask(workers: object) -> bool:
    """Whether this is a `Client` or its executor, without importing Dask."""
    distributed: Any = sys.modules.get("distributed")
    return bool(distributed) and isinstance(
        workers, distributed.Client | distributed.cfexecutor.ClientExecutor
    )


class Cluster(Executor):
    def __init__(self, client: Any) -> None:
        self._executor = client.get_executor() if hasattr(client, "get_executor") else client
        self._client = self._executor._client  # noqa: SLF001 (Dask has no public way)
        self._name = (
            f"the Dask cluster at {getattr(self._client.scheduler, 'address', 'its address')}"
        )
        self.threads, self._looked = 0, 0.0
        self._look(_FIRST_WORKER_SECONDS)
        self._check_releases()

    def submit(self, task: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        """Sealed, since Dask would unpickle it on the scheduler too, which may build tables."""
        sealed = pickle.dumps(partial(task, *args, **kwargs))
        with self._explaining():
            future: Future[T] = self._executor.submit(run_task, release(), sealed, pure=False)
        return future

    def result_of(self, future: Future[T]) -> T:
        with self._explaining():
            return interrupts.result_of(future, partial(self._look, _RESTART_SECONDS))

    def _look(self, patience: float) -> None:
        """Now and then count the workers' threads, and wait a little if there are none."""
        start = time.monotonic()
        while not self.threads or time.monotonic() > self._looked + _LOOK_SECONDS:
            with self._explaining():
                if self._client.status != "running":
                    raise OSError(f"its client is {self._client.status}")
                workers = self._client.nthreads(callback_timeout=2 * _RESTART_SECONDS)
            self.threads, self._looked = sum(workers.values()), time.monotonic()
            if self.threads:
                return
            if self._looked > start + patience:
                raise ClusterError(
                    f"There are no workers in {self._name}: start some with "
                    f"`dask worker {self._client.scheduler.address}`."
                )
            time.sleep(0.1)

    def _check_releases(self) -> None:
        with self._explaining():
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
    def _explaining(self) -> Iterator[None]:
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


def run_task(wanted: str, sealed: bytes) -> Any:
    """Every task checks, since a worker may join at any time."""
    _check_release(wanted, release(), "A Dask worker")
    return pickle.loads(sealed)()


def _check_release(ours: str, theirs: str, who: str) -> None:
    if theirs != ours:
        raise ClusterError(f"{who} has version {theirs}, and this is {ours}. {_INSTALL}")


@contextmanager
def connect(address: str) -> Iterator[Any]:
    """A client of the scheduler at this address."""
    try:
        from distributed import Client
    except ImportError:
        raise ClusterError(
            'A scheduler needs Dask: pip install "poker-equity-simulator[cluster]"'
        ) from None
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
