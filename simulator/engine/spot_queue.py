"""A stream of spots: short ones go to the workers in bundles; long ones are spread over them."""

from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import closing
from functools import partial
from typing import NamedTuple, TypeAlias

from simulator.engine.planning import Plan
from simulator.engine.settings import Progress, Settings, Workers
from simulator.engine.tallies.groupings import Ungrouped
from simulator.engine.tallies.tally import Tally
from simulator.engine.workers.blocks import (
    BLOCK_SECONDS,
    Here,
    blocks_per_task,
    is_remote,
    run_tasks,
    tasks_in_flight,
)
from simulator.engine.workers.cluster import ClusterError
from simulator.kernels.loader import CompileError
from simulator.poker.errors import InputError
from simulator.poker.spot import Spot

_LONGEST_ON_A_THREAD = 0.12  # seconds; a spot that has started cannot be cancelled
_PYTHON_SECONDS = 1e-4  # for each spot, with the GIL held


class Question(NamedTuple):
    spot: Spot
    settings: Settings  # without workers


Answer: TypeAlias = Tally | InputError
_Planned: TypeAlias = Plan | InputError


def answer_each(
    questions: Iterable[Question | InputError], workers: Workers, progress: Progress
) -> Generator[Answer, None, None]:
    """The answers in order, with each refusal in its place. `progress` follows a long spot."""
    with closing(run_tasks(_tasks(map(_plan, questions), workers, progress), workers)) as bundles:
        for answers in bundles:
            yield from answers


def _plan(question: Question | InputError) -> tuple[_Planned, float]:
    if isinstance(question, InputError):
        return question, 0.0
    try:
        plan = Plan(question.spot, Ungrouped(), question.settings)
        return plan, plan.seconds
    except CompileError:
        raise
    except InputError as error:
        return error, 0.0


def _tasks(
    plans: Iterable[tuple[_Planned, float]], workers: Workers, progress: Progress
) -> Iterator[Callable[[], list[Answer]]]:
    enough, longest = BLOCK_SECONDS * blocks_per_task(workers), _LONGEST_ON_A_THREAD
    if isinstance(workers, Executor) and is_remote(workers):
        longest = enough * tasks_in_flight(workers)  # a shorter spot could not fill the workers
    bundle: list[_Planned] = []
    seconds = 0.0
    for plan, own in plans:
        if bundle and (own > longest or seconds + _PYTHON_SECONDS * len(bundle) >= enough):
            yield _bundled(bundle, seconds, workers)
            bundle, seconds = [], 0.0
        if own > longest:
            yield Here(_answer_all, [plan], workers, progress)
        else:
            bundle.append(plan)
            seconds += own
    if bundle:
        yield _bundled(bundle, seconds, workers)


def _bundled(plans: list[_Planned], seconds: float, workers: Workers) -> Callable[[], list[Answer]]:
    """Threads would only fight for the GIL over spots that are mostly Python."""
    light = seconds < 2 * _PYTHON_SECONDS * len(plans) and not is_remote(workers)
    return Here(_answer_all, plans) if light else partial(_answer_all, plans)


def _answer_all(
    plans: list[_Planned], workers: Workers = 1, progress: Progress = lambda done, total: None
) -> list[Answer]:
    answers: list[Answer] = []
    for plan in plans:
        try:
            answers.append(plan.run(workers, progress) if isinstance(plan, Plan) else plan)
        except (ClusterError, CompileError):
            raise
        except InputError as error:
            answers.append(error)
    return answers
