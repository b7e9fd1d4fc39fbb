"""Plain Python on several cores, with no fork. A process ends when its parent's pipe closes."""

import pickle
import sys
from collections.abc import Callable, Generator, Iterable
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import Any

from simulator.engine.workers.blocks import Here, T, run_tasks

_SERVE = """import gc, pickle, sys
gc.set_threshold(100_000)
sys.path, answers, sys.stdout = sys.argv[1:], sys.stdout.buffer, sys.stderr
while True:
    pickle.dump(pickle.load(sys.stdin.buffer)(), answers)
    answers.flush()"""


def run_in_processes(tasks: Iterable[Callable[[], T]], count: int) -> Generator[T, None, None]:
    """As `run_tasks`. The caller runs whatever no process can, and so meets any error itself."""
    idle: list[Popen[bytes]] = []
    command = [sys.executable, "-P", "-c", _SERVE, *map(str, sys.path)]
    is_python = Path(sys.executable or "").name.lower().startswith("python")  # or a host program
    with ExitStack() as stack:
        with suppress(OSError):
            while is_python and count > 1 and len(idle) < count:
                idle.append(Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL))
                stack.callback(idle[-1].communicate)
                stack.callback(idle[-1].kill)
        sent = (partial(_send, task, idle) for task in tasks) if idle else tasks
        for result in stack.enter_context(closing(run_tasks(sent, len(idle) or 1))):
            yield result() if isinstance(result, Here) else result


def _send(task: Callable[[], Any], idle: list[Any]) -> Any:
    process = idle.pop()  # there is one for each thread
    try:
        process.stdin.write(pickle.dumps(task))  # at once, since each write waits for the GIL
        process.stdin.flush()
        return pickle.load(process.stdout)
    except Exception:
        process.kill()  # its answers may be out of step
        return Here(task)
    finally:
        idle.append(process)
