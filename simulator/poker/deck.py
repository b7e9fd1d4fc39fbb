"""A deck to deal single hands from. Simulations deal in the kernels instead."""

from __future__ import annotations

from random import Random
from typing import SupportsIndex

from simulator.poker.cards import CARDS, Card
from simulator.poker.errors import InputError, counted
from simulator.poker.games import find_game
from simulator.poker.numbers import Seed, read_seed, whole_number


class Deck:
    """A shuffled deck of the game's cards. With no seed, one is drawn and kept in `seed`.

    >>> deck = Deck(seed=1)
    >>> hand = deck.draw(2)
    >>> len(deck), hand == Deck(seed=1).draw(2)
    (50, True)
    """

    def __init__(self, seed: Seed = None, *, game: str = "holdem") -> None:
        self._game = find_game(game)
        self.seed = read_seed(seed)
        self._random = Random(self.seed)
        self.shuffle()

    def shuffle(self) -> None:
        """Take back every card and shuffle."""
        self._cards = [CARDS[card] for card in self._game.deck]
        self._random.shuffle(self._cards)  # Fisher–Yates

    def draw(self, n: SupportsIndex = 1) -> list[Card]:
        """Deal `n` cards. If there are too few, deal none and raise `InputError`."""
        n = whole_number(n, "The number of cards to draw", 0, 10**6)
        if n > len(self):
            state = f"has only {len(self)} left" if self._cards else "is empty"
            raise InputError(f"Cannot draw {counted(n, 'card')}: the deck {state}.")
        return [self._cards.pop() for _ in range(n)]

    def __len__(self) -> int:
        return len(self._cards)

    def __repr__(self) -> str:
        return f"<Deck of {counted(len(self), 'card')}, seed {self.seed}>"
