"""Running work on threads or on a caller's executor, with results in order."""

import concurrent.futures
import math
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from contextlib import closing
from functools import partial, reduce
from itertools import chain
from typing import Any, NamedTuple, TypeAlias, TypeVar

from simulator.engine.settings import Progress, Workers
from simulator.engine.workers import sizing
from simulator.engine.workers.cluster import Cluster, ClusterError
from simulator.engine.workers.cores import usable_cores
from simulator.engine.workers.spreading import Spread
from simulator.engine.workers.threads import is_thread_pool, python_is_exiting
from simulator.interrupts import result_of, uninterrupted

BLOCK_SECONDS = 0.01  # long enough to hide Python's overhead, short enough to obey Ctrl-C

T = TypeVar("T")


class Here(partial[T]):
    """A task that is never sent to a worker: the caller runs it when its turn comes."""


Started: TypeAlias = Future[T] | Here[T] | Spread[T]


class PartialSum(NamedTuple):
    blocks: int
    arrays: Sequence[Any]

    def plus(self, other: "PartialSum") -> "PartialSum":
        arrays = [a + b for a, b in zip(self.arrays, other.arrays, strict=True)]
        return PartialSum(self.blocks + other.blocks, arrays)


def is_remote(workers: Workers) -> bool:
    return isinstance(workers, Executor) and not is_thread_pool(workers)


def blocks_per_task(workers: Workers, job_blocks: int = 0) -> int:
    """It changes as a cluster grows, so no result may depend on it."""
    if isinstance(workers, Cluster):
        return sizing.task_blocks(workers.threads, max(job_blocks, workers.job_blocks))
    return sizing.SMALLEST_TASK if is_remote(workers) else 1


def tasks_in_flight(workers: Executor) -> int:
    """Enough to keep every worker busy."""
    if isinstance(workers, Cluster):
        return workers.queue_length
    return sizing.TASKS_PER_THREAD * (getattr(workers, "_max_workers", 0) or usable_cores())


def cut(blocks: range, size_at: Callable[[int], int]) -> Iterator[range]:
    """The blocks of each task in turn. `size_at` is told how many blocks came before."""
    start = 0
    while part := blocks[start : start + size_at(start)]:
        yield part
        start += len(part)


def run_tasks(tasks: Iterable[Callable[[], T]], workers: Workers) -> Generator[T, None, None]:
    """Yield each task's result. Closing the generator cancels what has not started."""
    if isinstance(workers, Executor):
        yield from _submit(iter(tasks), workers)
    elif (threads := workers or usable_cores()) == 1 or python_is_exiting():
        yield from (task() for task in tasks)
    else:
        # A pool per call leaves no thread behind to be lost in a fork.
        with concurrent.futures.ThreadPoolExecutor(threads) as pool:
            yield from _submit(iter(tasks), pool, is_own_pool=True)


def run_blocks(
    work: Callable[[int], T], blocks: range, workers: Workers
) -> Generator[T, None, None]:
    """Yield `work(block)` for each block, as `run_tasks` does."""
    size = sizing.SMALLEST_TASK if is_remote(workers) else 1  # fixed: every result comes back
    return _run_parts(partial(_each, work), blocks, lambda _: size, workers)


def fill_rows(
    found: Any,
    blocks: Sequence[Any],
    task_for: Callable[[Any], Callable[[], Any]],
    workers: Workers,
    progress: Progress,
) -> None:
    """Each block is some rows' numbers, and its task gives those rows of the array `found`."""
    with closing(run_tasks(map(task_for, blocks), workers if len(blocks) > 1 else 1)) as parts:
        for done, (rows, part) in enumerate(zip(blocks, parts, strict=True), 1):
            found[rows] = part
            progress(done, len(blocks))


def run_sums(
    work: Callable[[int], Sequence[Any]], blocks: range, workers: Workers
) -> Generator[PartialSum, None, None]:
    """Yield the sums of the arrays that runs of blocks give, in order."""

    def size_at(start: int) -> int:
        """The power of two that is nearest to the wanted size and divides `start`."""
        return math.gcd(start, 1 << round(math.log2(blocks_per_task(workers, len(blocks)))))

    return _run_parts(partial(_sums_of, work), blocks, size_at, workers)


