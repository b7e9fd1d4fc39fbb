"""Running blocks of work on threads, processes or a Dask cluster."""
