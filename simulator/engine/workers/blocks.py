"""Running work on threads or on a caller's executor, with results in order."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Executor, Future
from contextlib import closing
from functools import partial
from typing import Any, TypeVar

from simulator.engine.settings import Progress, Workers
from simulator.engine.workers.cluster import Cluster
from simulator.engine.workers.cores import usable_cores
from simulator.engine.workers.threads import Threads, is_thread_pool, python_is_exiting
from simulator.interrupts import result_of, uninterrupted

BLOCK_SECONDS = 0.01  # long enough to hide Python's overhead, short enough to obey Ctrl-C
_BLOCKS_PER_REMOTE_TASK = 40  # a task for another process costs milliseconds to send
_TASKS_PER_WORKER = 4

T = TypeVar("T")


class Here(partial[T]):
    """A task that is never sent to a worker: the caller runs it when its turn comes."""


def is_remote(workers: Workers) -> bool:
    return isinstance(workers, Executor) and not is_thread_pool(workers)


def blocks_per_task(workers: Workers) -> int:
    return _BLOCKS_PER_REMOTE_TASK if is_remote(workers) else 1


def tasks_in_flight(workers: Executor) -> int:
    """Enough to keep every worker busy."""
    threads = workers.threads if isinstance(workers, Cluster | Threads) else None
    return _TASKS_PER_WORKER * (threads or getattr(workers, "_max_workers", 0) or usable_cores())


def run_tasks(tasks: Iterable[Callable[[], T]], workers: Workers) -> Generator[T, None, None]:
    """Yield each task's result. Closing the generator cancels what has not started."""
    if isinstance(workers, Executor):
        yield from _submit(tasks, workers)
    elif (threads := workers or usable_cores()) == 1:
        yield from (task() for task in tasks)
    else:
        # A pool per call leaves no thread behind to be lost in a fork.
        with Threads(threads) as pool:
            yield from _submit(tasks, pool)


def run_blocks(
    work: Callable[[int], T], blocks: range, workers: Workers
) -> Generator[T, None, None]:
    """Yield `work(block)` for each block, as `run_tasks` does."""
    if len(blocks) < 2 and not isinstance(workers, Executor):
        yield from map(work, blocks)
        return
    size = blocks_per_task(workers)
    tasks = (partial(_each, work, blocks[n : n + size]) for n in range(0, len(blocks), size))
    with closing(run_tasks(tasks, workers)) as results:
        for part in results:
            yield from part


def sum_blocks(
    work: Callable[[int], Sequence[Any]], blocks: int, workers: Workers, progress: Progress
) -> Sequence[Any]:
    """Add up the arrays that each block gives. The order is fixed, and so is any rounding."""
    totals: Sequence[Any] = ()
    with closing(run_blocks(work, range(blocks), workers)) as results:
        for done, parts in enumerate(results, 1):
            totals = [a + b for a, b in zip(totals, parts, strict=True)] if totals else parts
            progress(done, blocks)
    return totals


def _each(work: Callable[[int], T], blocks: range) -> list[T]:
    return [work(block) for block in blocks]


def _start(task: Callable[[], T], executor: Executor) -> Future[T] | Here[T]:
    try:
        return task if isinstance(task, Here) else executor.submit(task)
    except RuntimeError:
        if python_is_exiting():  # which closes the caller's pool
            return Here(task)
        raise


def _submit(tasks: Iterable[Callable[[], T]], executor: Executor) -> Generator[T, None, None]:
    pending: deque[Future[T] | Here[T]] = deque()
    wait = executor.result_of if isinstance(executor, Cluster) else result_of

    def take_oldest() -> T:
        result = pending[0]() if isinstance(pending[0], Here) else wait(pending[0])
        pending.popleft()
        return result

    try:
        for task in tasks:
            with uninterrupted():
                pending.append(_start(task, executor))
            while len(pending) >= tasks_in_flight(executor):
                yield take_oldest()
        while pending:
            yield take_oldest()
    finally:
        with uninterrupted():
            for waiting in pending:
                if isinstance(waiting, Future):
                    waiting.cancel()
