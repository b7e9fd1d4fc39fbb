"""Winamax. It lists no uncalled bets, and states the pot after rake."""

import re

from simulator.histories.formats.lines import TIME, read_body, read_time
from simulator.histories.formats.titles import game_named, read_header
from simulator.histories.record import CHIPS, MONEY, ZERO, Record, currency_of, money

START = r"Winamax Poker - [^\n]{0,300}HandId: #"
_HEADER = re.compile(
    r"Winamax Poker - (?P<tournament>Tournament)?.*HandId: #(?P<id>[\d-]+) - (?P<game>[^(]*)"
    rf"\((?:{MONEY}/){{1,2}}(?P<big>{MONEY})\) - {TIME}"
)


def read(hand: Record, text: str) -> None:
    header = read_header(_HEADER, text)
    hand.hand_id, hand.time = header["id"], read_time(header["time"])
    hand.game, hand.big_blind = game_named(header["game"]), money(header["big"])
    hand.currency = CHIPS if header["tournament"] else currency_of(header["big"])
    read_body(hand, text)
    hand.pot = (hand.pot or ZERO) + hand.rake
