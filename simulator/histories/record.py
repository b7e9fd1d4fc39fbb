"""What a file says about one hand, whichever site wrote it. Nothing here is worked out."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from enum import Enum, auto
from functools import lru_cache
from typing import TypeAlias

from simulator.poker.cards import CARDS, Card, read_cards
from simulator.poker.errors import InputError, quote

ZERO = Decimal(0)
CHIPS, PLAY_MONEY = "chips", "play money"
CURRENCIES = {"$": "USD", "€": "EUR", "£": "GBP", "¥": "CNY", "₹": "INR"}
#: An amount as the sites write it, for `money` to read.
MONEY = r"[$€£¥₹]?[0-9][0-9.,]{0,24}(?<![.,])[$€£]?"
_POINT = re.compile(r"([0-9]{1,15}|[0-9]{1,3}(,[0-9]{3}){1,4})(\.[0-9]{1,4})?")
_COMMA = re.compile(r"([0-9]{1,15}|[0-9]{1,3}(\.[0-9]{3}){1,4}),[0-9]{1,2}")
_CARDS = {str(card): card for card in CARDS}
_SIZES = {0: 3, 3: 4, 4: 5}


class HandError(Exception):
    """A hand that cannot be counted. The message is the kind of fault, a colon, and the detail."""


class FileError(Exception):
    """A file of which no hand can be read. The message says why, and what to do."""


class Move(Enum):
    ANTE = auto()
    DEAD = auto()  # a blind that does not count towards the player's bet
    BLIND = auto()  # a live blind or a straddle of so much, which is posted out of turn
    ADD = auto()  # a bet or a call of so much; a check adds nothing
    RAISE_TO = auto()
    FOLD = auto()


#: The board cards out, the player, the move, its amount, and whether it is said to be all in.
Action: TypeAlias = tuple[int, str, Move, Decimal, bool]


@dataclass(slots=True)
class Record:
    site: str
    hand_id: str = ""
    has_unique_id: bool = True
    time: datetime | None = None
    game: str = ""
    currency: str = ""
    big_blind: Decimal = ZERO
    cap: Decimal | None = None  # the most that a player can put in
    hero: str | None = None
    stacks: dict[str, Decimal | None] = field(default_factory=dict)  # in order of seats
    cards: dict[str, tuple[Card, ...]] = field(default_factory=dict)
    board: tuple[Card, ...] = ()  # the first, if there were several runs
    runs: int = 1
    reruns: dict[int, tuple[Card, ...]] = field(default_factory=dict)  # new cards, by run from 2
    actions: list[Action] = field(default_factory=list)
    actors: set[str] = field(default_factory=set)
    returned: dict[str, Decimal] = field(default_factory=dict)  # uncalled, where that is listed
    won: dict[str, Decimal] = field(default_factory=dict)  # from the pot
    cash_outs: dict[str, Decimal] = field(default_factory=dict)  # from the site, or to it
    bonuses: dict[str, Decimal] = field(default_factory=dict)  # from the site, on top of the pot
    added: Decimal = ZERO  # to the pot by the site
    pot: Decimal | None = None  # as stated, before rake
    rake: Decimal = ZERO  # with all fees
    states_rake: bool = True  # if not, the rake is what nobody won
    states_totals: bool = True  # if not, nor the rake: stacks, turns and winners are checked
    wins_hold_uncalled: bool = False  # known to, on a site that states no totals
    by_cards: dict[str, Decimal] = field(default_factory=dict)  # a replay's winnings, unraked
    finishing_stacks: dict[str, Decimal] = field(default_factory=dict)

    @property
    def other_boards(self) -> list[tuple[Card, ...]]:
        """Each later run's board, which starts with the cards that all runs share."""
        return [self.board[: -len(cards)] + cards for cards in self.reruns.values() if cards]

    def seat(self, player: str, stack: Decimal | None) -> None:
        if player in self.stacks:
            raise HandError(f"Unreadable: two seats have the name {quote(player)}.")
        self.stacks[player] = stack

    def act(self, player: str, move: Move, amount: Decimal = ZERO, all_in: bool = False) -> None:
        if self.runs > 1:
            raise HandError("Another game: there is betting on two boards.")
        self.actions.append((len(self.board), player, move, amount, all_in))
        self.actors.add(player)

    def deal(self, board: tuple[Card, ...]) -> None:
        """The whole board, one street on. The earlier cards may come in another order."""
        out = len(self.board)
        if len(board) != _SIZES.get(out) or set(board[:out]) != set(self.board):
            raise HandError("Unreadable: the board's streets do not follow one another.")
        self.board += board[out:]

    def deal_again(self, run: int, cards: tuple[Card, ...]) -> None:
        """One street's new cards, on the second or a later board."""
        self.reruns[run] = self.reruns.get(run, ()) + cards

    def show(self, player: str, cards: tuple[Card, ...]) -> None:
        """Some or all of a player's cards."""
        if len(set(cards)) < len(cards):
            raise HandError(f"Impossible: {quote(player)} holds a card twice.")
        self.cards[player] = tuple(dict.fromkeys(self.cards.get(player, ()) + cards))


def credit(accounts: dict[str, Decimal], player: str, amount: Decimal) -> None:
    accounts[player] = accounts.get(player, ZERO) + amount


@lru_cache(2**14)
def money(text: str) -> Decimal:
    """
    >>> [str(money(text)) for text in ("$1,250.50", "1,500", "0,25€")]
    ['1250.50', '1500', '0.25']
    """
    digits = "".join(text.split()).strip("$€£¥₹")
    if _POINT.fullmatch(digits):
        return Decimal(digits.replace(",", ""))
    if _COMMA.fullmatch(digits):
        return Decimal(digits.replace(".", "").replace(",", "."))
    raise HandError(f"Unreadable: {quote(text)} is not an amount.")


def tidy(amount: Decimal) -> Decimal:
    """Without the tail, as in 0.30000000000000004, of a writer that counts in floats."""
    return amount if amount == round(amount, 6) else round(amount, 6)


def currency_of(amount: str) -> str:
    """That of a cash game's stakes, by their sign."""
    return CURRENCIES.get(amount[0]) or CURRENCIES.get(amount[-1], PLAY_MONEY)


@lru_cache(2**14)
def cards_of(text: str) -> tuple[Card, ...]:
    try:
        return tuple(map(_CARDS.__getitem__, text.split()))
    except KeyError:
        pass
    try:
        return read_cards(text)
    except InputError:
        raise HandError(f"Unreadable: {quote(text)} are not cards.") from None
