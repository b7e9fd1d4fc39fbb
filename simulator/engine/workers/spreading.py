"""Long spots that share a cluster, since one alone may have too few tasks to fill it."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Generic, TypeVar

from simulator.engine.settings import Progress, Workers
from simulator.engine.workers.cluster import Cluster
from simulator.interrupts import fulfil, result_of

_MOST_AT_ONCE = 256
_STOPPING_SECONDS = 0.3

T = TypeVar("T")


class Spread(Generic[T]):
    """A task that sends tasks of its own to the cluster, from a thread of this process."""

    def __init__(
        self, work: Callable[[Workers, Progress], T], share: Cluster, tasks: int, progress: Progress
    ) -> None:
        self._work, self._share, self._progress = work, share, progress
        #: How many places it takes in the cluster's queue.
        self.places = max(min(tasks, share.queue_length), -(-share.queue_length // _MOST_AT_ONCE))
        self._future: Future[T] = Future()
        self._thread = threading.Thread(target=fulfil, args=(self._future, self))
        self._reached = self._reported = (0, 1)

    def __call__(self) -> T:
        return self._work(self._share, self._note)

    def at_home(self) -> T:
        """Do the work on this computer instead."""
        return self._work(None, self._progress)

    def start(self) -> None:
        with suppress(RuntimeError):  # Python 3.12 starts no thread while it exits
            self._thread.start()

    def done(self) -> bool:
        return self._future.done()

    def result(self) -> T:
        """Progress is reported only from here, on the caller's thread."""
        return self() if self._thread.ident is None else result_of(self._future, self._report)

    def cancel(self) -> None:
        self._share.stop()

    def join(self) -> None:
        """Give it a moment to withdraw its tasks."""
        if self._thread.is_alive():
            self._thread.join(_STOPPING_SECONDS)

    def _note(self, done: int, total: int) -> None:
        self._share.check_wanted()
        self._reached = done, total

    def _report(self) -> None:
        if self._reached != self._reported:
            self._reported = self._reached
            self._progress(*self._reported)
