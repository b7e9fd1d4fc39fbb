"""Checking users' arrays of cards."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from simulator.poker.cards import Card, is_card, read_cards
from simulator.poker.errors import InputError
from simulator.poker.tensors import as_array

_ROWS_AT_ONCE = 2**14


def integer_rows(values: ArrayLike, name: str, *, by_player: bool = False) -> NDArray[Any]:
    if type(values) is np.ndarray and values.ndim == 2 and values.dtype.kind in "iu":
        return values
    if is_masked(values):
        raise InputError(f"{name} has masked cards: fill them in first.")
    try:
        array = as_array(_without_nullables(values))
    except ValueError:
        raise InputError(f"Every row of {name} needs the same number of cards.") from None
    if array.ndim == 1 and array.size and isinstance(array[0], str):
        raise InputError(f"{name} holds text, not numbers: cards_to_array({name}) converts it.")
    if array.ndim != 2 and not (by_player and array.ndim == 3):
        raise InputError(f"{name} needs a row for each hand: shape (n, cards), not {array.shape}.")
    if not array.size:
        return array.astype(np.int8)  # NumPy takes empty lists for floats
    if array.dtype == object and all(map(is_card, array.flat)):
        return np.array(read_cards(array.flat), np.int8).reshape(array.shape)
    if array.dtype.kind not in "iu":
        advice = "use .astype(int), with no missing values"
        advice = "int(Card('As')) gives one" if isinstance(array.flat[0], str) else advice
        raise InputError(
            f"{name} must hold integers (4 * rank + suit), not {array.dtype}: {advice}."
        )
    return array


def is_masked(values: Any) -> bool:
    """NumPy drops the masks of rows, and of single numbers, that it finds in a list."""
    level = [values]
    for _ in range(4):  # the whole, its rows, a row's players, and their cards
        kinds = set(map(type, level))
        has_masks = any(issubclass(kind, np.ma.MaskedArray) for kind in kinds)
        if has_masks and any(map(np.ma.is_masked, level)):
            return True
        nested = {kind for kind in kinds if issubclass(kind, Sequence) and kind is not str}
        level = [item for row in level if type(row) in nested for item in row] if nested else []
    return False


def _without_nullables(values: Any) -> Any:
    """NumPy would make objects of a DataFrame of `Int64`, even with nothing missing."""
    if hasattr(values, "convert_dtypes") and values.ndim == 2:
        kinds = {dtype.kind for dtype in values.dtypes}
        if kinds <= {"i", "u"} and values.notna().all(axis=None):
            is_huge = "u" in kinds and (values >= 2**63).any(axis=None)  # it would wrap round to -1
            return values.to_numpy(np.float64 if is_huge else np.int64)
    return values


def check_in_deck(cards: NDArray[Any], name: str, lowest: int, *, gaps: bool = False) -> None:
    """With `gaps`, -1 is allowed too."""
    least = -1 if gaps and not lowest else lowest
    if not cards.size or (cards.min() >= least and cards.max() < 52):
        return
    wrong = np.argwhere(((cards < lowest) | (cards > 51)) & ((cards != -1) | (not gaps)))
    if len(wrong):
        gap = ", and -1 is a card not yet dealt" if gaps else ""
        raise InputError(
            f"Row {wrong[0, 0]} of {name} holds {cards[tuple(wrong[0])]}; cards run from {lowest} "
            f"to 51{gap}."
        )


def check_no_repeats(*places: NDArray[Any]) -> None:
    """For cards that are in the deck, or -1. A row runs through all of the arrays."""
    for first in range(0, len(places[0]), _ROWS_AT_ONCE):
        parts = [cards[first : first + _ROWS_AT_ONCE].T for cards in places]
        columns = np.ascontiguousarray(np.concatenate(parts, dtype=np.int8, casting="unsafe"))
        bits = np.left_shift(columns >= 0, columns & 63, dtype=np.int64)
        repeated = np.bitwise_or.reduce(bits) != bits.sum(0)  # a second copy carries
        if repeated.any():
            row = first + int(repeated.argmax())
            held = columns[:, row - first].tolist()
            card = next(card for card in held if card >= 0 and held.count(card) > 1)
            raise InputError(f"Row {row} holds {Card(card)} ({card}) twice.")
