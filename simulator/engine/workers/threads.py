"""A pool of threads that still works once the main thread has ended.

From then on, `ThreadPoolExecutor` takes no tasks.
"""

import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future
from contextlib import suppress
from functools import partial
from importlib import import_module
from queue import SimpleQueue
from typing import Any, TypeVar

from simulator.interrupts import fulfil

T = TypeVar("T")


class Threads(Executor):
    def __init__(self, threads: int) -> None:
        self.threads = threads
        self._started: list[threading.Thread] = []
        self._tasks: SimpleQueue[Callable[[], None] | None] = SimpleQueue()

    def submit(self, task: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        if len(self._started) < self.threads:
            with suppress(RuntimeError):  # Python 3.12 starts no thread while it exits
                thread = threading.Thread(target=self._work, daemon=True)
                thread.start()
                self._started.append(thread)
        future: Future[T] = Future()
        run = partial(fulfil, future, partial(task, *args, **kwargs))
        if self._started:
            self._tasks.put(run)
        else:
            run()
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        for _ in self._started:
            self._tasks.put(None)
        for thread in self._started if wait else ():
            thread.join()

    def _work(self) -> None:
        while run := self._tasks.get():
            run()


def _import_standard_pool() -> Any:
    """pandas imports it too, and would fail if Python were exiting by then."""
    try:
        return import_module("concurrent.futures.thread").ThreadPoolExecutor
    except RuntimeError:  # too late to register its exit handler, so it goes without
        from unittest.mock import patch

        with patch("threading._register_atexit"):
            return import_module("concurrent.futures.thread").ThreadPoolExecutor


_STANDARD_POOL = _import_standard_pool()


def is_thread_pool(workers: object) -> bool:
    return isinstance(workers, Threads | _STANDARD_POOL)


def python_is_exiting() -> bool:
    """Whether the main thread has ended, or is closing the standard pools on its way out."""
    return getattr(threading, "_SHUTTING_DOWN", False) or not threading.main_thread().is_alive()
