"""The body of a text history. The sites word it so much alike that one grammar reads them all.

A player's line is known by starting with a seated name, so a name may hold anything. A line that
the grammar does not know is passed over: if it moved chips, the hand will not balance.
"""

import re
from collections.abc import Callable, Iterable
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from simulator.histories.record import (
    CHIPS,
    MONEY,
    PLAY_MONEY,
    ZERO,
    HandError,
    Move,
    Record,
    cards_of,
    credit,
    money,
)
from simulator.poker.errors import quote

NOT_ENGLISH = "Another language: only English is read. Have the client save hands in English."
_SEAT = re.compile(
    rf"\nSeat (\d+): (.+) \(({MONEY})?(?: in chips)?(?:, {MONEY}(?: bounty)?)?\)"
    r"(?: is sitting out)?(?: out of hand.*)?[ \t]*(?=\n)"
)
_STREET = re.compile(
    r"\*\*\* (?:(FIRST|SECOND|THIRD) )?(?:FLOP|TURN|RIVER)(?: ([123]))? \*\*\*(.*)"
)
_BRACKETS = re.compile(r"\[([^\]]*)\]")
_RUNS = {"SECOND": 2, "THIRD": 3, "2": 2, "3": 3}
_PLAYER_LINE = re.compile(
    r"(?P<verb>folds|checks|calls|caps|bets|raises|straddle|shows|mucks"
    r"|posts(?: the)?(?: (?P<post>ante|small blind|big blind|small & big blinds|missed blind|dead"
    r"|straddle|button blind))?|RETURN|Bet & Muck(?: folds)?|collected|cashed out the hand for"
    r"|Pays Cashout Risk|Receives Cashout|Chooses to EV Cashout|get an all-in insurance \(.*"
    r"|(?P<insurance>pay premium|get (?:[a-z]+ )?compensation) of all-in insurance)"
    rf"(?:(?: {MONEY})?(?: to)? \(?(?P<amount>{MONEY})\)?)?(?P<late> out of position)?"
    rf"(?P<all_in> and is all-in| and has reached the {MONEY} cap)?"
    rf"(?: \[(?P<cards>[^\]]*)\].*| from (?:main |side )?pot(?:[- ]\d+)?| \| Cash Out Fee {MONEY})?"
)
_MOVES = {
    **dict.fromkeys(["checks", "calls", "caps", "bets", "Bet & Muck"], Move.ADD),
    **dict.fromkeys(["posts", "big blind", "button blind"], Move.BLIND),
    **dict.fromkeys(["folds", "Bet & Muck folds"], Move.FOLD),
    "raises": Move.RAISE_TO,
    "ante": Move.ANTE,
    "missed blind": Move.DEAD,
}
_CASH_OUTS = {"cashed out the hand for": 1, "Receives Cashout": 1, "Pays Cashout Risk": -1}
_CASH_OUTS |= {"premium": -1, "compensation": 1}  # of insurance
_UNKNOWN_CASH_OUT = re.compile(r"(?!.* said, \").*(cash(ed|es)?[ -]?out|insurance)", re.IGNORECASE)
_DEALT = re.compile(r"Dealt to (.+) \[([^\]]{3,})\]")  # one card is a draw for the button
_UNCALLED = re.compile(rf"Uncalled bet \(({MONEY})\) returned to (.+)")
_DROP = re.compile(rf"(?:Cash Drop|Escape) to Pot ?: total ({MONEY})")
_TOTAL = re.compile(rf"\nTotal pot:? ({MONEY})([kM])?(?!\S)(.*)")
_SEAT_SUMMARY = re.compile(r"\nSeat (\d+): (.*)")
_FEE = re.compile(rf"\| [A-Za-z ]+ ({MONEY})(?!\S)")
_SHOWN = re.compile(r" (?:showed|mucked) \[([^\]]*)\]")
_WON = re.compile(rf"(?:won|collected) \(?({MONEY})")


class Ending(NamedTuple):
    mark: str  # starts a hand's summary
    beyond: re.Pattern[str]  # finds the first line that is no part of the summary


ENDING = Ending(
    "\n*** SUMMARY ***",
    re.compile(
        r"\n(?![ \t]*(?:Seat[ +]\d+:|Total [Pp]ot|(?:[A-Z]+ )?Board|Hand was run |Game ended|\n|$))"
    ),
)
#: Patterns of a site's own words, and what the grammar calls each. They apply in order.
Wording: TypeAlias = dict[str, str | Callable[[re.Match[str]], str]]


class _PlayerLine(NamedTuple):
    verb: str
    move: Move | None
    amount: Decimal
    all_in: bool
    cards: str | None


def reworded(text: str, wording: Wording) -> str:
    text = text.replace("\xa0", " ").replace("\u202f", " ")  # spaces that do not break
    for theirs, ours in wording.items():
        text = re.sub(theirs, ours, text, flags=re.MULTILINE)
    return text


def read_body(hand: Record, text: str, separator: str = " ") -> dict[str, str]:
    """Fill in the seats, the play and the totals. Returns what the summary says of each player.

    `separator` stands between a name and most of what the player does.
    """
    play, mark, summary = text.partition(ENDING.mark)
    if "Hand cancelled" in play and re.search("^Hand cancelled", play, re.MULTILINE):
        raise HandError("Cancelled: the site called the hand off.")
    if not mark and "\nSeat " not in play and play.count("\n*** ") > 1:
        raise HandError(NOT_ENGLISH)
    if not (summary if hand.states_totals else mark):
        raise HandError("Cut off: the hand ends before its summary.")
    if hand.currency != CHIPS and "(play money)" in play.partition("\nSeat ")[0].lower():
        hand.currency = PLAY_MONEY
    seats, end = {}, 0
    for found in _SEAT.finditer(play, 0, play.find("\n***") + 1):
        seats[found[1]], end = found[2], found.end()
        hand.seat(found[2], money(found[3]) if found[3] else None)
    if not seats:
        raise HandError("Unreadable: the hand has no seats.")
    _read_play(hand, filter(None, map(str.strip, play[end:].split("\n"))), separator)
    return _read_summary(hand, summary, seats)


