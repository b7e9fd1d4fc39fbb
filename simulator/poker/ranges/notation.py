"""What the reader and the writer of ranges need to know about a game's hands."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from simulator.poker.cards import write_cards

# A set of combos: bit n stands for the game's nth combo, so `|`, `&` and `~` are set operations.
Combos: TypeAlias = int


class Term(NamedTuple):
    combos: Combos
    note: str = ""  # how it was read, where tools differ


class Notation(NamedTuple):
    """A game's names for sets of combos. The readers raise an `InputError` of advice alone."""

    masks: NDArray[np.int64]  # every combo in rising order; bit n of a mask is card n
    read: Callable[[str], Term]
    read_filter: Callable[[str], Term]  # a term after `:` or `!`
    read_monker: Callable[[str], Term]
    write: Callable[[Combos], list[str]]


def pack(chosen: NDArray[np.bool_]) -> Combos:
    return int.from_bytes(np.packbits(chosen, bitorder="little").tobytes(), "little")


def unpack(combos: Combos, count: int) -> NDArray[np.bool_]:
    packed = np.frombuffer(combos.to_bytes(-(-count // 8), "little"), np.uint8)
    return np.unpackbits(packed, count=count, bitorder="little").view(np.bool_)


def write_combo(mask: int) -> str:
    """
    >>> write_combo(1 << 51 | 1 << 47)
    'AsKs'
    """
    cards = []
    while mask:
        cards.append(mask.bit_length() - 1)
        mask ^= 1 << cards[-1]
    return write_cards(cards)
