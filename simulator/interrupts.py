"""Ctrl-C, at moments when it is safe.

Python raises `KeyboardInterrupt` between any two instructions. Inside `concurrent.futures` that can
leave a lock held, and the pool's threads then wait for it forever.
"""

import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from types import FrameType
from typing import TypeVar

_POLL_SECONDS = 0.02
_WATCH_SECONDS = 0.2  # on other threads, which Ctrl-C never reaches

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
    on_main = threading.current_thread() is threading.main_thread()
    while True:
        with uninterrupted():
            if wait([future], _POLL_SECONDS if on_main else _WATCH_SECONDS).done:
                return future.result()
        watch()


def fulfil(future: Future[T], task: Callable[[], T]) -> None:
    """Give a future the outcome of its task, unless it was cancelled."""
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(task())
        except BaseException as error:
            future.set_exception(error)


def run_in_side_thread(task: Callable[[], T]) -> T:
    """Run a task where Ctrl-C cannot reach it. The wait for it still obeys Ctrl-C."""
    future: Future[T] = Future()
    thread = threading.Thread(target=fulfil, args=(future, task))
    if threading.current_thread() is threading.main_thread():
        with uninterrupted(), suppress(RuntimeError):  # Python 3.12 starts no thread while it exits
            thread.start()
    return task() if thread.ident is None else result_of(future)
