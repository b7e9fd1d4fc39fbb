"""A stream of spots: short ones go to the workers in bundles; long ones are spread over them."""

import pickle
from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import closing
from functools import partial
from typing import NamedTuple, TypeAlias

import numpy as np

from simulator.engine.exact.small_spots import Shape, SmallSpot, count_alike, small_spot
from simulator.engine.gpu import sample_together
from simulator.engine.joins import UndealableError
from simulator.engine.planning import Plan
from simulator.engine.settings import Progress, Settings, Workers, no_progress
from simulator.engine.tallies.groupings import Ungrouped
from simulator.engine.tallies.statistics import Counts, Tally, outcome_count
from simulator.engine.weights import has_combos, rescaled
from simulator.engine.workers.blocks import (
    BLOCK_SECONDS,
    Here,
    blocks_per_task,
    is_remote,
    run_tasks,
    tasks_in_flight,
)
from simulator.engine.workers.cluster import Cluster, ClusterError
from simulator.engine.workers.spreading import Spread
from simulator.kernels.loader import CompileError
from simulator.poker.errors import InputError
from simulator.poker.spot import Spot

STEPS = 100  # of progress for each spot, so that a long one can be followed

_LONGEST_ON_A_THREAD = 0.12  # seconds; a spot that has started cannot be cancelled
_PLAN_SECONDS, _SMALL_SPOT_SECONDS = 1e-4, 2e-5  # of Python for each, with the GIL held
_LONGEST_ON_A_CLUSTER = 3  # tasks' worth
_MOST_SPOTS_QUEUED = 100_000  # each is held in memory until it is answered


class Question(NamedTuple):
    spot: Spot
    settings: Settings  # without workers


Answer: TypeAlias = Tally | InputError
_Planned: TypeAlias = Plan | SmallSpot | InputError


def answer_each(
    questions: Iterable[Question | InputError], workers: Workers, progress: Progress
) -> Generator[Answer, None, None]:
    """The answers in order, with each refusal in its place. `progress` follows a long spot."""
    with closing(run_tasks(_tasks(map(_plan, questions), workers, progress), workers)) as bundles:
        for answers in bundles:
            yield from answers


def follow_answers(
    questions: Iterable[Question | InputError], count: int, workers: Workers, progress: Progress
) -> Generator[Answer, None, None]:
    """Like `answer_each`, with `progress` told about all `count` of them."""
    answered = reported = 0

    def report(done: int, total: int) -> None:
        nonlocal reported
        reported = max(reported, STEPS * answered + (STEPS - 1) * done // max(total, 1))
        progress(reported, STEPS * count)

    with closing(answer_each(questions, workers, report)) as answers:
        for answer in answers:
            yield answer
            answered += 1
            report(0, 1)


def count_parts(
    whole: Spot, parts: Sequence[Spot | None], settings: Settings, progress: Progress
) -> tuple[Counts, list[int]]:
    """Exact counts by (part, player, outcome) on the scale of the whole, and each part's deals.

    A part that is None, or whose cards the ranges cannot do without, has none.
    """
    counts = np.zeros((len(parts), len(whole.players), outcome_count(whole)))
    deals, exactly = [0] * len(parts), settings._replace(exact=True, workers=None)
    asked = {row: part for row, part in enumerate(parts) if part and has_combos(part)}
    questions = (Question(part, exactly) for part in asked.values())
    with closing(follow_answers(questions, len(asked), settings.workers, progress)) as answers:
        for (row, part), tally in zip(asked.items(), answers, strict=True):
            if not isinstance(tally, InputError):
                counts[row], deals[row] = rescaled(tally.counts[0], part, whole), tally.deals
            elif not isinstance(tally, UndealableError):
                raise tally
    return counts, deals


def _plan(question: Question | InputError) -> tuple[_Planned, float]:
    if isinstance(question, InputError):
        return question, 0.0
    spot, settings = question
    try:
        is_sampled = settings.exact is False
        plan = (not is_sampled and small_spot(spot)) or Plan(spot, Ungrouped(), settings)
        return plan, plan.seconds
    except CompileError:
        raise
    except InputError as error:
        return error, 0.0


def _tasks(
    plans: Iterable[tuple[_Planned, float]], workers: Workers, progress: Progress
) -> Iterator[Callable[[], list[Answer]]]:
    bundle: list[_Planned] = []
    seconds = python = job_seconds = 0.0
    for plan, own in plans:
        job_seconds += own  # so far: the length of a stream is not known
        job_blocks = round(job_seconds / BLOCK_SECONDS)
        enough = BLOCK_SECONDS * blocks_per_task(workers, job_blocks)
        is_long = own > _longest_whole(workers, enough)
        if bundle and (is_long or seconds + python >= enough or _is_crowded(bundle, workers)):
            yield _bundled(bundle, seconds < 2 * python, workers)
            bundle, seconds, python = [], 0.0, 0.0
        if not is_long:
            bundle.append(plan)
            seconds += own
            python += _SMALL_SPOT_SECONDS if isinstance(plan, SmallSpot) else _PLAN_SECONDS
        elif isinstance(workers, Cluster):
            share = workers.share(job_blocks)
            yield Spread(partial(_answer_all, [plan]), share, round(own / enough), progress)
        else:
            yield Here(_answer_all, [plan], workers, progress)
    if bundle:
        yield _bundled(bundle, seconds < 2 * python, workers)


def _longest_whole(workers: Workers, task_seconds: float) -> float:
    """The seconds of the longest spot that one worker is given whole."""
    if isinstance(workers, Cluster):
        return task_seconds * _LONGEST_ON_A_CLUSTER
    if isinstance(workers, Executor) and is_remote(workers):
        return task_seconds * tasks_in_flight(workers)  # a shorter spot could not fill the workers
    return _LONGEST_ON_A_THREAD


def _is_crowded(bundle: list[_Planned], workers: Workers) -> bool:
    return isinstance(workers, Cluster) and len(bundle) * workers.queue_length >= _MOST_SPOTS_QUEUED


def _bundled(plans: list[_Planned], is_light: bool, workers: Workers) -> Callable[[], list[Answer]]:
    if isinstance(workers, Cluster):  # pickled, plans wait in its long queue without their tables
        return partial(_answer_pickled, pickle.dumps(plans))
    # Threads would only fight for the GIL over spots that are mostly Python.
    stays = is_light and not is_remote(workers)
    return Here(_answer_all, plans) if stays else partial(_answer_all, plans)


def _answer_pickled(plans: bytes) -> list[Answer]:
    return _answer_all(pickle.loads(plans))


def _answer_all(
    plans: list[_Planned], workers: Workers = 1, progress: Progress = no_progress
) -> list[Answer]:
    alike = defaultdict[Shape, list[Spot]](list)
    for plan in plans:
        if isinstance(plan, SmallSpot):
            alike[plan.shape].append(plan.spot)
    tallies = {shape: iter(count_alike(shape, spots)) for shape, spots in alike.items()}
    done = sample_together([plan for plan in plans if isinstance(plan, Plan) and plan.is_on_gpu])
    return [
        next(tallies[plan.shape])
        if isinstance(plan, SmallSpot)
        else done.get(plan) or _run(plan, workers, progress)
        for plan in plans
    ]


def _run(plan: Plan | InputError, workers: Workers, progress: Progress) -> Answer:
    try:
        return plan.run(workers, progress) if isinstance(plan, Plan) else plan
    except (ClusterError, CompileError):
        raise
    except InputError as error:
        return error
