"""Ctrl-C, at moments when it is safe.

Python raises `KeyboardInterrupt` between any two instructions. Inside `concurrent.futures` that can
leave a lock held, and the pool's threads then wait for it forever.
"""

import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from types import FrameType
from typing import TypeVar

_PATIENCE_SECONDS = 0.02

T = TypeVar("T")


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold Ctrl-C back until the end of a short piece of code."""
    handler = signal.getsignal(signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or not callable(handler):
        yield
        return
    held: list[FrameType | None] = []
    signal.signal(signal.SIGINT, lambda _, frame: held.append(frame))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if held:
            handler(signal.SIGINT, held[0])


def result_of(future: Future[T], watch: Callable[[], None] = lambda: None) -> T:
    """Wait for a future, and obey Ctrl-C meanwhile. `watch` may end the wait by raising."""
    while True:
        with uninterrupted():
            if wait([future], _PATIENCE_SECONDS).done:
                return future.result()
        watch()
