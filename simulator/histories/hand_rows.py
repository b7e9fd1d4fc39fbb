"""A checked hand as a row for each player."""

from collections.abc import Iterator
from datetime import datetime
from functools import cache, lru_cache
from math import nan
from typing import NamedTuple

from simulator.display.luck import STREETS
from simulator.histories.accounts import Accounts
from simulator.histories.expectation import expectations
from simulator.histories.record import Move, Record
from simulator.poker.cards import write_cards

_LATE = "LJ", "HJ", "CO", "BTN"
POSITIONS = "UTG", "UTG+1", "UTG+2", "UTG+3", *_LATE, "SB", "BB"
_BLIND, _DEAD = Move.BLIND, (Move.ANTE, Move.DEAD)  # an enum's members are slow to look up
_write = lru_cache(2**12)(write_cards)
_NO_REVIEW = None, None, nan, nan, nan, nan, None, None, nan, False


class Row(NamedTuple):
    site: str | None = None
    hand_id: str | None = None
    time: datetime | None = None
    game: str | None = None
    currency: str | None = None
    big_blind: float = nan
    player: str | None = None
    hero: bool = False
    cards: str | None = None
    board: str | None = None
    net: float = nan
    all_in: bool = False
    equity: float = nan
    ev: float = nan
    luck: float = nan
    file: str = ""
    line: int = 1
    error: str | None = None
    street: str | None = None
    luck_sd: float = nan
    cashed_out: bool = False
    runs: int = 1
    other_boards: str | None = None
    position: str | None = None
    showdown: bool = False
    role: str | None = None  # from here on, of an all-in only
    villain_cards: str | None = None
    pot: float = nan
    call: float = nan
    equity_needed: float = nan
    call_ev: float = nan
    actions: str | None = None  # with a tab between streets
    call_street: str | None = None
    call_equity: float = nan
    side_pots: bool = False  # whether the player contests several pots


def rows_of(
    hand: Record, accounts: Accounts, players: list[str], file: str, line: int
) -> Iterator[Row]:
    streets = {accounts.all_ins[player] for player in players if player in accounts.all_ins}
    valued = {street: expectations(hand, accounts, street) for street in streets}
    table = hand.site, hand.hand_id, hand.time, hand.game, hand.currency, float(hand.big_blind)
    board = write_cards(hand.board)
    runs = hand.runs, " ".join(map(write_cards, hand.other_boards)) if hand.reruns else None
    seats, live = list(accounts.nets), accounts.live
    positions = _positions(hand, seats)
    for player in players:
        found = valued[accounts.all_ins[player]].get(player) if player in accounts.all_ins else None
        net, review = float(accounts.nets[player]), found.review if found else _NO_REVIEW
        all_in = bool(found) and accounts.all_in_street is not None  # only then is there luck
        equity, ev, deviation = found[:3] if found and all_in else (nan, net, 0.0)
        street = STREETS[accounts.all_in_street or 0] if all_in else None
        own = player, player == hand.hero, _write(hand.cards.get(player, ())), board, net
        worth = all_in, equity, ev, net - ev, file, line, None
        swing = street, deviation, player in hand.cash_outs
        seat = positions[seats.index(player)], len(live) > 1 and player in live
        yield tuple.__new__(Row, (*table, *own, *worth, *swing, *runs, *seat, *review))  # quickest


def _positions(hand: Record, seats: list[str]) -> tuple[str | None, ...]:
    """As the blinds tell them: a small blind, if there is one, and then the big."""
    posts = {}
    for _, opener, move, amount, _ in hand.actions:
        if move is _BLIND:
            posts[opener] = amount
        elif move not in _DEAD:
            break
    if not posts:
        return (None,) * len(seats)
    size, first = posts[name := next(iter(posts))], seats.index(name)
    after = seats[second := (first + 1) % len(seats)]
    # Two full blinds are equal blinds, unless the second is that of a newcomer, who then opens.
    if after in posts and (size < hand.big_blind or (posts[after] == size and opener != after)):
        return _names(len(seats), second, ("SB", "BB"))
    if hand.game.startswith("shortdeck"):  # only the button posts
        return _names(len(seats), first, ())
    has_small = len(seats) == 2 or posts.get(seats[first - 1], size) < size
    return _names(len(seats), first, ("SB", "BB") if has_small else ("BB",))


@cache
def _names(players: int, last: int, blinds: tuple[str, ...]) -> tuple[str, ...]:
    """By seat. `last` is the seat that acts last before the flop."""
    others = players - len(blinds)
    late = others if others < len(_LATE) else min(others - 1, len(_LATE))
    names = *(f"UTG+{n}" if n else "UTG" for n in range(others - late)), *_LATE[4 - late :], *blinds
    return names[-last - 1 :] + names[: -last - 1]
