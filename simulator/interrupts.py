"""Ctrl-C, at moments when it is safe.

Python raises `KeyboardInterrupt` between any two instructions. Inside `concurrent.futures` that can
leave a lock held, and the pool's threads then wait for it forever.
"""

import os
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

_interrupting = [signal.SIGINT]


@contextmanager
def tidy_termination() -> Iterator[None]:
    """SIGTERM and SIGHUP act as Ctrl-C does, so that files are left in order, and then kill."""
    received: list[int] = []

    def interrupt(number: int, _: FrameType | None) -> None:
        received.append(number)
        if len(received) == 1:  # a closing terminal sends two, and tidying must go on
            raise KeyboardInterrupt

    for number in signal.Signals:  # Windows has no SIGHUP, and nohup ignores it
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, interrupt)
            _interrupting.append(number)
    try:
        yield
    finally:
        while len(_interrupting) > 1:
            signal.signal(_interrupting.pop(), signal.SIG_DFL)
        if received:
            signal.raise_signal(received[0])
            os._exit(128 + received[0])  # a container's first process survives that


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold Ctrl-C back until the end of a short piece of code."""
    on_main = threading.current_thread() is threading.main_thread()
    handlers = {n: old for n in _interrupting if on_main and callable(old := signal.getsignal(n))}
    held: dict[int, FrameType | None] = {}
    for number in handlers:
        signal.signal(number, held.__setitem__)
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for sent, frame in held.items():
            handlers[signal.Signals(sent)](sent, frame)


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
