"""A table: the button, the cards and the chips, from hand to hand."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, SupportsIndex

from simulator.play.legality import checked, read_blinds, read_stacks
from simulator.play.view import Action, Event, Opponent, View
from simulator.poker.cards import Card
from simulator.poker.deck import Deck
from simulator.poker.errors import InputError, counted, missing_extra
from simulator.poker.numbers import Seed, whole_number
from simulator.poker.showdowns import showdown

if TYPE_CHECKING:
    from simulator.play.betting import Betting

_BOARD, _FLOP = 5, 3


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
        seed: Seed = None,
    ) -> None:
        self._ledger = [read_stacks(stacks)]  # the stacks at the start, and after each hand
        self._blinds, self._deck = read_blinds(blinds), Deck(seed)
        self._rules = _betting_rules()
        self._hand: _Hand | None = None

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
        return self._hand.betting.actor if self._hand else None

    def deal(self) -> None:
        """Move the button, post the blinds and deal. If nobody has a decision, the hand ends."""
        if self.actor is not None:
            raise InputError(f"Cannot deal in the middle of a hand: seat {self.actor} must act.")
        if self.is_over:
            raise InputError("Cannot deal: one seat has all the chips. Start a new Table.")
        button = self._next_button()
        self._deck.shuffle()
        self._hand = _Hand(self._rules, self.stacks, button, self._blinds, self._deck)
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
        self._hand.betting.act(checked(action, self.view(self.actor)))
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
        order = self._hand.betting.order
        last_big_blind = order[0 if len(order) == 2 else 1]
        big_blind = bisect_right(seats, last_big_blind) % len(seats)
        return seats[big_blind - (1 if len(seats) == 2 else 2)]

    def _settle(self, hand: _Hand) -> None:
        if self.actor is None:
            self._ledger.append(hand.settle())


class _Hand:
    def __init__(
        self,
        rules: type[Betting],
        stacks: tuple[int, ...],
        button: int,
        blinds: tuple[int, int],
        deck: Deck,
    ) -> None:
        self.button, self._big_blind = button, blinds[1]
        drawn = [tuple(deck.draw(2)) for _ in stacks]  # for empty seats too
        self._holes = [cards if stack else () for cards, stack in zip(drawn, stacks, strict=True)]
        self._runout = tuple(deck.draw(_BOARD))
        self._board: tuple[Card, ...] = ()
        self._events: list[Event] = []
        self._final: tuple[int, ...] | None = None
        self.betting = rules(stacks, button, blinds, self._events.append, self._next_street)

    def view(self, seat: int) -> View:
        betting = self.betting
        least, most = betting.raises if seat == betting.actor else (None, None)
        return View(
            seat=seat,
            cards=self._holes[seat],
            board=self._board,
            button=self.button,
            big_blind=self._big_blind,
            stacks=self._final or betting.stacks,
            bets=(0,) * len(self._holes) if self._final else betting.bets,
            spent=betting.spent,
            in_hand=betting.in_hand,
            to_call=betting.to_call if seat == betting.actor else 0,
            min_raise=least,
            max_raise=most,
            events=tuple(self._events),
        )

    def settle(self) -> tuple[int, ...]:
        """Show down if need be, pay each pot, and return the stacks."""
        pots, stacks = self.betting.pots, list(self.betting.stacks)
        if len(pots[0].seats) > 1:
            self._events += [Event("show", seat, cards=self._holes[seat]) for seat in pots[0].seats]
            while self._board != self._runout:
                self._next_street()
        for number, pot in enumerate(pots):
            winners = self._best(pot.seats)
            share, odd_chips = divmod(int(pot.chips), len(winners))
            for place, seat in enumerate(winners):  # from the button's left
                chips = share + 1 if place < odd_chips else share
                stacks[seat] += chips
                self._events.append(Event("win", seat, chips=chips, pot=number))
        self._final = tuple(stacks)
        return self._final

    def _best(self, seats: tuple[int, ...]) -> list[int]:
        if len(seats) == 1:
            return list(seats)
        result = showdown([self._holes[seat] for seat in seats], self._board)
        return [seats[index] for index in result.winners]

    def _next_street(self) -> None:
        cards = self._runout[len(self._board) : max(_FLOP, len(self._board) + 1)]
        self._board += cards
        self._events.append(Event("board", None, cards=cards))


def _betting_rules() -> type[Betting]:
    try:
        from simulator.play.betting import Betting
    except ModuleNotFoundError as error:
        if error.name != "pokerkit":
            raise
        raise missing_extra("The game needs pokerkit", "play") from None
    return Betting
