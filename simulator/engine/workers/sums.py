"""Adding up blocks in an order that lets each task add its own, and send back little."""

import math
from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any, NamedTuple


class PartialSum(NamedTuple):
    blocks: int
    arrays: Sequence[Any]


def push(sums: list[PartialSum], new: PartialSum) -> None:
    """Add blocks in pairs, then pairs in pairs, and so on.

    The rounding is then the same wherever the blocks are cut into tasks by `aligned_size`.
    """
    while sums and sums[-1].blocks == new.blocks:
        new = _added(sums.pop(), new)
    sums.append(new)


def sums_of(work: Callable[[int], Sequence[Any]], blocks: range) -> list[PartialSum]:
    sums: list[PartialSum] = []
    for block in blocks:
        push(sums, PartialSum(1, work(block)))
    return sums


def total(sums: list[PartialSum]) -> Sequence[Any]:
    return reduce(_added, sums).arrays if sums else ()


def aligned_size(start: int, wanted: int) -> int:
    """The power of two nearest to `wanted` that divides `start`."""
    return math.gcd(start, 1 << round(math.log2(wanted)))


def _added(first: PartialSum, second: PartialSum) -> PartialSum:
    arrays = [a + b for a, b in zip(first.arrays, second.arrays, strict=True)]
    return PartialSum(first.blocks + second.blocks, arrays)
