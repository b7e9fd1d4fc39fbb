"""The entries of a range that is being read, in no more memory than their combos need."""

from array import array

from simulator.poker.errors import InputError
from simulator.poker.ranges.combo_sets import Bits, ComboSet, bytes_in, compact, union
from simulator.poker.ranges.text.weights import Entry, merge

_LOOSE_BYTES = 2**24
_MOST_BYTES = 200_000_000  # more than any sets take that share no combo


class Pile:
    """Entries stay apart while they are small, so that an error can name each by its text."""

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
                first = Entry(self._joined([entry.combos for entry in alike]), first.weight, source)
            elif isinstance(first.combos, int):
                first = first._replace(combos=compact(first.combos, self.size))
            self.entries.append(first)
        self._bytes = sum(bytes_in(entry.combos) for entry in self.entries)
        self._room = self._bytes + max(_LOOSE_BYTES, self._bytes // 4)
        if self._bytes > _MOST_BYTES:
            merge(self.entries, self.size)  # which names a combo that has two weights
            raise InputError("The range has too many terms that overlap: name each hand once.")

    def _joined(self, sets: list[ComboSet]) -> ComboSet:
        lists = [combos for combos in sets if not isinstance(combos, int)]
        if len(lists) == len(sets) and sum(map(len, lists)) < 2**15:
            return array("q", set().union(*lists))
        bits: Bits = union(sets, self.size)
        return compact(bits, self.size)


def entries_by_weight(entries: list[Entry]) -> dict[float | None, list[Entry]]:
    by_weight: dict[float | None, list[Entry]] = {}
    for entry in entries:
        by_weight.setdefault(entry.weight, []).append(entry)
    return by_weight
