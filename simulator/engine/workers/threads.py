"""Pools of threads. Python lets none start once its main thread has ended."""

import threading
from concurrent import futures
from contextlib import suppress

_POOLS: tuple[type, ...] = ()
with suppress(RuntimeError):  # the pool cannot even be imported while Python exits
    _POOLS = (futures.ThreadPoolExecutor,)


def is_thread_pool(workers: object) -> bool:
    return isinstance(workers, _POOLS)


def python_is_exiting() -> bool:
    """Whether the main thread has ended, or is closing the standard pools on its way out."""
    return getattr(threading, "_SHUTTING_DOWN", False) or not threading.main_thread().is_alive()
