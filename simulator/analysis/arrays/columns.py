"""Reading columns of cards as text."""

import sys
from collections.abc import Mapping, Set
from math import isnan
from typing import Any

import numpy as np
from numpy.typing import NDArray

from simulator.poker.cards import CARDS, RANKS, SUITS, is_card, plain_suits, read_cards, write_cards
from simulator.poker.errors import InputError, quote
from simulator.poker.tensors import as_array

_ROWS_AT_ONCE = 2**14
_RANK_OF = np.array([RANKS.lower().find(chr(byte).lower()) for byte in range(128)], np.int8)
_SUIT_OF = np.array([SUITS.find(chr(byte).lower()) for byte in range(128)], np.int8)
_IS_SEPARATOR = np.array([chr(byte) in " ,;|/-[]()'\"" for byte in range(128)])


def read_columns(*columns: Any) -> NDArray[np.int8]:
    """Side by side, each padded with -1 to its longest cell."""
    cells = [column for given in columns for column in _columns_of(given)]
    if not cells:
        raise InputError("There is no column of cards: give a list such as ['AsKs', 'QdQc'].")
    for column in cells:
        if len(column) != len(cells[0]):
            raise InputError(
                f"The columns have {len(cells[0]):,} and {len(column):,} rows: they must match."
            )
    indexes = [column.index for column in columns if hasattr(column, "iloc")]
    if not all(index.equals(indexes[0]) for index in indexes):
        raise InputError(
            "The columns have different indexes: align them, or pair rows in order with .tolist()."
        )
    places = [f" of column {number}" if len(cells) > 1 else "" for number in range(len(cells))]
    return np.hstack(list(map(_read_column, cells, places)))


def _columns_of(given: Any) -> list[list[Any]]:
    if isinstance(given, str):
        return [[given]]
    is_array = hasattr(given, "__array__") and not isinstance(given, np.generic)
    if isinstance(given, bytes | Mapping | Set) or not (is_array or np.iterable(given)):
        raise InputError(f"Cannot read {quote(given)} as a column: give a list such as ['AsKs'].")
    if not is_array:
        cells = list(given)
        if all(isinstance(row, list | tuple) for row in cells) and len(set(map(len, cells))) == 1:
            return [list(column) for column in zip(*cells, strict=True)] or [cells]
        return [cells]
    array = given if isinstance(given, np.ndarray) else as_array(given)
    if array.ndim not in (1, 2):
        raise InputError(f"Columns of cards have one or two dimensions, not shape {array.shape}.")
    return [array.tolist()] if array.ndim == 1 else list(array.T.tolist())


def _read_column(cells: list[Any], place: str) -> NDArray[np.int8]:
    blocks = [np.empty((0, 0), np.int8)]
    for first in range(0, len(cells), _ROWS_AT_ONCE):
        texts = cells[first : first + _ROWS_AT_ONCE]
        if set(map(type, texts)) != {str}:
            texts = [_cell_text(cell, row, place) for row, cell in enumerate(texts, first)]
        cards, unread = _scan(texts)
        if unread:
            for row in unread:
                texts[row] = _in_letters(texts[row], first + row, place)
            cards, _ = _scan(texts)
        if cards is None:
            row = max(range(len(texts)), key=lambda row: len(read_cards(texts[row])))
            raise InputError(f"Row {first + row}{place} holds more cards than a deck.")
        blocks.append(cards)
    width = max(block.shape[1] for block in blocks)
    return np.vstack([padded(block, width) for block in blocks])


def _scan(texts: list[str]) -> tuple[NDArray[np.int8] | None, list[int]]:
    """Read the common spellings all at once, and list the rows that hold anything else.

    There are no cards if a row has more than a deck.
    """
    if not all(map(str.isascii, texts)):
        texts = list(map(plain_suits, texts))
    joined = (" ".join(texts) + " ").replace("10", " T")  # every row keeps its length
    letters = np.frombuffer(joined.encode("ascii", "replace"), np.uint8)
    ends = np.cumsum(np.fromiter(map(len, texts), np.int64, len(texts)) + 1)
    ranks, suits = _RANK_OF.take(letters), _SUIT_OF.take(letters)
    starts = np.flatnonzero((ranks[:-1] >= 0) & (suits[1:] >= 0))
    understood = _IS_SEPARATOR.take(letters)
    understood[starts] = understood[starts + 1] = True
    unread = np.unique(np.searchsorted(ends, np.flatnonzero(~understood), "right")).tolist()
    counts = np.diff(np.searchsorted(starts, ends), prepend=0)
    if counts.max() > len(CARDS):
        return None, unread
    cards = np.full((len(texts), counts.max()), -1, np.int8)
    cards[np.arange(cards.shape[1]) < counts[:, None]] = 4 * ranks[starts] + suits[starts + 1]
    return cards, unread


def _cell_text(cell: Any, row: int, place: str) -> str:
    if isinstance(cell, str):
        return cell
    if cell is None or (isinstance(cell, float | np.floating) and isnan(cell)):
        return ""
    if cell is getattr(sys.modules.get("pandas"), "NA", None):
        return ""
    if isinstance(cell, bytes):
        return cell.decode(errors="replace")
    if is_card(cell):
        return write_cards(read_cards(cell))
    if isinstance(cell, list | tuple | np.ndarray) and np.iterable(cell):
        return " ".join([_cell_text(item, row, place) for item in cell])
    # A number is not taken for a card, since 22 may be a pair of deuces that a file lost.
    raise InputError(f"Row {row}{place} holds {quote(cell)}: write cards as text, like 'AsKd'.")


def _in_letters(text: str, row: int, place: str) -> str:
    try:
        return write_cards(read_cards(text))
    except InputError as error:
        raise InputError(f"Row {row}{place}: {error}") from None


def padded(cards: NDArray[np.int8], width: int) -> NDArray[np.int8]:
    return np.pad(cards, [(0, 0), (0, width - cards.shape[1])], constant_values=-1)
