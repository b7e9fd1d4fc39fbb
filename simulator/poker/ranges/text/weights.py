"""Weights as solvers write them, and the rule that a combo has only one."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from math import comb
from typing import NamedTuple

import numpy as np

from simulator.poker.errors import InputError, quote
from simulator.poker.masks import Masks, Weights
from simulator.poker.ranges.algebra import reweighted
from simulator.poker.ranges.combo_sets import (
    CHUNK,
    Bits,
    ComboSet,
    bytes_in,
    compact,
    holds,
    joined,
    masks_of,
    pack,
    places_in,
    places_of,
    union,
    write_combo,
)
from simulator.poker.ranges.text.tokens import NUMBER
from simulator.poker.ranges.two_card.writing import write_terms

_ROUNDED_ONE = Decimal("1.01")  # solvers add up rounded frequencies
_LONGEST = 60
_LOOSE_BYTES = 2**24
_MOST_BYTES = 200_000_000  # more than any sets take that share no combo
_MOST_SORTED_BYTES = 2**24  # longer lists take less memory as a table of every combo


class Entry(NamedTuple):
    combos: ComboSet
    weight: float | None  # None until one is given, which then means 1
    source: str

    @property
    def share(self) -> float:
        return 1.0 if self.weight is None else self.weight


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


def merge(entries: list[Entry], size: int) -> tuple[Masks, Weights]:
    """The rising combos that have weight. Entries may overlap if their weights agree."""
    by_weight = _merge_bits(entries, size)
    lists = [entry for entry in entries if not isinstance(entry.combos, int)]
    if not by_weight and sum(bytes_in(entry.combos) for entry in lists) <= _MOST_SORTED_BYTES:
        return _merge_lists(entries)
    weights = list(dict.fromkeys(entry.share for entry in entries))
    if len(weights) == 1:  # which halves the memory of a wide six-card range
        held = union([*by_weight.values(), *(entry.combos for entry in lists)], size)
        masks = masks_of(held if weights[0] else 0, size)
        return masks, np.broadcast_to(weights[0], len(masks))  # which takes no memory
    # Each combo's weight as a small number: its place in `table`, or 0 until it has one.
    table = np.array([0, *weights])
    numbers = {weight: number for number, weight in enumerate(weights, 1)}
    given = np.zeros(comb(52, size), np.min_scalar_type(len(weights)))
    for weight, bits in by_weight.items():
        for places in places_in(bits):
            given[places] = numbers[weight]
    for listed, shares in _batches(entries):
        places = places_of(listed, size)
        _refuse_any(listed[(given[places] > 0) & (table[given[places]] != shares)], entries)
        distinct, which = np.unique(shares, return_inverse=True)
        given[places] = np.array([numbers[weight] for weight in distinct.tolist()])[which]
        _refuse_any(listed[table[given[places]] != shares], entries)
    if 0 in numbers:
        given[given == numbers[0]] = 0
    return masks_of(pack(given > 0), size), table[given[given > 0]]


def _batches(entries: list[Entry]) -> Iterator[tuple[Masks, Weights]]:
    """The combos that are listed and their weights, some at a time."""
    batch, count = [], 0
    for entry in entries:
        if not isinstance(entry.combos, int):
            batch.append(entry)
            count += len(entry.combos)
        if batch and (count >= CHUNK or entry is entries[-1]):
            yield _listed(batch)
            batch, count = [], 0


def _listed(entries: list[Entry]) -> tuple[Masks, Weights]:
    lists = [(e.combos, e.share) for e in entries if not isinstance(e.combos, int)]
    weights = np.repeat([share for _, share in lists], [len(combos) for combos, _ in lists])
    return joined(combos for combos, _ in lists), weights


def _merge_bits(entries: list[Entry], size: int) -> dict[float, Bits]:
    by_weight: dict[float, Bits] = {}
    seen = 0
    for entry in entries:
        if isinstance(entry.combos, int):
            alike = by_weight.get(entry.share, 0)
            if clash := entry.combos & (seen ^ alike):
                _refuse_any(masks_of(clash, size), entries)
            by_weight[entry.share] = alike | entry.combos
            seen |= entry.combos
    return by_weight


def _merge_lists(entries: list[Entry]) -> tuple[Masks, Weights]:
    masks, weights = _listed(entries)
    order = np.argsort(masks)
    masks, weights = masks[order], weights[order]
    again = np.diff(masks, prepend=0) == 0
    _refuse_any(masks[again & (weights != np.roll(weights, 1))], entries)
    return reweighted(masks[~again], weights[~again])


def _refuse_any(clashes: Masks, entries: list[Entry]) -> None:
    """Name the best of the combos that have two weights."""
    if not len(clashes):
        return
    mask = int(clashes.max())
    first, *others = (entry for entry in entries if holds(entry.combos, mask))
    second = next(entry for entry in others if entry.share != first.share)
    name, advice = write_combo(mask), "take one out of the other, as in AA,KK!AA:0.5"
    if mask.bit_count() == 2:
        shared = write_terms(union([first.combos], 2) & union([second.combos], 2))
        name = shared[0] if len(shared) == 1 else name
        advice = f"take it out of one of them with !{name}"
    one, other = (f"{entry.share:.12g} by {quote(entry.source)}" for entry in (first, second))
    raise InputError(f"{name} is given two weights, {one} and {other}: name it once, or {advice}.")


class EntryList:
    """The entries of a range that is being read, in no more memory than their combos need.

    They stay apart while they are small, so that an error can name each by its text.
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self.entries: list[Entry] = []
        self._bytes, self._room = 0, _LOOSE_BYTES

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        self._bytes += bytes_in(entry.combos)
        if self._bytes > self._room:
            self._fold()

    def _fold(self) -> None:
        """Leave one entry for each weight."""
        by_weight = entries_by_weight(self.entries)
        self.entries = []
        while by_weight:
            first, *others = alike = by_weight.pop(next(iter(by_weight)))
            if others:
                source = f"{first.source.removesuffix(',...')},..."
                bits = union((entry.combos for entry in alike), self.size)
                first = Entry(bits, first.weight, source)
            if isinstance(first.combos, int):
                first = first._replace(combos=compact(first.combos, self.size))
            self.entries.append(first)
        self._bytes = sum(bytes_in(entry.combos) for entry in self.entries)
        self._room = self._bytes + max(_LOOSE_BYTES, self._bytes // 4)
        if self._bytes > _MOST_BYTES:
            merge(self.entries, self.size)  # which names a combo that has two weights
            raise InputError("The range has too many terms that overlap: name each hand once.")


def entries_by_weight(entries: list[Entry]) -> dict[float | None, list[Entry]]:
    by_weight: dict[float | None, list[Entry]] = {}
    for entry in entries:
        by_weight.setdefault(entry.weight, []).append(entry)
    return by_weight
