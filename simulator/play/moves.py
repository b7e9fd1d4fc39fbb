"""The checks, calls and raises of a hand, each with what the whole table knew when it was made."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from simulator.play.view import View
from simulator.poker.cards import Card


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
