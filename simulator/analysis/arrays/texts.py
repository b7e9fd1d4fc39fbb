"""From columns of text to arrays of cards, and back."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from simulator.analysis.arrays.checks import CardRowsLike, card_rows, check_no_repeats
from simulator.analysis.arrays.columns import padded, read_columns
from simulator.poker.cards import CARDS
from simulator.poker.errors import InputError, counted, quote
from simulator.poker.games import HOLDEM, find_game
from simulator.poker.numbers import whole_number


def cards_to_array(
    *columns: Iterable[Any] | CardRowsLike, width: SupportsIndex | None = None, game: str = "holdem"
) -> NDArray[np.int64]:
    """A row of card numbers for each row of text, with -1 for a card that is not there.

    Parameters
    ----------
    columns
        Lists, arrays or Series with cards as text in each cell; or tables of several such columns.
        They are laid side by side, each as wide as its longest cell. A cell may be missing.
    width
        Pad the rows to this many cards, such as 5 for boards.
    game
        Cards outside its deck are refused.

    Examples
    --------
    >>> cards_to_array(["AsKs", "2c 2d"], ["Qh Jh 10h", None]).tolist()
    [[51, 47, 42, 38, 34], [0, 1, -1, -1, -1]]
    """
    wanted = None if width is None else whole_number(width, "width", 0, 52)
    cards = card_rows(read_columns(*columns), "the cards", find_game(game))
    check_no_repeats(cards)
    if wanted is not None and wanted < cards.shape[1]:
        row = (cards[:, wanted:] >= 0).any(1).argmax()
        raise InputError(
            f"Row {row} does not fit in {counted(wanted, 'card')}: "
            f"give a width of at least {cards.shape[1]}."
        )
    return padded(cards, wanted or cards.shape[1]).astype(np.int64)


def array_to_cards(cards: CardRowsLike, separator: str = "") -> NDArray[np.str_]:
    """The text of each row of card numbers, without any -1.

    >>> array_to_cards([[51, 47, -1], [0, 1, 2]], " ").tolist()
    ['As Ks', '2c 2d 2h']
    """
    if not isinstance(separator, str):
        raise InputError(f"separator must be text such as ' ', not {quote(separator)}.")
    rows = card_rows(cards, "cards", HOLDEM)
    check_no_repeats(rows)
    if not rows.size:
        return np.full(len(rows), "")
    dealt = rows >= 0
    packed = np.full(rows.shape, -1, np.int8)
    packed[np.arange(rows.shape[1]) < dealt.sum(1)[:, None]] = rows[dealt]
    # NumPy pads text with zeros, so the texts of a row's cards, end to end, are one text.
    texts = np.array([*(separator + str(card) for card in CARDS), ""])[packed]
    letters = np.ascontiguousarray(texts.view(np.uint32)[:, len(separator) :])
    return letters.view(f"U{letters.shape[1]}")[:, 0]
