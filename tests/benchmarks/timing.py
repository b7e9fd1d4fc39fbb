"""Timing two things in turn, so that the machine's noise falls on both."""

import time
from statistics import median

ROUNDS = 7


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def rate(work):
    """`work` returns how many things it did."""
    start = time.perf_counter()
    return work() / (time.perf_counter() - start)


def compare_rates(label, ours, theirs, target):
    _compare(
        label, lambda: rate(ours), lambda: rate(theirs), target, lambda r: f"{r / 1e6:.2f} M/s"
    )


def compare_times(label, ours, theirs, target, scale=1):
    """`theirs` does one part in `scale` of its work."""

    def show(speed):
        return f"{1000 / speed:.1f} ms"

    _compare(label, lambda: 1 / seconds(ours), lambda: 1 / seconds(theirs) / scale, target, show)


def _compare(label, ours, theirs, target, show):
    ours()  # compiles
    pairs = [(ours(), theirs()) for _ in range(ROUNDS)]
    ratios = sorted(mine / other for mine, other in pairs)
    mine, other = (show(median(side)) for side in zip(*pairs, strict=True))
    spread = f"({ratios[0]:.2f}-{ratios[-1]:.2f})"
    verdict = "" if median(ratios) >= target else "  MISSED"
    print(
        f"  {label:<46}{mine:>12} v {other:>11} {median(ratios):7.2f}x {spread:<16}"
        f"target {target:g}x{verdict}",
        flush=True,
    )


def report(label, value, limit, unit):
    verdict = "" if value <= limit else "  MISSED"
    print(f"  {label:<46}{value:>9.4g} {unit:<3} limit {limit:g} {unit}{verdict}", flush=True)
