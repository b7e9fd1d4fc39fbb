"""Winamax. It lists no uncalled bets, and states the pot after rake."""

import re
from decimal import Decimal

from simulator.histories.formats.lines import read_body
from simulator.histories.formats.times import TIME, read_time
from simulator.histories.formats.titles import game_named, read_header
from simulator.histories.record import CHIPS, MONEY, Move, Record, currency_of, money

START = r"Winamax Poker - [^\n]{0,300}HandId: #"
_HEADER = re.compile(
    r"Winamax Poker - (?P<tournament>Tournament)?.*HandId: #(?P<id>[\d-]+) - (?P<game>[^(]*)"
    rf"\((?:{MONEY}/){{1,2}}(?P<big>{MONEY})\) - (?P<time>{TIME})"
)
_RAISE = re.compile(rf" raises ({MONEY}) to ({MONEY})")


def read(hand: Record, text: str) -> None:
    header = read_header(_HEADER, text)
    hand.hand_id, hand.time = header["id"], read_time(header["time"])
    hand.game, hand.big_blind = game_named(header["game"]), money(header["big"])
    hand.currency = CHIPS if header["tournament"] else currency_of(header["big"])
    read_body(hand, text)
    if hand.pot is not None:
        hand.pot += hand.rake
    if dead := {player: chips for _, player, move, chips, _ in hand.actions if move is Move.DEAD}:
        _take_out_of_raises(hand, dead, text)


def _take_out_of_raises(hand: Record, dead: dict[str, Decimal], text: str) -> None:
    """The 3€ of "raises 1€ to 3€" may hold the player's dead blind. The 1€ tells if it does."""
    raises, level = {(money(by), money(to)) for by, to in _RAISE.findall(text)}, hand.big_blind
    for at, (street, player, move, stated, all_in) in enumerate(hand.actions):
        if move is Move.RAISE_TO and not street:
            live = stated - dead.get(player, 0)
            level = live if (live - level, stated) in raises else stated
            hand.actions[at] = street, player, move, level, all_in
