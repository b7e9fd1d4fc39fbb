"""Weights as solvers write them, and the rule that a combo has only one."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from simulator.poker.errors import InputError, quote
from simulator.poker.ranges.notation import Combos, Notation, unpack, write_combo
from simulator.poker.ranges.tokens import NUMBER

_ROUNDED_ONE = Decimal("1.01")  # solvers add up rounded frequencies
_LONGEST = 60


class Entry(NamedTuple):
    combos: Combos
    weight: float | None  # None until one is given, which then means 1
    source: str


def read_weight(amount: str, percent: bool = False) -> float:
    """A weight from 0 to 1. With `percent`, the amount is one even without its sign.

    >>> read_weight("0.37"), read_weight("37%"), read_weight("37", True), read_weight("1.005")
    (0.37, 0.37, 0.37, 1.0)
    """
    digits = amount.removesuffix("%").strip()
    if len(digits) > _LONGEST or not re.fullmatch(f"[-+]?{NUMBER}", digits):
        raise InputError("a weight is a number such as 0.5 or 50%.")
    return _weight(digits, percent or amount.endswith("%"))


@lru_cache(maxsize=1024)
def _weight(digits: str, percent: bool) -> float:
    number = Decimal(digits)
    weight = number / 100 if percent else number  # in decimal, so that 37% is exactly 0.37
    if weight < 0:
        raise InputError("a weight cannot be negative; write one from 0 to 1.")
    if weight > _ROUNDED_ONE:
        if percent or number > 100:
            raise InputError("a weight cannot be more than 100%; write one such as 0.5 or 50%.")
        raise InputError(f"a weight above 1 is ambiguous; write {number / 100} or {digits}%.")
    if weight and not float(weight):
        raise InputError("the weight is too small to hold; write 0 or a larger one.")
    return min(abs(float(weight)), 1.0)


def merge(entries: Iterable[Entry], notation: Notation) -> NDArray[np.float64]:
    """The weight of each of the game's combos. Entries may overlap if their weights agree."""
    entries = list(entries)
    by_weight: dict[float, Combos] = {}
    seen = 0
    for entry in entries:
        weight = 1.0 if entry.weight is None else entry.weight
        alike = by_weight.get(weight, 0)
        if clash := entry.combos & seen & ~alike:
            raise _two_weights(entries, entry, clash.bit_length() - 1, notation)
        by_weight[weight] = alike | entry.combos
        seen |= entry.combos
    weights = np.zeros(len(notation.masks))
    for weight, combos in by_weight.items():
        weights[unpack(combos, len(weights))] = weight
    return weights


def _two_weights(entries: list[Entry], second: Entry, index: int, notation: Notation) -> InputError:
    first = next(entry for entry in entries if entry.combos >> index & 1)
    shared = notation.write(first.combos & second.combos)
    name = shared[0] if len(shared) == 1 else write_combo(int(notation.masks[index]))
    one, other = (
        f"{1 if entry.weight is None else entry.weight:.12g} by {quote(entry.source)}"
        for entry in (first, second)
    )
    return InputError(
        f"{name} is given two weights, {one} and {other}: name it once, or take it out of one "
        f"of them with !{name}."
    )