def winnings_in(said: str) -> Decimal:
    """What a player won, by the summary."""
    if "won " not in said and "collected " not in said:  # as for most, and quicker than a search
        return ZERO
    return sum(map(money, _WON.findall(said)), ZERO)


def _read_play(hand: Record, lines: Iterable[str], separator: str) -> None:
    names, posted, dealt = sorted(hand.stacks, key=len, reverse=True), set[str](), []
    starts = tuple(names)
    for line in lines:
        name, _, words = line.partition(separator)
        if name not in hand.stacks or not (action := _player_line(words)):
            name, action = _by_longest_name(line, names) if line.startswith(starts) else ("", None)
        if action is None:
            if not line.startswith("Dealt to "):
                _read_table_line(hand, line, names)
            elif line[-1] == "]" and line[9:] not in names and (found := _DEALT.fullmatch(line)):
                hand.show(found[1], cards_of(found[2]))
                dealt.append(found[1])
        elif action.move and not action.cards:
            hand.act(name, action.move, action.amount, action.all_in)
        else:
            _read_player_line(hand, name, action, posted)
    hand.hero = dealt[0] if len(dealt) == 1 else "Hero" if "Hero" in dealt else None


def _by_longest_name(line: str, names: list[str]) -> tuple[str, _PlayerLine | None]:
    """The slower way, for a name that holds the separator, or an action that goes without it."""
    for name in names:
        if line.startswith(name):
            rest = line[len(name) :].removeprefix(":")
            if rest[:1] == " " and (action := _player_line(rest[1:])):
                return name, action
    return "", None


def _read_table_line(hand: Record, line: str, names: list[str]) -> None:
    if line.startswith("*** "):
        if (found := _STREET.match(line)) and (run := _RUNS.get(found[1] or found[2])):
            hand.runs = run
            hand.deal_again(run, cards_of("".join(_BRACKETS.findall(found[3])[-1:])))
        elif found:
            cards = sum(map(cards_of, _BRACKETS.findall(found[3])), ())
            hand.deal(hand.board + cards if len(cards) == 1 else cards)  # the new card, or all
    elif found := _UNCALLED.fullmatch(line):
        credit(hand.returned, found[2], money(found[1]))
    elif found := _DROP.fullmatch(line):
        hand.added += money(found[1])
    elif _is_unknown_cash_out(line, names):
        raise HandError(f"Unreadable: {quote(line, 80)} is an unknown kind of cash-out.")


def _is_unknown_cash_out(line: str, names: list[str]) -> bool:
    """Such money goes round the pot, so the balance would not miss it."""
    rest = next((line[len(name) :] for name in names if line.startswith(name)), "")
    return bool(_UNKNOWN_CASH_OUT.match(rest))


@lru_cache(2**16)
def _player_line(text: str) -> _PlayerLine | None:
    if not (found := _PLAYER_LINE.fullmatch(text)):
        return None
    verb = found["post"] or (found["insurance"] or "").rpartition(" ")[2] or found["verb"]
    verb = "missed blind" if found["late"] and verb == "small blind" else verb
    amount = money(found["amount"]) if found["amount"] else ZERO
    return _PlayerLine(
        verb, _MOVES.get(verb), amount, bool(found["all_in"]) or verb == "caps", found["cards"]
    )


def _read_player_line(hand: Record, name: str, action: _PlayerLine, posted: set[str]) -> None:
    verb, move, amount, all_in, cards = action
    if move:
        hand.act(name, move, amount, all_in)
    elif verb == "collected":
        credit(hand.won, name, amount)
    elif verb == "RETURN":
        credit(hand.returned, name, amount)
    elif verb == "straddle":  # the amount includes the player's blind
        blinds = (n for _, by, kind, n, _ in hand.actions if by == name and kind is Move.BLIND)
        hand.act(name, Move.BLIND, amount - sum(blinds), all_in)
    elif verb == "small blind":  # a second one makes up for a missed blind
        hand.act(name, Move.DEAD if verb in posted else Move.BLIND, amount, all_in)
        posted.add(verb)
    elif verb in ("small & big blinds", "dead"):
        live = hand.big_blind if amount >= hand.big_blind else ZERO
        hand.act(name, Move.DEAD, amount - live)
        hand.act(name, Move.BLIND, live, all_in)
    elif verb in _CASH_OUTS:
        credit(hand.cash_outs, name, _CASH_OUTS[verb] * amount)
    if cards:
        hand.show(name, cards_of(cards))


def _read_summary(hand: Record, summary: str, seats: dict[str, str]) -> dict[str, str]:
    if total := _TOTAL.search(summary):
        hand.pot = None if total[2] else money(total[1])  # 16.98k is rounded
        hand.rake = sum(map(money, _FEE.findall(total[3])), ZERO)
    elif hand.states_totals:
        raise HandError("Cut off: the hand ends before its total pot.")
    said: dict[str, str] = {}
    for seat, words in _SEAT_SUMMARY.findall(summary):
        if (name := seats.get(seat)) and words.startswith(name):
            words = words[len(name) :]
            said[name] = said.get(name, "") + words  # there may be a line for each run
            if "[" in words and (found := _SHOWN.search(words)):
                hand.show(name, cards_of(found[1]))
    return said
