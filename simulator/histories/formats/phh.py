"""PHH, the format of pokerkit, which replays a hand to find the amounts of its calls."""

import hashlib
import re
import warnings
from datetime import datetime
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from simulator.histories.formats.times import ZONES, in_utc
from simulator.histories.record import (
    CHIPS,
    CURRENCIES,
    FileError,
    HandError,
    Move,
    Record,
    cards_of,
    credit,
    tidy,
)
from simulator.poker.cards import Card, write_cards
from simulator.poker.errors import missing_extra, quote

if TYPE_CHECKING:
    from pokerkit import HandHistory, State

MARK = r"^[ \t]*(?:variant|ante_trimming_status|blinds_or_straddles|starting_stacks) *="
TABLE_START = r"^\[[\w\"' -]{1,100}\][ \t]*(?:#.*)?$"  # in a file of several hands
_GAMES = {"NT": "holdem", "FT": "holdem", "PO": "omaha", "FO/8": "omaha8"}
_MOVES = {
    "AntePosting": Move.ANTE,
    "BlindOrStraddlePosting": Move.BLIND,
    "CheckingOrCalling": Move.ADD,
    "CompletionBettingOrRaisingTo": Move.RAISE_TO,
    "Folding": Move.FOLD,
}


def read(hand: Record, text: str) -> None:
    try:
        from pokerkit import HandHistory
    except ImportError:
        advice = missing_extra("PHH files need pokerkit", "phh")
        raise FileError(f"{advice} and try again") from None
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            given = HandHistory.loads(text.partition("\n")[2] if text[0] == "[" else text)
            _read_table(hand, given)
            _replay(hand, given)
            _read_result(hand, given)
    except HandError:
        raise
    except Exception as error:  # pokerkit raises whatever a damaged field leads to
        raise HandError(f"Unreadable: pokerkit says {quote(str(error), 80)}.") from None


def _read_table(hand: Record, given: "HandHistory") -> None:
    played = repr((given.starting_stacks, given.actions)).encode()
    hand.hand_id = (
        hashlib.sha256(played).hexdigest()[:12] if given.hand is None else str(given.hand)
    )
    hand.has_unique_id, hand.site = False, str(given.venue or hand.site)
    if given.year and given.month and given.day:
        hand.time = datetime(given.year, given.month, given.day)
        if given.time:
            short = (vars(given) | given.user_defined_fields).get("time_zone_abbreviation")
            zone = given.time_zone or ZONES.get(str(short))
            hand.time = in_utc(datetime.combine(hand.time, given.time), zone)
    if given.variant not in _GAMES:
        raise HandError(f"Another game: {quote(given.variant)} is not hold'em or Omaha.")
    currency = str(given.currency or given.currency_symbol or "").upper()
    hand.game, hand.currency = _GAMES[given.variant], CURRENCIES.get(currency, currency or CHIPS)
    hand.big_blind = max(map(_amount, (given.blinds_or_straddles or [0])[:2]))
    names = given.players or [""] * len(given.starting_stacks)
    for seat, (name, stack) in enumerate(zip(names, given.starting_stacks, strict=True), 1):
        hand.seat(str(name or f"p{seat}"), None if stack == float("inf") else _amount(stack))


def _replay(hand: Record, given: "HandHistory") -> None:
    """Left to itself, pokerkit makes up the showdown of a hand that lacks a show line."""
    names = list(hand.stacks)
    shown, mucked = _take_shows(hand, given)
    is_decided = True
    for state in given:
        while (seat := state.showdown_index) is not None:
            is_decided &= _show(state, hand.cards.get(names[seat], ()), names[seat] in mucked)
    if state.status:
        raise HandError("Cut off: the actions stop before the hand is over.")
    step: Any
    for step in state.operations:
        kind = type(step).__name__
        if kind in _MOVES:
            hand.act(names[step.player_index], _MOVES[kind], _amount(getattr(step, "amount", 0)))
        elif kind == "BoardDealing" and len(hand.board) < 5:
            hand.deal(hand.board + _known("".join(map(repr, step.cards))))
        elif kind == "ChipsPulling":
            credit(hand.won, names[step.player_index], _amount(step.amount))
    if is_decided:
        hand.by_cards = hand.won
    elif not hand.won.keys() <= shown:  # only a hand that was shown beats one that was not
        hand.won = {}


def _take_shows(hand: Record, given: "HandHistory") -> tuple[set[str], set[str]]:
    """Note the cards, and take the show lines out of the actions. Who showed, and who mucked."""
    names = {f"p{seat}": name for seat, name in enumerate(hand.stacks, 1)}
    shown, mucked, others = set(), set(), []
    for action in given.actions:
        words = action.partition("#")[0].split()
        match words:
            case [player, "sm"]:
                mucked.add(names[player])
            case ["d", "dh", player, cards] | [player, "sm", cards] if cards != "-":
                hand.show(names[player], _known(cards))
        if "sm" not in words:
            others.append(action)
        elif words[2:] and "?" not in words[2]:
            shown.add(names[words[0]])
    given.actions = others
    return shown, mucked


def _show(state: "State", cards: tuple[Card, ...], mucks: bool) -> bool:
    """Take the next player's turn at a showdown. False if that leaves the winner in doubt."""
    is_whole = len(cards) == len(state.hole_cards[state.showdown_index or 0])
    if mucks and len(state.board_cards) == 5:
        state.show_or_muck_hole_cards(False)
    else:
        state.show_or_muck_hole_cards(write_cards(cards) if is_whole and not mucks else ())
    return mucks or is_whole


def _read_result(hand: Record, given: "HandHistory") -> None:
    hand.states_rake = False
    if given.finishing_stacks and None not in hand.stacks.values():
        ends = map(_amount, given.finishing_stacks)
        hand.finishing_stacks = dict(zip(hand.stacks, ends, strict=True))
    elif given.winnings and any(given.winnings):  # a converter that finds none writes zeros
        hand.won = dict(zip(hand.stacks, map(_amount, given.winnings), strict=True))
    elif not hand.won:
        raise HandError("No winner: cards at the showdown are unknown, and no winnings are given.")


def _known(cards: str) -> tuple[Card, ...]:
    return cards_of("".join(card for card in re.findall("..?", cards) if "?" not in card))


def _amount(value: Any) -> Decimal:
    amount = Decimal(str(value))
    if not 0 <= amount < 10**15:
        raise HandError(f"Unreadable: {quote(str(value))} is not an amount.")
    return tidy(amount)
