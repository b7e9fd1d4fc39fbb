"""A checked hand as a row for each player."""

from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from math import nan
from typing import NamedTuple

from simulator.display.luck import STREETS
from simulator.histories.accounts import Accounts
from simulator.histories.expectation import expectations
from simulator.histories.record import Move, Record
from simulator.poker.cards import write_cards

_EARLY, _LATE = ("UTG", *(f"UTG+{n}" for n in range(1, 30))), ("LJ", "HJ", "CO", "BTN")
POSITIONS = (*_EARLY[:4], *_LATE, "SB", "BB")
_CHOSEN = Move.ADD, Move.RAISE_TO, Move.FOLD
_write = lru_cache(2**12)(write_cards)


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


def rows_of(
    hand: Record, accounts: Accounts, players: list[str], file: str, line: int
) -> Iterator[Row]:
    is_needed = accounts.all_in_street is not None and not set(accounts.live).isdisjoint(players)
    valued = expectations(hand, accounts) if is_needed else {}
    table = hand.site, hand.hand_id, hand.time, hand.game, hand.currency, float(hand.big_blind)
    board = write_cards(hand.board)
    runs = hand.runs, " ".join(map(write_cards, hand.other_boards)) if hand.reruns else None
    positions, live = _positions(hand, list(accounts.nets)), accounts.live
    for player in players:
        net, all_in = float(accounts.nets[player]), player in valued
        equity, ev, deviation, review = valued.get(player, (nan, net, 0.0, ()))
        street = STREETS[accounts.all_in_street or 0] if all_in else None
        own = player, player == hand.hero, _write(hand.cards.get(player, ())), board, net
        worth = all_in, equity, ev, net - ev
        swing = street, deviation, player in hand.cash_outs
        seat = positions.get(player), len(live) > 1 and player in live
        yield Row(*table, *own, *worth, file, line, None, *swing, *runs, *seat, *review)


def _positions(hand: Record, seats: list[str]) -> dict[str, str]:
    """As the blinds tell them: a small blind, if there is one, and then the big."""
    blind = Move.BLIND  # an enum's members are slow to look up
    if not (posts := {action[1]: action[3] for action in hand.actions if action[2] is blind}):
        return {}
    first, size = next(iter(posts.items()))
    last, blinds = seats.index(first), ["SB", "BB"]  # who acts last before the flop
    if (after := seats[(last + 1) % len(seats)]) in posts and size < hand.big_blind:
        last = seats.index(after)
    elif posts.get(after) == size:  # equal blinds; or no small one, and a newcomer who then opens
        opener = next((p for _, p, move, *_ in hand.actions if move in _CHOSEN), None)
        last, blinds = (last, ["BB"]) if opener == after else (seats.index(after), blinds)
    elif len(seats) > 2 or hand.game.startswith("shortdeck"):  # there, only the button posts
        blinds = [] if hand.game.startswith("shortdeck") else ["BB"]
    others = len(seats) - len(blinds)
    late = others if others < len(_LATE) else min(others - 1, len(_LATE))
    names = *_EARLY[: others - late], *_LATE[len(_LATE) - late :], *blinds
    return dict(zip(seats[last + 1 :] + seats[: last + 1], names, strict=False))
