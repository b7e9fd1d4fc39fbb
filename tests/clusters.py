"""A real Dask cluster on this computer alone."""

from contextlib import contextmanager


@contextmanager
def local_cluster(workers):
    """Gives a client of so many single-thread worker processes."""
    from distributed import Client, LocalCluster

    private = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "silence_logs": 50}
    with (
        LocalCluster(n_workers=workers, threads_per_worker=1, **private) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client
