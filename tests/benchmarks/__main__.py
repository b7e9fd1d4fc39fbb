import argparse
import platform
from importlib import import_module

from simulator.engine.workers.cores import usable_cores

GROUPS = [
    "sampling",
    "ranking",
    "exact",
    "arrays",
    "solvers",
    "tables",
    "shoves",
    "deals",
    "games",
    "ranges",
    "range_files",
    "batches",
    "large_inputs",
    "histories",
    "cluster",
    "gpu",
    "play",
    "explorer",
    "processes",
]


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks")
    parser.add_argument("groups", nargs="*", help=f"any of {', '.join(GROUPS)}; all by default")
    groups = parser.parse_args().groups or GROUPS
    if unknown := set(groups) - set(GROUPS):
        parser.error(f"no such group: {', '.join(unknown)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {usable_cores()} cores")
    for group in groups:
        print(f"\n{group}")
        import_module(f"{__package__}.{group}").run()


if __name__ == "__main__":
    main()
