"""The order of the combos, and one spelling for cards that differ only by suits."""

from __future__ import annotations

from dataclasses import replace
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from simulator.analysis.arrays.checks import CardRowsLike, card_rows, check_no_repeats
from simulator.engine.exact.runouts import runouts
from simulator.poker.cards import CARDS
from simulator.poker.errors import InputError
from simulator.poker.games import HOLDEM, find_game
from simulator.poker.numbers import whole_number
from simulator.poker.spot import Spot

#: Row `high * (high - 1) // 2 + low` is `[high, low]`. It rests on bytes, so it stays read-only.
COMBOS: NDArray[np.int64] = np.frombuffer(
    np.column_stack(np.tril_indices(52, -1)).astype(np.int64).tobytes(), np.int64
).reshape(-1, 2)

_ROWS_AT_ONCE = 2**14
_SUIT_SHIFTS = 13 * np.arange(4)[:, None]
_BITS = np.array([*(1 << 13 * card.suit + card.rank for card in CARDS), 0])  # the last is for -1


def canonical_boards(
    cards: SupportsIndex, *, game: str = "holdem"
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """A board of so many cards for each class under exchange of suits, and each class's size.

    The boards are in rising order, and each is spelt as `canonical_form` spells it.

    >>> flops, counts = canonical_boards(3)
    >>> flops.shape, int(counts.sum())
    ((1755, 3), 22100)
    """
    rules = find_game(game)
    if not rules.board_cards:
        raise InputError(f"{rules.title} has no board: choose a game that has, such as holdem.")
    size = whole_number(cards, "cards", 0, rules.board_cards)
    masks, counts = runouts(Spot(replace(rules, board_cards=size), (), (), ()), [[0, 1, 2, 3]])
    order = np.argsort(masks)
    masks, boards = masks[order], np.empty((len(masks), size), np.int64)
    for column in boards.T:
        column[:] = np.frexp(masks)[1] - 1  # the highest bit: a float holds 52 bits exactly
        masks ^= 1 << column
    return boards, np.rint(counts[order]).astype(np.int64)


def canonical_form(
    hands: CardRowsLike, boards: CardRowsLike | None = None
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Hands and boards, respelt so that rows are equal if they differ only by suits and order.

    Both have a row for each spot, of any number of cards; -1 is a card not yet dealt. Order counts
    neither within a hand nor within a board, so the turn is not told from the flop. In the result
    the highest card comes first, and any -1 last.

    >>> hands, boards = canonical_form([[51, 47], [45, 49]], [[3, 6, 8], [11, 1, 4]])
    >>> bool((hands[0] == hands[1]).all() and (boards[0] == boards[1]).all())
    True
    """
    held = card_rows(hands, "hands", HOLDEM)
    shown = card_rows(boards, "boards", HOLDEM, len(held))
    cards, size = np.hstack([held, shown], dtype=np.int8, casting="unsafe"), held.shape[1]
    check_no_repeats(cards)
    new_hands, new_boards = np.empty(held.shape, np.int64), np.empty(shown.shape, np.int64)
    for first in range(0, len(cards), _ROWS_AT_ONCE):
        rows = slice(first, first + _ROWS_AT_ONCE)
        renamed = _with_suits_in_order(np.ascontiguousarray(cards[rows].T), size).T
        new_hands[rows] = np.sort(renamed[:, :size])[:, ::-1]
        new_boards[rows] = np.sort(renamed[:, size:])[:, ::-1]
    return new_hands, new_boards


def _with_suits_in_order(columns: NDArray[np.int8], hand_size: int) -> NDArray[np.int64]:
    """Number the suits by their ranks on the board, then in the hand. Suits that tie are alike."""
    bits = _BITS[columns]
    hand, board = (part.sum(0) >> _SUIT_SHIFTS & 0x1FFF for part in np.split(bits, [hand_size]))
    keys = (board << 13 | hand) << 2 | np.arange(4)[:, None]
    new_suits = (keys[:, None] > keys).sum(0)
    return np.where(columns < 0, -1, columns & ~3 | np.take_along_axis(new_suits, columns & 3, 0))
