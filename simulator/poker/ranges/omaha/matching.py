"""The hands that have a different card for each card of a pattern.

In rising order, the hands with the same cards of their top rank are neighbours, and the rest of
them runs through every smaller hand of lower ranks. So a pattern's bits are those of smaller
patterns laid end to end, and no hand is ever looked at.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, product
from math import comb
from typing import NamedTuple, TypeAlias

from simulator.poker.ranges.combo_sets import Bits

ANY_RANK, ANY_SUIT = 2**13 - 1, 2**4 - 1


class Wanted(NamedTuple):
    """One card of a pattern."""

    ranks: int  # bit n allows rank n
    suits: int
    variable: str = ""  # cards with one variable share a rank, and with two they differ


Pattern: TypeAlias = tuple[Wanted, ...]  # sorted
_Known: TypeAlias = dict[tuple[Pattern, int, int], Bits]  # what `_below` has found


def matching(patterns: Iterable[Pattern], size: int) -> Bits:
    """The hands of `size` cards that match any of the patterns.

    >>> ace = Wanted(1 << 12, ANY_SUIT)
    >>> matching([(ace, ace)], 4).bit_count()
    6961
    """
    known: _Known = {}
    chosen, bits = set(patterns), 0
    for rank in range(13):
        bits |= _topped_by(rank, chosen, size, known) << comb(4 * rank, size)
    return bits


def _below(rank: int, pattern: Pattern, size: int, known: _Known) -> Bits:
    """The matches among hands of lower ranks."""
    if (bits := known.get((pattern, rank, size))) is None:
        if not pattern:
            bits = (1 << comb(4 * rank, size)) - 1
        elif all(wanted.ranks % (1 << rank) for wanted in pattern):
            top = _topped_by(rank - 1, [pattern], size, known)
            bits = top << comb(4 * (rank - 1), size) | _below(rank - 1, pattern, size, known)
        known[pattern, rank, size] = bits = bits or 0
    return bits


def _topped_by(rank: int, patterns: Iterable[Pattern], size: int, known: _Known) -> Bits:
    """The matches among hands whose highest rank is this."""
    rests: list[set[Pattern]] = [set() for _ in range(ANY_SUIT + 1)]
    for pattern in patterns:
        for taken, rest in _splits(pattern, rank):
            for suits in _supplying(taken, size - len(rest)):
                rests[suits].add(rest)
    bits = 0
    for suits in range(ANY_SUIT, 0, -1):
        if (left := size - suits.bit_count()) >= 0:
            block = 0
            for rest in rests[suits]:
                block |= _below(rank, rest, left, known)
            bits = bits << comb(4 * rank, left) | block
    return bits


def _splits(pattern: Pattern, rank: int) -> Iterator[tuple[tuple[int, ...], Pattern]]:
    """Each way to find some cards at this rank and the rest below: their suits, and the rest."""
    able = [place for place, wanted in enumerate(pattern) if wanted.ranks >> rank & 1]
    must = {place for place, wanted in enumerate(pattern) if not wanted.ranks % (1 << rank)}
    for count in range(len(must), min(len(able), 4) + 1):
        for places in filter(must.issubset, combinations(able, count)):
            rest = tuple(wanted for place, wanted in enumerate(pattern) if place not in places)
            bound = {pattern[place].variable for place in places} - {""}
            if len(bound) < 2 and not any(wanted.variable in bound for wanted in rest):
                yield tuple(pattern[place].suits for place in places), rest


@cache
def _supplying(taken: tuple[int, ...], most: int) -> list[int]:
    """The sets of at most `most` suits with a different one for each card taken."""
    choices = [[1 << suit for suit in range(4) if suits >> suit & 1] for suits in taken]
    least = {sum(choice) for choice in product(*choices) if len(set(choice)) == len(taken)}
    return [
        suits
        for suits in range(1, ANY_SUIT + 1)
        if suits.bit_count() <= most and any(suits & needed == needed for needed in least)
    ]