def _run_parts(
    work: Callable[[range], list[T]], blocks: range, size_at: Callable[[int], int], workers: Workers
) -> Generator[T, None, None]:
    alone = len(blocks) < 2 and not isinstance(workers, Executor)
    tasks = (partial(work, part) for part in cut(blocks, size_at))
    with closing(run_tasks(tasks, 1 if alone else workers)) as results:
        yield from chain.from_iterable(results)


def sum_blocks(
    work: Callable[[int], Sequence[Any]], blocks: int, workers: Workers, progress: Progress
) -> Sequence[Any]:
    """Add up the arrays that each block gives. The order is fixed, and so is any rounding."""
    so_far: list[PartialSum] = []
    with closing(run_sums(work, range(blocks), workers)) as results:
        for part in results:
            _push(so_far, part)
            progress(sum(each.blocks for each in so_far), blocks)
    return reduce(PartialSum.plus, so_far).arrays if so_far else ()


def _push(sums: list[PartialSum], new: PartialSum) -> None:
    """Add blocks in pairs, then pairs in pairs, and so on.

    The rounding is then the same wherever `run_sums` cuts the blocks into tasks.
    """
    while sums and sums[-1].blocks == new.blocks:
        new = sums.pop().plus(new)
    sums.append(new)


def _sums_of(work: Callable[[int], Sequence[Any]], blocks: range) -> list[PartialSum]:
    sums: list[PartialSum] = []
    for block in blocks:
        _push(sums, PartialSum(1, work(block)))
    return sums


def _each(work: Callable[[int], T], blocks: range) -> list[T]:
    return [work(block) for block in blocks]


def _start(task: Callable[[], T], executor: Executor, is_own_pool: bool) -> Started[T]:
    if isinstance(task, Spread):
        task.start()
    if isinstance(task, Here | Spread):
        return task
    try:
        return executor.submit(task)
    except RuntimeError:  # no thread can start
        if not is_own_pool:
            raise
        executor.shutdown()  # it may have queued the task, which must not run twice at once
        return Here(task)


def _places(task: object) -> int:
    return task.places if isinstance(task, Spread) else 1


def _submit(
    tasks: Iterator[Callable[[], T]], executor: Executor, *, is_own_pool: bool = False
) -> Generator[T, None, None]:
    """Python closes the caller's executor as it exits. The calling thread does what is left."""
    unanswered: deque[Callable[[], T]] = deque()
    pending: deque[Started[T]] = deque()
    wait = executor.result_of if isinstance(executor, Cluster) else result_of
    taken = 0  # places in the queue

    def oldest_is_due() -> bool:
        full = taken >= tasks_in_flight(executor)
        if full or not isinstance(executor, Cluster):
            return full
        with uninterrupted():  # a cluster's queue is too long to hold results back until it fills
            return not isinstance(pending[0], Here) and pending[0].done()

    def take_oldest() -> T:
        nonlocal taken
        oldest = pending[0]
        if isinstance(oldest, Future):
            result = wait(oldest)
        else:
            result = oldest.result() if isinstance(oldest, Spread) else oldest()
        pending.popleft()
        taken -= _places(unanswered.popleft())
        return result

    try:
        for task in tasks:
            unanswered.append(task)
            with uninterrupted():
                pending.append(_start(task, executor, is_own_pool))
            taken += _places(task)
            while pending and oldest_is_due():
                yield take_oldest()
        while pending:
            yield take_oldest()
    except (RuntimeError, ClusterError):
        if is_own_pool or not python_is_exiting():
            raise
    finally:
        _cancel(pending, executor)
    for task in chain(unanswered, tasks):
        yield task.at_home() if isinstance(task, Spread) else task()


def _cancel(pending: Sequence[Started[T]], executor: Executor) -> None:
    futures = [each for each in pending if isinstance(each, Future)]
    spreads = [each for each in pending if isinstance(each, Spread)]
    with uninterrupted():
        for spread in spreads:
            spread.cancel()
        if isinstance(executor, Cluster):
            executor.withdraw(futures)
        else:
            for future in futures:
                future.cancel()
    for spread in spreads:
        spread.join()
