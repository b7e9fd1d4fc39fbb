"""A checked hand as a row for each player."""

from collections.abc import Iterator
from datetime import datetime
from math import nan
from typing import NamedTuple

from simulator.histories.accounts import Accounts
from simulator.histories.expectation import expectations
from simulator.histories.record import Record
from simulator.poker.cards import write_cards

_STREETS = {0: "preflop", 3: "flop", 4: "turn"}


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


def rows_of(
    hand: Record, accounts: Accounts, players: list[str], file: str, line: int
) -> Iterator[Row]:
    is_needed = accounts.all_in_street is not None and not set(accounts.live).isdisjoint(players)
    valued = expectations(hand, accounts) if is_needed else {}
    table = hand.site, hand.hand_id, hand.time, hand.game, hand.currency, float(hand.big_blind)
    board = write_cards(hand.board)
    runs = hand.runs, " ".join(map(write_cards, hand.other_boards)) if hand.reruns else None
    for player in players:
        net, all_in = float(accounts.nets[player]), player in valued
        equity, ev, deviation = valued.get(player, (nan, net, 0.0))
        street = _STREETS[accounts.all_in_street or 0] if all_in else None
        own = player, player == hand.hero, write_cards(hand.cards.get(player, ())), board, net
        worth = all_in, equity, ev, net - ev
        swing = street, deviation, player in hand.cash_outs
        yield Row(*table, *own, *worth, file, line, None, *swing, *runs)
