"""PHH, the format of pokerkit, which replays a hand to find the amounts of its calls."""

import hashlib
import warnings
from datetime import datetime, time
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from simulator.histories.record import (
    CHIPS,
    FileError,
    HandError,
    Move,
    Record,
    cards_of,
    credit,
    tidy,
)
from simulator.poker.errors import missing_extra, quote

if TYPE_CHECKING:
    from pokerkit import HandHistory

MARK = r"^[ \t]*(?:variant|ante_trimming_status|blinds_or_straddles|starting_stacks) *="
TABLE_START = r"^\[[\w\"' -]{1,100}\] *$"  # in a file of several hands
_GAMES = {"NT": "holdem", "FT": "holdem", "PO": "omaha", "FO/8": "omaha8"}
_MOVES = {
    "AntePosting": Move.ANTE,
    "BlindOrStraddlePosting": Move.ADD,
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
        day = datetime(given.year, given.month, given.day)
        hand.time = datetime.combine(day, given.time or time())
    if given.variant not in _GAMES:
        raise HandError(f"Another game: {quote(given.variant)} is not hold'em or Omaha.")
    hand.game, hand.currency = _GAMES[given.variant], str(given.currency or CHIPS)
    hand.big_blind = max(map(_amount, (given.blinds_or_straddles or [0])[:2]))
    names = given.players or [f"p{seat + 1}" for seat in range(len(given.starting_stacks))]
    for name, stack in zip(map(str, names), given.starting_stacks, strict=True):
        hand.seat(name, None if stack == float("inf") else _amount(stack))
    if given.finishing_stacks:
        ends = map(_amount, given.finishing_stacks)
        hand.finishing_stacks = dict(zip(hand.stacks, ends, strict=True))


def _replay(hand: Record, given: "HandHistory") -> None:
    names = list(hand.stacks)
    *_, state = given
    if state.status:
        raise HandError("Cut off: the actions stop before the hand is over.")
    step: Any
    for step in state.operations:
        kind = type(step).__name__
        if kind in _MOVES:
            hand.act(names[step.player_index], _MOVES[kind], _amount(getattr(step, "amount", 0)))
        elif kind == "BoardDealing" and len(hand.board) < 5:
            hand.deal(hand.board + cards_of(_known(step.cards)))
        elif kind in ("HoleDealing", "HoleCardsShowingOrMucking"):
            cards = step.cards if kind == "HoleDealing" else step.hole_cards
            hand.show(names[step.player_index], cards_of(_known(cards)))
        elif kind == "ChipsPulling":
            credit(hand.won, names[step.player_index], _amount(step.amount))


def _known(cards: Any) -> str:
    return "".join(text for text in map(repr, cards) if "?" not in text)


def _amount(value: Any) -> Decimal:
    amount = Decimal(str(value))
    if not 0 <= amount < 10**15:
        raise HandError(f"Unreadable: {quote(str(value))} is not an amount.")
    return tidy(amount)
