"""The betting of one hand, by pokerkit's rules. No other module imports pokerkit.

pokerkit is dealt only unknown cards. It says whose turn it is and who can win each pot; the table
deals the real cards and judges the showdown. The price of a call and the right to raise are worked
out here, since pokerkit departs from the usual rules after a short all-in.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import repeat
from typing import cast

import pokerkit

from simulator.play.view import Action, Event, Kind
from simulator.poker.pots import Pot

_AUTOMATIC = (pokerkit.Automation.HOLE_DEALING,)
_NO_CARDS = cast(pokerkit.Deck, ())


class _CardlessState(pokerkit.State):
    """pokerkit shuffles its deck and its muck with the global `random`. Here both are empty."""

    def get_dealable_cards(
        self, deal_count: int | None = 0, warning_status: bool = True
    ) -> Iterator[pokerkit.Card]:
        return repeat(pokerkit.Card.UNKNOWN, 52)

    @property
    def most_matched(self) -> int:
        """The largest bet that one of the actor's rivals could match."""
        rivals = (p for p in self.player_indices if self.statuses[p] and p != self.actor_index)
        return max(self.bets[player] + self.stacks[player] for player in rivals)

    @property
    def price(self) -> int:
        """The bet that the actor must match. A big blind that is all in for less counts in full."""
        big_blind = max(self.blinds_or_straddles) if self.street_index == 0 else 0
        return max(*self.bets, min(big_blind, self.most_matched))

    @property
    def checking_or_calling_amount(self) -> int | None:
        player = self.actor_index
        return None if player is None else min(self.stacks[player], self.price - self.bets[player])

    def verify_completion_betting_or_raising_to(self, amount: int | None = None) -> int:
        """It has been checked against `Betting.raises`."""
        assert amount is not None
        return amount


def _new_state(stacks: list[int], blinds: tuple[int, int]) -> _CardlessState:
    streets = tuple(
        pokerkit.Street(
            False, (False,) * hole, board, False, pokerkit.Opening.POSITION, blinds[1], None
        )
        for hole, board in [(2, 0), (0, 3), (0, 1), (0, 1)]
    )
    return _CardlessState(
        automations=_AUTOMATIC,
        deck=_NO_CARDS,
        hand_types=(pokerkit.StandardHighHand,),
        streets=streets,
        betting_structure=pokerkit.BettingStructure.NO_LIMIT,
        ante_trimming_status=True,
        raw_antes=0,
        raw_blinds_or_straddles=blinds,
        bring_in=0,
        raw_starting_stacks=stacks,
        player_count=len(stacks),
    )


class Betting:
    """One hand, from the blinds until nobody has a decision left.

    It reports what happens to `record`, and calls `next_street` when betting moves to one.
    """

    def __init__(
        self,
        stacks: Sequence[int],
        button: int,
        blinds: tuple[int, int],
        record: Callable[[Event], None],
        next_street: Callable[[], None],
    ) -> None:
        clockwise = [*range(button + 1, len(stacks)), *range(button + 1)]
        #: pokerkit's players, as seats. The button is last; heads-up it posts the small blind.
        self.order = [seat for seat in clockwise if stacks[seat]]
        self._start, self._big_blind = tuple(stacks), blinds[1]
        self._record, self._next_street = record, next_street
        self._state = _new_state([stacks[seat] for seat in self.order], blinds)
        self._acted: set[int] = set()  # on this street
        self._uncalled = [0] * len(stacks)  # which pokerkit leaves with the last player in
        small, big = (1, 0) if len(self.order) == 2 else (0, 1)
        self._paid("small blind", small, self._state.post_blind_or_straddle(small).amount)
        self._paid("big blind", big, self._state.post_blind_or_straddle(big).amount)
        self._advance()

    @property
    def actor(self) -> int | None:
        player = self._state.actor_index
        return None if player is None else self.order[player]

    @property
    def stacks(self) -> tuple[int, ...]:
        stacks = self._by_seat(self._state.stacks)
        return tuple(map(sum, zip(stacks, self._uncalled, strict=True)))

    @property
    def bets(self) -> tuple[int, ...]:
        return self._by_seat(self._state.bets)

    @property
    def spent(self) -> tuple[int, ...]:
        return tuple(start - left for start, left in zip(self._start, self.stacks, strict=True))

    @property
    def in_hand(self) -> tuple[bool, ...]:
        return tuple(map(bool, self._by_seat(self._state.statuses)))

    @property
    def to_call(self) -> int:
        return self._state.checking_or_calling_amount or 0

    @property
    def raises(self) -> tuple[int, int] | tuple[None, None]:
        """The least and the most that the actor may raise to."""
        state, player = self._state, self._state.actor_index
        if player is None:
            return None, None
        most = state.bets[player] + state.stacks[player]
        full_raise = max(self._big_blind, state.completion_betting_or_raising_amount)
        # What a player has left to call is all the raising since their last turn.
        reopened = self.actor not in self._acted or self.to_call >= full_raise
        if not reopened or min(most, state.most_matched) <= state.price:
            return None, None
        return min(state.price + full_raise, most), most

    @property
    def pots(self) -> list[Pot[float]]:
        """Once the betting is over: the main pot, then the side pots. Seats are in `order`."""
        if sum(self.in_hand) == 1:
            return [Pot(sum(self.spent), (self.in_hand.index(True),))]
        return [
            Pot(pot.amount, tuple(self.order[player] for player in pot.player_indices))
            for pot in self._state.pots
        ]

    def act(self, action: Action) -> None:
        """Take an action that is known to be legal."""
        state, opened = self._state, any(self._state.bets)
        if action.kind == "fold":
            self._paid("fold", state.fold().player_index, 0)
        elif action.kind == "call":
            call = state.check_or_call()
            self._acted.add(self.order[call.player_index])
            self._paid("call" if call.amount else "check", call.player_index, call.amount)
        else:
            price, largest = state.price, state.completion_betting_or_raising_amount
            bet = state.complete_bet_or_raise_to(action.to)
            state.completion_betting_or_raising_amount = max(largest, bet.amount - price)
            self._acted.add(self.order[bet.player_index])
            self._paid("raise" if opened else "bet", bet.player_index, bet.amount)
        self._advance()

    def _paid(self, kind: Kind, player: int, chips: int) -> None:
        all_in = not self._state.stacks[player]
        self._record(Event(kind, self.order[player], chips=chips, all_in=all_in))

    def _advance(self) -> None:
        """Go on to the next real decision, if there is one."""
        state = self._state
        while not (self.to_call or self.raises[0]):
            if self.actor is not None:  # everyone else is all in for no more
                state.check_or_call()
            elif state.can_collect_bets():
                self._collect()
            elif state.can_deal_board():
                self._acted.clear()
                state.deal_board()
                self._next_street()
            else:
                return

    def _collect(self) -> None:
        bets = self.bets
        *_, second, top = sorted(bets)
        self._state.collect_bets()
        if top > second:
            self._record(Event("return", bets.index(top), chips=top - second))
            if sum(self.in_hand) == 1:
                self._uncalled[bets.index(top)] = top - second

    def _by_seat(self, values: Sequence[int]) -> tuple[int, ...]:
        found = dict(zip(self.order, values, strict=True))
        return tuple(found.get(seat, 0) for seat in range(len(self._start)))
