"""How a question is to be answered: the method, the seed and where it runs, checked once."""

from collections.abc import Callable
from concurrent.futures import Executor
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from simulator.engine.workers.cluster import Cluster, ClusterError, is_dask
from simulator.engine.workers.threads import python_is_exiting
from simulator.poker.errors import InputError, option, quote
from simulator.poker.numbers import Seed as Seed
from simulator.poker.numbers import read_seed, real_number, whole_number

if TYPE_CHECKING:
    from distributed import Client

DEFAULT_TRIALS = 10**6
MAX_TRIALS = 10**12
MIN_PRECISION = 1e-6  # takes at most 2.5e11 trials
MAX_WORKERS = 1024

Workers: TypeAlias = "int | Executor | Client | None"
#: Told how much of the work is done, and how much there is in all.
Progress: TypeAlias = Callable[[int, int], object]


class Settings(NamedTuple):
    trials: int | None
    precision: float | None
    exact: bool | None  # None leaves the choice to the engine
    seed: int
    workers: Workers
    device: str = "cpu"  # where samples are dealt


def read_settings(
    trials: object = None,
    precision: object = None,
    exact: object = None,
    seed: object = None,
    workers: object = None,
    device: object = "cpu",
) -> Settings:
    if exact not in (None, True, False):
        raise InputError(f"exact must be True, False or None, not {quote(exact)}.")
    if trials is not None and precision is not None:
        raise InputError("trials and precision contradict each other: give only one.")
    sampled = trials is not None or precision is not None
    if exact and sampled:
        other = "precision" if trials is None else "trials"
        raise InputError(
            f"exact and {other} contradict each other: an exact answer is not sampled."
        )
    if sampled:
        exact = False
    return Settings(
        None if trials is None else whole_number(trials, "trials", 1, MAX_TRIALS),
        None if precision is None else _read_precision(precision),
        None if exact is None else bool(exact),
        read_seed(seed),
        read_workers(workers),
        "cpu" if device == "cpu" else _read_gpu(device, exact, workers),
    )


def _read_gpu(device: object, exact: object, workers: object) -> str:
    from simulator.engine.workers.cuda_driver import open_gpu

    if device != "cuda":
        raise InputError(f"device must be cpu or cuda, not {quote(device)}.")
    if exact:
        raise not_on_gpu("count every deal, as exact asks")
    if isinstance(workers, Executor) or is_dask(workers):
        raise not_on_gpu("work for a cluster or an executor")
    open_gpu()
    return "cuda"


def not_on_gpu(work: str) -> InputError:
    return InputError(f"The GPU does not {work}: leave out {option('device', 'cuda')}.")


def read_workers(workers: object) -> Workers:
    if is_dask(workers):
        try:
            return Cluster(workers)
        except (RuntimeError, ClusterError):
            if not python_is_exiting():  # which closes clients, and leaves threads to do the work
                raise
            return None
    if workers is None or isinstance(workers, Executor):
        return workers
    return whole_number(workers, "workers", 1, MAX_WORKERS)


def _read_precision(value: object) -> float:
    precision = real_number(value, "precision", percent=True)
    if not MIN_PRECISION <= precision <= 0.5:
        raise InputError(
            f"precision is a standard error from {MIN_PRECISION:f} to 0.5, such as 0.001 or 0.1%, "
            f"not {quote(value)}."
        )
    return precision


def no_progress(done: int, total: int) -> None:
    """The `Progress` of work that nobody watches."""
