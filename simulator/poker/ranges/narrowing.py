"""A library's entries as ranges."""

from simulator.poker.ranges.range import Range, as_range
from simulator.poker.ranges.sources import TextReader


class Context(TextReader):
    def entry(self, name: str) -> Range:
        return as_range(super().entry(name))
