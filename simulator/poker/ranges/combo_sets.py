"""Sets of combos of any size. A combo is a mask, whose bit n stands for card n."""

from array import array
from collections.abc import Iterable, Iterator
from functools import cache
from math import comb
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from simulator.poker.cards import write_cards
from simulator.poker.masks import Masks, cards_in

# Bit n stands for the nth combo in rising order, so `|`, `&` and `~` are set operations.
Bits: TypeAlias = int
# Of six cards those bits take 2.5 MB, so a few combos are listed instead.
ComboSet: TypeAlias = "Bits | array[int]"

_LARGEST_LISTED = 5  # cards; a list of every six-card combo would take 163 MB
_SMALL_BITS = 2**15
CHUNK = 2**16


@cache
def every_combo(size: int) -> Masks:
    """In rising order, so the combos of the lowest n cards come first."""
    masks = np.zeros(1, np.int64)
    if size:
        rest = every_combo(size - 1)
        masks = np.concatenate([rest[: comb(top, size - 1)] | 1 << top for top in range(52)])
    masks.flags.writeable = False
    return masks


def chunks(count: int) -> Iterator[slice]:
    """Parts of a long range that are small enough to work on at once."""
    return (slice(start, start + CHUNK) for start in range(0, count, CHUNK))


def pack(chosen: NDArray[np.bool_]) -> Bits:
    return int.from_bytes(np.packbits(chosen, bitorder="little").tobytes(), "little")


def unpack(bits: Bits, size: int) -> NDArray[np.bool_]:
    count = comb(52, size)
    packed = np.frombuffer(bits.to_bytes(-(-count // 8), "little"), np.uint8)
    return np.unpackbits(packed, count=count, bitorder="little").view(np.bool_)


def masks_of(bits: Bits, size: int) -> Masks:
    chosen = unpack(bits, size)
    if size <= _LARGEST_LISTED:
        return every_combo(size)[chosen]
    masks, filled = np.empty(bits.bit_count(), np.int64), 0
    for top in range(size - 1, 52):
        block = chosen[comb(top, size) : comb(top + 1, size)]
        rest = every_combo(size - 1)[: len(block)][block]
        np.bitwise_or(rest, 1 << top, out=masks[filled : filled + len(rest)])
        filled += len(rest)
    return masks


def places_of(masks: Masks, size: int) -> NDArray[np.int64]:
    """Where each combo comes in rising order.

    >>> places_of(every_combo(4)[[0, 7, 270724]], 4).tolist()
    [0, 7, 270724]
    """
    places = np.zeros(len(masks), np.int64)
    for nth, cards in enumerate(cards_in(masks, size), 1):
        places += np.array([comb(card, nth) for card in range(52)])[cards]
    return places


def bits_of(masks: Masks, size: int) -> Bits:
    chosen = np.zeros(comb(52, size), np.bool_)
    chosen[places_of(masks, size)] = True
    return pack(chosen)


def joined(lists: Iterable["array[int]"]) -> Masks:
    return np.frombuffer(b"".join(lists), np.int64)


def union(sets: Iterable[ComboSet], size: int) -> Bits:
    bits, lists = 0, []
    for combos in sets:
        if isinstance(combos, int):
            bits |= combos
        else:
            lists.append(combos)
    return bits | bits_of(joined(lists), size) if lists else bits


def compact(bits: Bits, size: int) -> ComboSet:
    """The smaller form, where that matters: a long range keeps a set for each term."""
    if bits.bit_length() < max(_SMALL_BITS, 64 * bits.bit_count()):
        return bits
    return array("q", masks_of(bits, size).tobytes())


def holds(combos: ComboSet, mask: int) -> bool:
    if not isinstance(combos, int):
        return mask in combos
    return bool(combos >> int(places_of(np.array([mask]), mask.bit_count())[0]) & 1)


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
