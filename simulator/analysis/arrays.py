"""Many hands at once, as NumPy arrays."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from simulator.engine.settings import Workers, read_workers
from simulator.engine.strengths import strengths
from simulator.poker.cards import Card
from simulator.poker.errors import InputError
from simulator.poker.games import find_game


def evaluate_many(
    cards: ArrayLike, *, game: str = "holdem", workers: Workers = None
) -> NDArray[np.uint32]:
    """A strength for each row of five to seven cards, where a card is 4 * rank + suit.

    Higher is better and equal strengths chop. They are comparable within a release only. In
    Omaha a row is the hole cards and then five board cards, and in a draw game it is a whole hand.
    A hi/lo game gives the high hand.

    >>> royal, wheel = evaluate_many([[51, 47, 43, 39, 35], [48, 1, 4, 8, 12]])
    >>> bool(royal > wheel)
    True
    """
    rules, pool = find_game(game), read_workers(workers)
    hands = _integer_rows(cards, "cards")
    most = rules.hole_cards + rules.board_cards
    fewest = most if rules.must_play or rules.draws else 5
    if not fewest <= hands.shape[1] <= most:
        needed = f"{fewest} to {most}" if fewest < most else most
        raise InputError(f"Each row needs {needed} cards in {rules.name}, not {hands.shape[1]}.")
    _check_between(hands, "cards", rules.lowest_card)
    rows = np.ascontiguousarray(hands, np.uint8)
    result = strengths(np.roll(rows, 5, axis=1) if rules.must_play else rows, rules, pool)
    if result is None:
        raise _repeated_card(hands)
    return result


def _integer_rows(values: ArrayLike, name: str) -> NDArray[Any]:
    try:
        array = np.asarray(values)
    except ValueError:
        raise InputError(f"Every row of {name} needs the same number of cards.") from None
    if array.ndim != 2:
        raise InputError(f"{name} needs a row for each hand: shape (n, cards), not {array.shape}.")
    if array.dtype.kind not in "iu":
        raise InputError(f"{name} must hold integers (4 * rank + suit), not {array.dtype}.")
    return array


def _check_between(cards: NDArray[Any], name: str, lowest: int) -> None:
    if cards.size and (cards.min() < lowest or cards.max() > 51):
        row, column = np.argwhere((cards < lowest) | (cards > 51))[0]
        raise InputError(
            f"Row {row} of {name} holds {cards[row, column]}; cards run from {lowest} to 51."
        )


def _repeated_card(cards: NDArray[Any]) -> InputError:
    ordered = np.sort(cards, axis=1)
    row, column = np.argwhere(ordered[:, 1:] == ordered[:, :-1])[0]
    card = ordered[row, column]
    return InputError(f"Row {row} holds {Card(card)} ({card}) twice.")
