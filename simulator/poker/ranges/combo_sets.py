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
_WORDS = 2**11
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


def masks_of(bits: Bits, size: int) -> Masks:
    if size <= _LARGEST_LISTED:
        count = comb(52, size)
        packed = np.frombuffer(bits.to_bytes(-(-count // 8), "little"), np.uint8)
        held: NDArray[np.bool_] = np.unpackbits(packed, count=count, bitorder="little").view(bool)
        return every_combo(size)[held]
    masks, filled = np.empty(bits.bit_count(), np.int64), 0
    starts = np.array([comb(top, size) for top in range(52)])  # of the combos with each top card
    for places in places_in(bits):
        tops = np.searchsorted(starts, places, "right") - 1
        masks[filled : filled + len(places)] = (
            every_combo(size - 1)[places - starts[tops]] | 1 << tops
        )
        filled += len(places)
    return masks


def places_in(bits: Bits) -> Iterator[NDArray[np.int64]]:
    """The places of a set's combos, some at a time. Empty stretches cost next to nothing."""
    words = np.frombuffer(bits.to_bytes(8 * -(-bits.bit_length() // 64), "little"), "<u8")
    used = np.flatnonzero(words)
    for start in range(0, len(used), _WORDS):
        some = used[start : start + _WORDS]
        ones = np.unpackbits(words[some].view(np.uint8), bitorder="little").view(np.bool_)
        found = np.flatnonzero(ones)
        yield some[found >> 6] << 6 | found & 63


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
    packed = np.zeros(-(-comb(52, size) // 8), np.uint8)
    for part in chunks(len(masks)):
        places = places_of(masks[part], size)
        np.bitwise_or.at(packed, places >> 3, (1 << (places & 7)).astype(np.uint8))
    return int.from_bytes(packed.tobytes(), "little")


def joined(lists: Iterable["array[int]"]) -> Masks:
    return np.frombuffer(b"".join(lists), np.int64)


def union(sets: Iterable[ComboSet], size: int) -> Bits:
    bits, lists = 0, []
    for combos in sets:
        if isinstance(combos, int):
            bits = bits | combos if bits else combos  # which spares a copy
        else:
            lists.append(combos)
    return bits | bits_of(joined(lists), size) if lists else bits


def compact(bits: Bits, size: int) -> ComboSet:
    """The smaller form, where that matters: a long range keeps a set for each term."""
    if bits.bit_length() < max(_SMALL_BITS, 64 * bits.bit_count()):
        return bits
    return array("q", masks_of(bits, size).tobytes())


def bytes_in(combos: ComboSet) -> int:
    return combos.bit_length() // 8 if isinstance(combos, int) else 8 * len(combos)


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
