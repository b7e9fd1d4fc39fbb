"""iPoker: XML, with many hands in a session. Each is parsed alone, where no entity is declared."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from xml.etree.ElementTree import Element, ParseError, fromstring

from simulator.histories import record
from simulator.histories.formats.times import read_time
from simulator.histories.formats.titles import game_named
from simulator.histories.record import ZERO, HandError, Move, Record, cards_of, money
from simulator.poker.errors import quote

MARK = r"<session\s+sessioncode\s*="
_TITLE = re.compile(r"(?s)(.*?)(?: (NL|PL|L|FL|SL)\b(?:.*/(.*))?.*)?$")
_MOVES = {"0": Move.FOLD, "1": Move.BLIND, "2": Move.BLIND, "15": Move.ANTE, "23": Move.RAISE_TO}
_MOVES |= dict.fromkeys(["3", "4", "5", "7"], Move.ADD)  # call, check, bet, all in


def hands(text: str, more: Iterable[str] = ()) -> Iterator[tuple[str, int]]:
    """Each hand as a session of its own, and its line. The file need not be closed."""
    session, rest, line = "", "", 1
    for chunk in chain([text], more, ["<session "]):  # the last start ends the last hand
        *parts, rest = re.split(r"(?=<session\s|<game\s)", rest + chunk)
        for part in parts:
            if part.startswith("<session"):
                session = part
            elif part.startswith("<game"):
                yield f"{session}{part.partition('</game>')[0]}</game></session>", line
            line += part.count("\n")
        if len(rest) > 2**20:
            raise record.FileError("its XML goes on too long to be a hand")


def read(hand: Record, text: str) -> None:
    try:
        session = fromstring(text)
        _read_table(hand, session)
        _read_play(hand, session)
    except ParseError:
        raise HandError("Cut off: the hand is not whole XML, or uses an entity.") from None
    except (KeyError, ValueError, StopIteration):
        raise HandError("Unreadable: a field of the XML is missing or damaged.") from None


def _read_table(hand: Record, session: Element) -> None:
    table = {field.tag: (field.text or "").strip() for field in session.iterfind("general/*")}
    hand.hand_id, hand.states_totals = next(session.iter("game")).attrib["gamecode"], False
    hand.time = read_time(session.findtext("game/general/startdate", "").strip())
    title, limit, stakes = _TITLE.findall(table["gametype"])[0]
    hand.game = game_named(title.replace("HiLow", "HiLo"))
    if any(tag.startswith("tournament") for tag in table):
        hand.currency = record.CHIPS
    elif table["mode"] != "real":
        hand.currency = record.PLAY_MONEY
    else:
        hand.currency = record.CURRENCIES.get(stakes[:1]) or table["tablecurrency"]
    stated = session.findtext("game/general/bigblind") or (limit in ("NL", "PL") and stakes)
    posted = (action.attrib["sum"] for action in _sorted(session, ".//action[@type='2']", "no"))
    hand.big_blind = money(stated or next(posted, "0"))
    for player in _sorted(session, ".//player", "seat"):
        hand.seat(player.attrib["name"], money(player.attrib["chips"]))
        hand.won[player.attrib["name"]] = money(player.attrib["win"])
    hand.hero = table["nickname"] if table.get("nickname") in hand.stacks else None
    hand.wins_hold_uncalled = table.get("uncalled_bet_enabled") != "true"


def _read_play(hand: Record, session: Element) -> None:
    for street in _sorted(session, "game/round", "no"):
        for dealt in street.iter("cards"):
            known = [card[1:] + card[0] for card in (dealt.text or "").split() if card != "X"]
            if dealt.attrib["type"] == "Pocket":
                hand.show(dealt.attrib["player"], cards_of(" ".join(known)))
            else:
                hand.deal(hand.board + cards_of(" ".join(known)))
        for action in _sorted(street, "action", "no"):
            player, kind = action.attrib["player"], action.attrib["type"]
            if kind not in _MOVES or player not in hand.stacks:
                raise HandError(f"Unreadable: action {quote(kind)} by {quote(player)} is unknown.")
            chips = money(action.attrib["sum"])
            if kind in ("1", "2") and any(Move.BLIND in earlier for earlier in hand.actions):
                dead = chips if kind == "1" else max(chips - hand.big_blind, ZERO)  # a missed blind
                hand.act(player, Move.DEAD, dead)
                chips -= dead
            hand.act(player, _MOVES[kind], chips, all_in=kind == "7")


def _sorted(parent: Element, path: str, number: str) -> list[Element]:
    return sorted(parent.iterfind(path), key=lambda element: int(element.attrib[number]))
