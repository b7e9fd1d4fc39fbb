"""PokerStars, and those that write much the same: GGPoker, ClubGG and club apps' converters."""

import re
from datetime import datetime
from decimal import Decimal
from functools import lru_cache

from simulator.histories.formats.lines import read_body, winnings_in
from simulator.histories.formats.times import TIME, ZONES, in_utc, read_time
from simulator.histories.formats.titles import game_named, read_header
from simulator.histories.record import (
    CHIPS,
    MONEY,
    ZERO,
    HandError,
    Move,
    Record,
    credit,
    currency_of,
    money,
)
from simulator.poker.errors import quote

STARS_START = r"PokerStars (?:[A-Z][a-z]+ ){0,2}(?:Hand|Game) #"
GG_START, CLUBGG_START = r"Poker Hand #", r"Poker Hand #(?:ring|tour)_"
CONVERTED = "PPPoker", "PokerBros"
_HEADER = re.compile(
    rf"[^#]*#(?P<id>\w+): +(?:\{{.*?\}} +)?(?P<title>.*?) - (?P<time>{TIME})"
    rf" ?\(?(?P<zone>[A-Z]*)(?: \[(?P<eastern>{TIME}) ET\])?"
)
_STAKES = re.compile(
    rf"(?P<game>.*?)(?:,? +| - (?:Match Round \w+, )?Level ?\w+ ?)?\(?(?P<small>{MONEY})/"
    rf"(?P<big>{MONEY})(?:/{MONEY})*(?:\({MONEY}\))?"
    rf"(?: - {MONEY} Cap -)?(?: +(?P<code>[A-Z]{{3}}))?\)"
)
_GAME_IN_TOURNAMENT = re.compile(
    r"(?:(?:6\+|Split|Showtime|Swap|Fusion|Unfold|Short ?Deck|[56] Card) )?"
    r"(?:Hold'em|Omaha|PLO|NLH|ShortDeck)(?!.*(?:Hold'em|Omaha|PLO|NLH|ShortDeck)).*"
)
_SHORT_DECK = re.compile(r"(?:6\+ Hold'em|ShortDeck) (?:No|Pot) Limit")
_BUTTON_BLIND = re.compile(rf"\((?:Button Blind )?({MONEY})(?: - Ante {MONEY})?( +[A-Z]{{3}})?\)$")
_TAX = re.compile(rf"\| Tax ({MONEY})")
_MIXED = re.compile(r"[^(]*\((?!NL)(.*)")


def read(hand: Record, text: str) -> None:
    header = read_header(_HEADER, text)
    hand.hand_id, hand.time = header["id"], _time(header)
    hand.game, hand.currency, big_blind, other = _table(header["title"])
    hand.big_blind = big_blind
    said = read_body(hand, text, ": ")
    if not hand.actors <= said.keys():
        raise HandError("Cut off: the summary leaves out a player.")
    if (tax := _TAX.search(text)) and sum(hand.won.values()) + hand.rake != hand.pot:
        hand.rake -= money(tax[1])  # GGPoker may list a tax that the pot did not pay
    if other != big_blind:
        blinds = [amount for _, _, move, amount, _ in hand.actions if move is Move.BLIND][:2]
        hand.big_blind = other if blinds[1:] == [other] else big_blind
    if hand.game == "shortdeck":
        _check_short_deck(hand, said)
    if hand.site in CONVERTED and not any(map(winnings_in, said.values())):
        return  # a converter's summary may name no winner
    for player, words in said.items():
        if "(" in words or player in hand.won:
            _reconcile(hand, player, words)


def _check_short_deck(hand: Record, said: dict[str, str]) -> None:
    """On PokerStars and GGPoker a straight beats trips. Other rooms differ, and do not say."""
    if hand.site not in ("PokerStars", "GGPoker"):
        raise HandError(f"Another game: how {hand.site} ranks short deck hands is not known.")
    shown = " ".join(words.lower() for words in said.values() if "showed [" in words)
    is_duel = shown.count("showed [") == 2 and hand.runs == 1
    if is_duel and ") with three of" in shown and re.search("lost with (a )?straight", shown):
        raise HandError("Another game: trips beat a straight in this hand of short deck.")
    if low := [card for card in sum(hand.cards.values(), hand.board) if str(card)[0] in "2345"]:
        raise HandError(f"Impossible: {low[0]} is not in a short deck.")


def _reconcile(hand: Record, player: str, words: str) -> None:
    """Set what the summary says of a player beside what the play did."""
    stated, paid = winnings_in(words), hand.won.get(player, ZERO)
    if ("Cashout" in words or "cashed out" in words) and player not in hand.cash_outs:
        raise HandError(f"Does not balance: only the summary has {quote(player)} cashing out.")
    if "AII " in words and player not in hand.cash_outs:
        raise HandError(f"Does not balance: only the summary has {quote(player)} insured.")
    if "pot not awarded" in words:  # the site keeps what a player who cashed out would win
        credit(hand.won, player, stated - paid)
        credit(hand.cash_outs, player, paid - stated)
    elif stated != paid:
        raise HandError(f"Does not balance: {quote(player)} collects {paid}, but wins {stated}.")


@lru_cache(256)
def _table(title: str) -> tuple[str, str, Decimal, Decimal]:
    """The game, the currency, the big blind, and what else that could be.

    A limit game's stakes are its two bets, of which the smaller is the big blind; but in a
    tournament they may be its blinds.
    """
    is_tournament = "Tournament #" in title
    if _SHORT_DECK.search(title):  # its one blind stands for both
        title = _BUTTON_BLIND.sub(r"(\1/\1\2)", title)
    if not (all_stakes := list(_STAKES.finditer(title))):
        raise HandError("Unreadable: the first line has no stakes.")
    stakes = all_stakes[-1]
    name = title[: stakes.end("game")]
    big = money(stakes["big"])
    if is_tournament:
        name = found[0].rstrip(")") if (found := _GAME_IN_TOURNAMENT.search(name)) else name
    else:
        name = found[1] if (found := _MIXED.match(name)) else name
    blind = money(stakes["small"]) if re.search(r"(?<!No )(?<!Pot )Limit", name) else big
    currency = CHIPS if is_tournament else stakes["code"] or currency_of(stakes["big"])
    game = "shortdeck" if _SHORT_DECK.fullmatch(name) else game_named(name)
    return game, currency, blind, big if is_tournament else blind


def _time(header: re.Match[str]) -> datetime:
    """In UTC where the file says enough; GGPoker names no zone."""
    time = read_time(header["eastern"] or header["time"])
    zone = ZONES.get("ET" if header["eastern"] else header["zone"])
    if zone and not 1990 < time.year < 9000:
        raise HandError(f"Unreadable: the year is {time.year}.")
    first, second = in_utc(time, zone), in_utc(time.replace(fold=1), zone)
    if first == second:
        return first
    # The clocks went back, so the hour came twice. The player's own clock may tell which it was.
    local = in_utc(read_time(header["time"]), ZONES.get(header["zone"]))
    return second if local == second else first
