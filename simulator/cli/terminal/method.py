"""The options that say how to count: exactly or by sampling, and on which workers."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from cyclopts import Group, Parameter

from simulator.cli.running import command_cleanup
from simulator.cli.terminal.options import METHOD, Number, Seed
from simulator.poker.errors import InputError

if TYPE_CHECKING:
    from simulator.engine.settings import Settings

_CLUSTER = Group("On a cluster", sort_key=90)


@Parameter(name="*", group=METHOD)
@dataclass(kw_only=True)
class MethodOptions:
    trials: Number = None
    """Sample exactly this many deals: 1e6, 1M, 1000000."""
    precision: Annotated[str | None, Parameter(metavar="ERROR")] = None
    """Sample until each standard error is at most this: 0.1%."""
    exact: bool = False
    """Count every deal. That is the default when it is quick."""
    seed: Seed = None
    workers: Number = None
    """Threads; by default, the usable cores."""
    device: Annotated[str, Parameter(metavar="NAME")] = "cpu"
    """cuda samples on an NVIDIA GPU: for one spot's equity, table and batch."""
    scheduler: Annotated[str | None, Parameter(group=_CLUSTER, metavar="ADDRESS")] = None
    """Run on this Dask cluster."""
    worker_wait: Annotated[str | None, Parameter(group=_CLUSTER, metavar="TIME")] = None
    """Wait this long for workers; by default, 10m."""

    def read(self, *, allows_gpu: bool = False) -> "Settings":
        from simulator.engine.settings import not_on_gpu, read_settings
        from simulator.engine.workers.cluster import Cluster, connect, read_wait

        if self.device == "cuda" and not allows_gpu:
            raise not_on_gpu("serve this study, only one spot's equity, table and batch")
        if self.device == "cuda" and self.scheduler is not None:
            raise not_on_gpu("work for a cluster")
        settings = read_settings(
            self.trials, self.precision, self.exact or None, self.seed, self.workers, self.device
        )
        wait = None if self.worker_wait is None else read_wait(self.worker_wait, "--worker-wait")
        if self.scheduler is None:
            if wait is not None:
                raise InputError("--worker-wait is for a cluster: add --scheduler ADDRESS.")
            return settings
        if self.workers is not None:
            raise InputError("--workers and --scheduler contradict each other: give only one.")
        client = command_cleanup.enter_context(connect(self.scheduler))
        return settings._replace(workers=Cluster(client, wait))
