"""PokerStars, and GGPoker, which writes much the same."""

import re
from datetime import datetime, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

from simulator.histories.formats.lines import TIME, read_body, read_time, winnings_in
from simulator.histories.formats.titles import game_named, read_header
from simulator.histories.record import (
    CHIPS,
    MONEY,
    HandError,
    Record,
    credit,
    currency_of,
    money,
)

STARS_START = r"PokerStars (?:[A-Z][a-z]+ ){0,2}(?:Hand|Game) #"
GG_START = r"Poker Hand #"
_HEADER = re.compile(
    rf"[^#]*#(?P<id>\w+): +(?:\{{.*?\}} +)?(?P<title>.*?) - {TIME} ?(?P<zone>[A-Z]*)"
    r"(?: \[(?P<eastern>\d{4}/\d\d?/\d\d? \d\d?:\d\d?:\d\d?) ET\])?"
)
_STAKES = re.compile(
    rf"(?P<game>.*?)(?:,? +| - (?:Match Round \w+, )?Level ?\w+ ?)?\(?(?P<small>{MONEY})/"
    rf"(?P<big>{MONEY})(?:/{MONEY})*(?:\({MONEY}\))?"
    rf"(?: - {MONEY} Cap -)?(?: +(?P<code>[A-Z]{{3}}))?\)"
)
_GAME_IN_TOURNAMENT = re.compile(
    r"(?:(?:6\+|Split|Showtime|Swap|Fusion|Unfold|Short ?Deck|[56] Card) )?(?:Hold'em|Omaha|PLO)"
    r"(?!.*(?:Hold'em|Omaha|PLO)).*"
)
_MIXED = re.compile(r"[^(]*\((?!NL)(.*)")
_ZONES = {
    "ET": "America/New_York",
    "PT": "America/Los_Angeles",
    "CET": "Europe/Paris",
    "WET": "Europe/Lisbon",
    "EET": "Europe/Helsinki",
}


def read(hand: Record, text: str) -> None:
    header = read_header(_HEADER, text)
    hand.hand_id, hand.time = header["id"], _time(header)
    hand.game, hand.currency, big_blind = _table(header["title"])
    hand.big_blind = money(big_blind)
    said = read_body(hand, text, ": ")
    if not said.keys() >= hand.actors:
        raise HandError("Cut off: the summary leaves out a player.")
    for player, words in said.items():
        if "pot not awarded" in words:  # the site keeps what a player who cashed out would win
            unpaid = winnings_in(words) - hand.won.get(player, 0)
            credit(hand.won, player, unpaid)
            credit(hand.cash_outs, player, -unpaid)


@lru_cache(256)
def _table(title: str) -> tuple[str, str, str]:
    """The game, the currency and the big blind."""
    is_tournament = "Tournament #" in title
    *_, stakes = None, *_STAKES.finditer(title)
    if stakes is None:
        raise HandError("Unreadable: the first line has no stakes.")
    name = title[: stakes.end("game")]
    if is_tournament:
        name = found[0].rstrip(")") if (found := _GAME_IN_TOURNAMENT.search(name)) else name
        return game_named(name), CHIPS, stakes["big"]
    name = found[1] if (found := _MIXED.match(name)) else name
    # A limit game's stakes are its two bets, of which the smaller is the big blind.
    is_limit = re.search(r"(?<!No )(?<!Pot )Limit", name)
    currency = stakes["code"] or currency_of(stakes["big"])
    return game_named(name), currency, stakes["small" if is_limit else "big"]


def _time(header: re.Match[str]) -> datetime:
    """In UTC where the file says enough; GGPoker names no zone."""
    time = read_time(header["eastern"] or header["time"])
    zone = _ZONES.get("ET" if header["eastern"] else header["zone"])
    if zone and not 1990 < time.year < 9000:
        raise HandError(f"Unreadable: the year is {time.year}.")
    return time - (ZoneInfo(zone).utcoffset(time) or timedelta()) if zone else time
