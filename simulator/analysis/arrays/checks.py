"""One reader for each kind of argument that the array functions share."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from simulator.analysis.arrays.columns import read_columns
from simulator.poker.cards import Card, is_card, mask_of, read_cards
from simulator.poker.errors import InputError, counted, quote
from simulator.poker.games import Game
from simulator.poker.masks import masks_of_rows
from simulator.poker.ranges import Range
from simulator.poker.streets import UnreachedStreetError
from simulator.poker.tensors import as_rows

CardRowsLike: TypeAlias = ArrayLike | Sequence[object]
RangesLike: TypeAlias = ArrayLike | Range | Mapping[str, float] | Sequence[object]

_ROWS_AT_ONCE, _FEW_ROWS, _MOST_WEIGHT = 2**14, 200, 1e290
_RANGE = (str, Range, Mapping)


def integer_rows(values: Any, name: str, *, by_player: bool = False) -> NDArray[Any]:
    """Numbers as they are, or text padded with -1. One text is one row."""
    if type(values) is np.ndarray and values.ndim == 2 and values.dtype.kind in "iu":
        return values
    values = [values] if isinstance(values, str) else values
    is_few = isinstance(values, list | tuple) and 0 < len(values) < _FEW_ROWS
    if is_few and all(isinstance(text, str) for text in values):  # Python is quicker than NumPy
        with suppress(InputError):  # it is refused below, with its row
            rows = list(map(read_cards, values))
            width = max(map(len, rows))
            return np.array([[*row, *[-1] * (width - len(row))] for row in rows], np.int8)
    if is_masked(values):
        raise InputError(f"{name} has masked cards: fill them in first.")
    try:
        array = as_rows(_without_nullables(values))
    except ValueError:
        with suppress(InputError):
            return read_columns(values)
        raise InputError(f"Every row of {name} needs the same number of cards.") from None
    if array.dtype.kind in "OUT" and (
        any(isinstance(cell, str) for cell in array.flat)
        or not any(isinstance(cell, int | np.integer) or is_card(cell) for cell in array.flat)
    ):
        return read_columns(values)
    if array.ndim != 2 and not (by_player and array.ndim == 3):
        raise InputError(f"{name} needs a row for each hand: shape (n, cards), not {array.shape}.")
    if not array.size:
        return array.astype(np.int8)  # NumPy takes empty lists for floats
    if array.dtype == object and all(map(is_card, array.flat)):
        return np.array(read_cards(array.flat), np.int8).reshape(array.shape)
    if array.dtype.kind not in "iu":
        raise InputError(
            f"{name} must hold integers (4 * rank + suit), not {array.dtype}: use .astype(int), "
            "with no missing values: -1 is a card not dealt."
        )
    return array


def card_rows(values: Any, name: str, game: Game, rows: int | None = None) -> NDArray[Any]:
    """Cards of the deck, or -1. Given the count of `rows`, one text holds for all of them."""
    if values is None and rows is not None:
        return np.empty((rows, 0), np.int8)
    cards = integer_rows(values, name, by_player=name == "villains")
    check_in_deck(cards, name, game.lowest_card, gaps=True)
    if rows is None:
        return cards
    if isinstance(values, str):
        return np.broadcast_to(cards, (rows, cards.shape[1]))
    if len(cards) != rows:
        raise InputError(f"{name} has {len(cards):,} rows, not {rows:,}: they must match.")
    is_listed = isinstance(values, list | tuple) and rows > 1 and cards.shape[1] == 1
    if is_listed and all(isinstance(card, str) and card for card in values):
        raise InputError(f"{name} is ambiguous: write 'AsKs' for all rows, or [['As'], ['Ks']].")
    return cards


def board_masks(boards: Any, game: Game, *, preflop: bool) -> NDArray[np.int64]:
    cards = integer_rows(boards, "boards")
    if len(cards) == 1:  # for one row, Python is quicker than NumPy
        dealt = [card for card in cards[0].tolist() if card != -1]
        if (
            3 <= len(set(dealt)) == len(dealt) <= 5
            and game.lowest_card <= min(dealt) <= max(dealt) < 52
        ):
            return np.array([mask_of(dealt)])
    check_in_deck(cards, "boards", game.lowest_card, gaps=True)
    check_no_repeats(cards)
    masks = masks_of_rows(cards)
    sizes = np.bitwise_count(masks)
    if (wrong := ~np.isin(sizes, [3, 4, 5, 0 if preflop else 3])).any():
        row, choices = int(wrong.argmax()), "3 to 5, or none" if preflop else "3 to 5"
        raise InputError(
            f"Row {row} of boards has {counted(sizes[row], 'card')}; it needs {choices}."
        )
    return masks


def read_weights(given: Any, name: str, game: Game) -> NDArray[Any]:
    """Ranges, their text or raw weights, as checked weights whose last axis is the combos."""
    if isinstance(given, _RANGE):
        try:
            return _dense(Range(given, game=game.name), name)
        except UnreachedStreetError:
            raise InputError(
                f"{quote(given)} has street filters, which need one board: give "
                f"Range(text, board=...) as {name}."
            ) from None
    is_listed = isinstance(given, list | tuple) and any(isinstance(r, _RANGE) for r in given)
    try:
        weights = np.fromiter(given, object) if is_listed else as_rows(given)
    except ValueError:
        raise InputError(f"Every row of {name} needs 1,326 weights.") from None
    if weights.dtype.kind in "OUT" and any(isinstance(r, _RANGE) for r in weights.flat):
        return np.array([read_weights(each, name, game) for each in np.atleast_1d(weights)])
    if not 1 <= weights.ndim <= 3 or weights.shape[-1] != 1326 or weights.dtype.kind not in "buif":
        raise InputError(
            f"{name} takes a range, or numbers of shape (1326,), (k, 1326) or (n, k, 1326), not "
            f"{weights.dtype} of shape {weights.shape}."
        )
    if given is not weights and is_masked(given):
        raise InputError(f"{name} has masked weights: fill them in first.")
    if weights.ndim > 1 and not weights.shape[-2]:
        raise InputError(f"{name} has no range in it: its shape is {weights.shape}.")
    if weights.size and not (weights.min() >= 0 and float(weights.max()) <= _MOST_WEIGHT):
        place = np.argwhere(~((weights >= 0) & (weights.astype(float) <= _MOST_WEIGHT)))[0].tolist()
        raise InputError(
            f"{name}{place} is {weights[*place]}: a weight is a number from 0 to {_MOST_WEIGHT:g}."
        )
    return weights


@lru_cache(8)
def _dense(hands: Range, name: str) -> NDArray[np.float64]:
    if not hands:
        raise InputError(f"{name} is an empty range: a player needs at least one combo.")
    return hands.to_numpy()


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
