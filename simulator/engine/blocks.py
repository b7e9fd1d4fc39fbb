"""Running blocks of work on threads or on a caller's executor, with results in order."""

from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import closing
from typing import Any, TypeVar

from simulator.engine.cores import usable_cores
from simulator.engine.settings import Progress, Workers
from simulator.interrupts import result_of, uninterrupted

BLOCK_SECONDS = 0.01  # long enough to hide Python's overhead, short enough to obey Ctrl-C
_BLOCKS_PER_REMOTE_TASK = 32  # a task for another process costs milliseconds to send
_TASKS_PER_WORKER = 4

T = TypeVar("T")


def run_blocks(
    work: Callable[[int], T], blocks: range, workers: Workers
) -> Generator[T, None, None]:
    """Yield `work(block)` for each block. Closing the generator cancels what has not started."""
    if isinstance(workers, Executor):
        local = isinstance(workers, ThreadPoolExecutor)
        width = getattr(workers, "_max_workers", None) or usable_cores()
        yield from _submit(work, blocks, workers, width, 1 if local else _BLOCKS_PER_REMOTE_TASK)
    elif len(blocks) < 2 or (threads := min(workers or usable_cores(), len(blocks))) == 1:
        yield from map(work, blocks)
    else:
        # A pool per call leaves no thread behind to be lost in a fork.
        with ThreadPoolExecutor(threads) as pool:
            yield from _submit(work, blocks, pool, threads, 1)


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


def _submit(
    work: Callable[[int], T], blocks: range, executor: Executor, width: int, per_task: int
) -> Generator[T, None, None]:
    pending: deque[Future[list[T]]] = deque()
    try:
        for first in range(0, len(blocks), per_task):
            with uninterrupted():
                pending.append(executor.submit(run_task, work, blocks[first : first + per_task]))
            if len(pending) >= _TASKS_PER_WORKER * width:
                yield from result_of(pending[0])
                pending.popleft()
        while pending:
            yield from result_of(pending[0])
            pending.popleft()
    finally:
        with uninterrupted():
            for future in pending:
                future.cancel()


def run_task(work: Callable[[int], T], blocks: Sequence[int]) -> list[T]:
    return [work(block) for block in blocks]
