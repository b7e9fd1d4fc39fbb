"""CoinPoker. Its cash games are played in Tether, whose sign is ₮."""

import re

from simulator.histories.formats.lines import Wording, read_body, reworded
from simulator.histories.formats.times import TIME, ZONES, in_utc, read_time
from simulator.histories.formats.titles import game_named, read_header
from simulator.histories.record import CHIPS, MONEY, ZERO, HandError, Record, money

_HEADER = re.compile(
    rf"CoinPoker Hand #(?P<id>\d+): (?P<game>.*?)(?: BombPot)? \((?P<tether>₮)?{MONEY}/"
    rf"₮?(?P<big>{MONEY})(?:/₮?{MONEY})?\) (?:- )?(?P<time>{TIME}) ?(?P<zone>[A-Z]*)"
)
_WORDING: Wording = {
    r"₮(?=\d)": "",
    r": ALLIN (\S+) *$": r": bets \1 and is all-in",
    r": (?:posts auto big blind|AUTOBB) ": ": posts big blind ",
    r": STRADDLE ": ": straddle ",
    r"(?<=\d) ALLIN *$": " and is all-in",
    r"^(?:MEGA )?SPLASH dropped ": "Cash Drop to Pot: total ",
}


def read(hand: Record, text: str) -> None:
    header = read_header(_HEADER, text)
    hand.hand_id = header["id"]
    hand.time = in_utc(read_time(header["time"]), ZONES.get(header["zone"]))
    hand.game, hand.big_blind = game_named(header["game"]), money(header["big"])
    hand.currency = CHIPS if "\nTournament " in text else "USDT"
    if hand.currency != CHIPS and not header["tether"]:
        raise HandError("Unreadable: the stakes of a cash game are not in ₮.")
    read_body(hand, reworded(text, _WORDING), ": ")
    if hand.added and hand.pot == sum(hand.won.values()) + hand.rake + hand.added:
        # Nobody is said to collect the splash, so the hand is counted without it.
        hand.pot, hand.added = hand.pot - hand.added, ZERO
