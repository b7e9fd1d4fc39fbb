"""A table: the button, the cards and the chips, from hand to hand."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import SupportsIndex

from simulator.play.betting import Hand
from simulator.play.legality import checked, read_blinds, read_stacks
from simulator.play.view import Action, Opponent, View
from simulator.poker.deck import Deck
from simulator.poker.errors import InputError, counted
from simulator.poker.numbers import whole_number


class Table:
    """No-limit hold'em for two to nine seats, numbered from 0. Seat 0 has the first button.

    The cards depend only on the seed, the number of seats and the hand's number, never on the play.

    >>> table = Table([100, 100], blinds=(1, 2), seed=1)
    >>> table.deal()
    >>> table.actor, table.view(0).to_call
    (0, 1)
    >>> table.act(Action("fold"))
    >>> table.actor, table.stacks
    (None, (99, 101))
    """

    def __init__(
        self,
        stacks: Iterable[SupportsIndex],
        *,
        blinds: tuple[SupportsIndex, SupportsIndex] = (1, 2),
        seed: SupportsIndex | None = None,
    ) -> None:
        self._ledger = [read_stacks(stacks)]  # the stacks at the start, and after each hand
        self._blinds, self._deck = read_blinds(blinds), Deck(seed)
        self._hand: Hand | None = None

    @property
    def seed(self) -> int:
        """The seed that was given, or else the one that was drawn."""
        return self._deck.seed

    @property
    def stacks(self) -> tuple[int, ...]:
        """Each seat's chips after the last finished hand. A seat with none sits out."""
        return self._ledger[-1]

    @property
    def hands_played(self) -> int:
        """How many hands have been finished."""
        return len(self._ledger) - 1

    @property
    def is_over(self) -> bool:
        """Whether one seat has all the chips."""
        return sum(map(bool, self.stacks)) == 1

    @property
    def actor(self) -> int | None:
        """The seat whose turn it is, or `None` between hands."""
        return self._hand.actor if self._hand else None

    def deal(self) -> None:
        """Move the button, post the blinds and deal. If nobody has a decision, the hand ends."""
        if self.actor is not None:
            raise InputError(f"Cannot deal in the middle of a hand: seat {self.actor} must act.")
        if self.is_over:
            raise InputError("Cannot deal: one seat has all the chips. Start a new Table.")
        button = self._next_button()
        self._deck.shuffle()
        self._hand = Hand(self.stacks, button, self._blinds, self._deck)
        self._settle(self._hand)

    def view(self, seat: int) -> View:
        """What `seat` can see of the hand in play, or of the one just finished."""
        if self._hand is None:
            raise InputError("There is nothing to see yet: call deal() first.")
        return self._hand.view(whole_number(seat, "A seat", 0, len(self.stacks) - 1))

    def act(self, action: Action) -> None:
        """Act for `actor`. An illegal action raises `InputError` and changes nothing."""
        if self._hand is None or self.actor is None:
            raise InputError("It is nobody's turn: call deal() first.")
        self._hand.act(checked(action, self.view(self.actor)))
        self._settle(self._hand)

    def play_hand(self, players: Sequence[Opponent]) -> None:
        """Deal a hand and play it out, with a player for each seat."""
        if len(players) != len(self.stacks):
            raise InputError(
                f"{counted(len(players), 'player')} for {len(self.stacks)} seats: give one each."
            )
        self.deal()
        while (seat := self.actor) is not None:
            self.act(players[seat].act(self.view(seat)))

    def _next_button(self) -> int:
        """The big blind moves on by one player, and the button takes its place behind it."""
        seats = [seat for seat, stack in enumerate(self.stacks) if stack]
        if self._hand is None:
            return seats[0]
        big_blind = bisect_right(seats, self._hand.big_blind_seat) % len(seats)
        return seats[big_blind - (1 if len(seats) == 2 else 2)]

    def _settle(self, hand: Hand) -> None:
        if self.actor is None:
            self._ledger.append(tuple(hand.stacks))
