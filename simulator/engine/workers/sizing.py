"""How much work goes into a task for another process, and how many tasks wait for a cluster.

A task costs the client and the scheduler about as much time as a block costs a worker. So tasks of
n blocks can keep about n threads busy.
"""

import math

SMALLEST_TASK = 40  # blocks
_LARGEST_TASK = 4000  # about 25 s, for which a worker stays busy after Ctrl-C
_HEADROOM = 2
TASKS_PER_THREAD = 4
# An adaptive cluster asks for a thread for each 5 s of queued work. This is 20 s.
_QUEUED_BLOCKS_PER_THREAD = 3200
_FEWEST_QUEUED = 200
_MOST_QUEUED_BYTES = 1 << 29


def task_blocks(threads: int, job_blocks: int) -> int:
    """Enough for the threads, unless the job is too small to be worth them all.

    Sending b / n tasks and then waiting for the last takes b / n + n, which is least at n = √b.

    >>> task_blocks(2, 10**9), task_blocks(1000, 10**9), task_blocks(1000, 10**4)
    (40, 2000, 100)
    """
    return max(SMALLEST_TASK, min(_HEADROOM * threads, math.isqrt(job_blocks), _LARGEST_TASK))


def queued_tasks(threads: int, task_bytes: int) -> int:
    """Enough to keep the threads busy and to make an adaptive cluster grow, if memory allows.

    >>> queued_tasks(0, 500), queued_tasks(10, 500), queued_tasks(1000, 500)
    (200, 800, 4000)
    """
    to_grow = threads * _QUEUED_BLOCKS_PER_THREAD // max(SMALLEST_TASK, _HEADROOM * threads)
    wanted = max(_FEWEST_QUEUED, to_grow, TASKS_PER_THREAD * threads)
    return min(wanted, max(TASKS_PER_THREAD, _MOST_QUEUED_BYTES // max(task_bytes, 1)))
