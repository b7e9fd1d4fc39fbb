"""One hand of no-limit hold'em, from the blinds until its pots are paid."""

from simulator.play.view import Action, Event, Kind, View
from simulator.poker.cards import Card
from simulator.poker.deck import Deck
from simulator.poker.pots import split_pots
from simulator.poker.showdowns import showdown

_BOARD, _FLOP = 5, 3


class Hand:
    """It runs on by itself to each real decision. With no `actor` left, `stacks` are final."""

    def __init__(
        self, stacks: tuple[int, ...], button: int, blinds: tuple[int, int], deck: Deck
    ) -> None:
        self.stacks, self._button, self._big_blind = list(stacks), button, blinds[1]
        self._bets, self._spent = [0] * len(stacks), [0] * len(stacks)
        drawn = [tuple(deck.draw(2)) for _ in stacks]  # for empty seats too
        self._holes = [cards if stack else () for cards, stack in zip(drawn, stacks, strict=True)]
        self._runout = tuple(deck.draw(_BOARD))
        self._board: tuple[Card, ...] = ()
        self._events: list[Event] = []
        clockwise = [*range(button + 1, len(stacks)), *range(button + 1)]
        self._live = [seat for seat in clockwise if stacks[seat]]  # the button is last
        # Heads-up, the button posts the small blind.
        small, self.big_blind_seat = self._live[::-1] if len(self._live) == 2 else self._live[:2]
        self._pay("small blind", small, blinds[0])
        self._pay("big blind", self.big_blind_seat, blinds[1])
        self._open_betting(after=self.big_blind_seat)
        self._advance()

    @property
    def actor(self) -> int | None:
        return self._waiting[0] if self._waiting else None

    def view(self, seat: int) -> View:
        to_call, least, most = self._choices(seat) if seat == self.actor else (0, None, None)
        return View(
            seat=seat,
            cards=self._holes[seat],
            board=self._board,
            button=self._button,
            big_blind=self._big_blind,
            stacks=tuple(self.stacks),
            bets=tuple(self._bets),
            spent=tuple(self._spent),
            in_hand=tuple(each in self._live for each in range(len(self.stacks))),
            to_call=to_call,
            min_raise=least,
            max_raise=most,
            events=tuple(self._events),
        )

    def act(self, action: Action) -> None:
        """Take an action that is known to be legal."""
        seat = self._waiting.pop(0)
        to_call = self._choices(seat)[0]
        self._acted.add(seat)
        if action.kind == "fold":
            self._live.remove(seat)
            self._events.append(Event("fold", seat))
        elif action.to is None:
            self._pay("call" if to_call else "check", seat, to_call)
        else:
            self._full_raise = max(self._full_raise, action.to - self._bets[seat] - to_call)
            self._pay("raise" if any(self._bets) else "bet", seat, action.to - self._bets[seat])
            self._waiting = self._round_from(seat)[:-1]
        self._advance()

    def _choices(self, seat: int) -> tuple[int, int | None, int | None]:
        """What a call costs the seat, and the least and the most that it may raise to."""
        reach = {each: self._bets[each] + self.stacks[each] for each in self._live}
        most, matched = reach.pop(seat), max(reach.values(), default=0)
        # A big blind that is all in for less counts in full, as far as a rival could match it.
        price = max(*self._bets, 0 if self._board else min(self._big_blind, matched))
        to_call = min(price, most) - self._bets[seat]
        # What a player has left to call is all the raising since their last turn.
        reopened = seat not in self._acted or to_call >= self._full_raise
        if not reopened or min(most, matched) <= price:
            return to_call, None, None
        return to_call, min(price + self._full_raise, most), most

    def _pay(self, kind: Kind, seat: int, chips: int) -> None:
        self._put_in(seat, chips := min(chips, self.stacks[seat]))
        told = self._bets[seat] if kind == "raise" else chips
        self._events.append(Event(kind, seat, chips=told, all_in=not self.stacks[seat]))

    def _put_in(self, seat: int, chips: int) -> None:
        self.stacks[seat] -= chips
        self._bets[seat] += chips
        self._spent[seat] += chips

    def _open_betting(self, after: int) -> None:
        self._waiting, self._acted = self._round_from(after), set[int]()
        self._full_raise = self._big_blind

    def _round_from(self, seat: int) -> list[int]:
        """The players who hold cards, from this one's left round to itself."""
        place = self._live.index(seat) + 1
        return self._live[place:] + self._live[:place]

    def _advance(self) -> None:
        """Go on to the next real decision, or else to the end of the hand."""
        while self.actor is None or not any(self._choices(self.actor)):
            if self._waiting:  # it is all in, or everyone else is for no more
                del self._waiting[0]
                continue
            self._collect_bets()
            if self._board == self._runout or sum(self.stacks[s] > 0 for s in self._live) < 2:
                self._settle()
                return
            self._deal_street()
            self._open_betting(after=self._live[-1])

    def _collect_bets(self) -> None:
        *_, second, top = sorted(self._bets)
        if top > second:
            self._put_in(seat := self._bets.index(top), second - top)
            self._events.append(Event("return", seat, chips=top - second))
        self._bets = [0] * len(self._bets)

    def _deal_street(self) -> None:
        cards = self._runout[len(self._board) : max(_FLOP, len(self._board) + 1)]
        self._board += cards
        self._events.append(Event("board", None, cards=cards))

    def _settle(self) -> None:
        """Show down if need be, and pay each pot."""
        live = self._live
        if len(live) > 1:
            self._events += [Event("show", seat, cards=self._holes[seat]) for seat in live]
            while self._board != self._runout:
                self._deal_street()
        folded = [chips for seat, chips in enumerate(self._spent) if seat not in live]
        for number, pot in enumerate(split_pots([self._spent[s] for s in live], folded=folded)):
            winners = self._best([live[place] for place in pot.seats])
            share, odd_chips = divmod(int(pot.chips), len(winners))
            for place, seat in enumerate(winners):  # from the button's left
                chips = share + 1 if place < odd_chips else share
                self.stacks[seat] += chips
                self._events.append(Event("win", seat, chips=chips, pot=number))

    def _best(self, seats: list[int]) -> list[int]:
        if len(seats) == 1:
            return seats
        result = showdown([self._holes[seat] for seat in seats], self._board)
        return [seats[index] for index in result.winners]
