"""`evaluate_many`: the strength of many hands at once."""

from __future__ import annotations

from typing import SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from simulator.analysis.arrays.checks import check_in_deck, check_no_repeats, integer_rows
from simulator.engine.settings import Workers, read_workers
from simulator.engine.strengths import strengths
from simulator.poker.errors import InputError
from simulator.poker.games import find_game


def evaluate_many(
    cards: ArrayLike, *, game: str = "holdem", workers: Workers | SupportsIndex = None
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
    hands = integer_rows(cards, "cards")
    most = rules.hole_cards + rules.board_cards
    fewest = most if rules.must_play or rules.draws else 5
    if not fewest <= hands.shape[1] <= most:
        needed = f"{fewest} to {most}" if fewest < most else most
        raise InputError(f"Each row needs {needed} cards in {rules.name}, not {hands.shape[1]}.")
    result = strengths(hands, rules, pool)
    if result is None:  # only then is the fault looked for
        check_in_deck(hands, "cards", rules.lowest_card)
        check_no_repeats(hands)
    assert result is not None
    return result
