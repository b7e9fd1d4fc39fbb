"""What a seat can see, the moves that it has seen, and what it can do."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from typing import Literal, NamedTuple, Protocol, TypeAlias

from simulator.poker.cards import Card

Kind: TypeAlias = Literal[
    "small blind", "big blind", "fold", "check", "call", "bet", "raise",
    "return", "board", "show", "win",
]  # fmt: skip

STREETS = {0: "preflop", 3: "flop", 4: "turn", 5: "river"}  # by the size of the board


@dataclass(frozen=True)
class Action:
    """`Action("fold")`, `Action("call")` or `Action("raise", to=20)`.

    A call of nothing is a check, and a first raise is a bet. `to` is the seat's whole bet on this
    street.
    """

    kind: Literal["fold", "call", "raise"]
    to: int | None = None


@dataclass(frozen=True)
class Event:
    """Something that the whole table saw.

    `chips` were posted, called, returned or won; for a bet or raise they are the seat's whole bet
    on the street. `cards` were shown, or added to the board, which has no `seat`. A win's `pot` is
    0 for the main pot and counts up through the side pots.
    """

    kind: Kind
    seat: int | None
    _: KW_ONLY
    chips: int = 0
    cards: tuple[Card, ...] = ()
    all_in: bool = False
    pot: int = 0


@dataclass(frozen=True, kw_only=True)
class View:
    """A hand as one seat sees it. It holds no hidden card, and no way back to the table.

    `stacks`, `bets` (on this street), `spent` (in this hand, bets included) and `in_hand` have an
    entry for each seat. `min_raise` and `max_raise` bound `Action.to`, and are `None` when the seat
    cannot raise. Out of turn it cannot, and `to_call` is 0.
    """

    seat: int
    cards: tuple[Card, ...]
    board: tuple[Card, ...]
    button: int
    big_blind: int
    stacks: tuple[int, ...]
    bets: tuple[int, ...]
    spent: tuple[int, ...]
    in_hand: tuple[bool, ...]
    to_call: int
    min_raise: int | None
    max_raise: int | None
    events: tuple[Event, ...]

    @property
    def pot(self) -> int:
        """Every chip put in so far, with this street's bets."""
        return sum(self.spent)

    @property
    def rivals(self) -> tuple[int, ...]:
        """The other seats that still hold cards."""
        return tuple(seat for seat, live in enumerate(self.in_hand) if live and seat != self.seat)


class Opponent(Protocol):
    """Anything that can take a seat."""

    def act(self, view: View, /) -> Action:
        """Choose a legal action."""


def price(view: View) -> int:
    """The bet to match, which a short big blind can leave above every bet on the table."""
    return max(*view.bets, view.bets[view.seat] + view.to_call)


def this_street(events: tuple[Event, ...]) -> tuple[Event, ...]:
    """The events since the last board card."""
    starts = [index + 1 for index, event in enumerate(events) if event.kind == "board"]
    return events[max(starts, default=0) :]


def board_after(events: tuple[Event, ...]) -> list[Card]:
    return [card for event in events if event.kind == "board" for card in event.cards]


def shown_hands(view: View) -> dict[int, tuple[Card, ...]]:
    return {e.seat: e.cards for e in view.events if e.kind == "show" and e.seat is not None}


class Move(NamedTuple):
    seat: int
    kind: Literal["check", "call", "raise"]  # a bet is the first raise
    board: tuple[Card, ...]
    raises: int  # before it, on this street
    rivals: int  # who still held cards; in an unopened pot, this is the seat's position
    size: float  # a call's share of the pot before the bet; a raise's, of the pot after a call
    could_raise: bool


def moves_in(view: View) -> Iterator[Move]:
    """Only public events are read, so every seat's view gives the same moves."""
    board: tuple[Card, ...] = ()
    bets, pot, raises, all_in = Counter[int](), 0, 0, set[int]()
    holding = {*view.rivals, *(e.seat for e in view.events if e.kind == "fold")}
    holding |= {view.seat} if view.in_hand[view.seat] else set()
    for event in view.events:
        if (seat := event.seat) is None:
            board, pot, bets, raises = board + event.cards, pot + bets.total(), Counter(), 0
            continue
        rivals, price = holding - {seat}, max(bets.values(), default=0)
        chips, owed = pot + bets.total(), price - bets[seat]
        if event.kind in ("bet", "raise"):
            size = (event.chips - price) / (chips + owed)
            yield Move(seat, "raise", board, raises, len(rivals), size, could_raise=True)
            bets[seat], raises = event.chips, raises + 1
        elif event.kind in ("check", "call"):
            size = event.chips / max(chips - owed, 1)
            could_raise = not event.all_in and bool(rivals - all_in)
            yield Move(seat, event.kind, board, raises, len(rivals), size, could_raise)
            bets[seat] += event.chips
        elif event.kind == "fold":
            holding.remove(seat)
        elif event.kind in ("small blind", "big blind"):
            bets[seat] += event.chips
        if event.all_in:
            all_in.add(seat)
