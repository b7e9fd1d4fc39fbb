"""Cards, and the many ways that people write them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from numbers import Integral
from typing import SupportsIndex, TypeAlias

from simulator.poker.errors import InputError, counted, quote

RANKS = "23456789TJQKA"
SUITS = "cdhs"
RANK_NAMES = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
CLUBS = 0x1111111111111  # as a mask; shift it for the other suits

Cards: TypeAlias = "str | Card | Iterable[str | SupportsIndex]"


class Card(int):
    """A playing card. As an integer it is 4 * rank + suit, with the deuce 0 and suits `cdhs`.

    >>> card = Card("A♠")
    >>> str(card), card.name, int(card)
    ('As', 'ace of spades', 51)
    """

    __slots__ = ()

    def __new__(cls, card: str | SupportsIndex) -> Card:
        if isinstance(card, Card):
            return card
        if isinstance(card, str):
            cards = read_cards(card)
            if len(cards) != 1:
                raise InputError(f"{quote(card)} is {counted(len(cards), 'card')}, not one.")
            return cards[0]
        if (foreign := _foreign_card(card)) is not None:
            return foreign
        if isinstance(card, bool) or not isinstance(card, Integral) or not 0 <= int(card) < 52:
            raise InputError(f"{quote(card)} is not a card: give text such as 'As', or 0 to 51.")
        return super().__new__(cls, card)

    @property
    def rank(self) -> int:
        """0 for a deuce, up to 12 for an ace."""
        return self >> 2

    @property
    def suit(self) -> int:
        """0 to 3: clubs, diamonds, hearts, spades."""
        return self & 3

    @property
    def name(self) -> str:
        return f"{RANK_NAMES[self.rank]} of {SUIT_NAMES[self.suit]}"

    def __str__(self) -> str:
        return _TEXTS[self]

    def __repr__(self) -> str:
        return f"Card('{self}')"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __bool__(self) -> bool:
        return True  # the deuce of clubs is 0, but it is a card


CARDS = tuple(int.__new__(Card, number) for number in range(52))
_TEXTS = tuple(rank + suit for rank in RANKS for suit in SUITS)
_BY_TEXT = {text.lower(): card for text, card in zip(_TEXTS, CARDS, strict=True)}
_BY_TEXT |= {f"10{suit}": _BY_TEXT[f"t{suit}"] for suit in SUITS}

_BY_NUMBER = dict(enumerate(CARDS))
_NUMBER_TYPES = frozenset([Card, int])  # True and 1.0 equal 1, but are no cards

_SYMBOLS: dict[int, str | None] = {
    **{ord(symbol): "cdhs"[index % 4] for index, symbol in enumerate("♣♦♥♠♧♢♡♤")},
    0x2764: "h",  # the heavy heart that phones offer
    **dict.fromkeys([0xFE0E, 0xFE0F, 0xFEFF, 0x200B, 0x200E, 0x200F]),  # invisible
    **{
        0x1F0A1 + 16 * row + column: rank + suit  # Unicode's pictures of whole cards
        for row, suit in enumerate("shdc")
        for column, rank in enumerate("A23456789TJ QK")
        if rank != " "
    },
}
_SEPARATORS = r"""\s,;|/\-\[\](){}'"‘’“”"""  # noqa: RUF001
_TOKEN = re.compile(rf"((?:10|[2-9tjqka])[cdhs])|([^{_SEPARATORS}]+)", re.IGNORECASE)
_SUIT_FIRST = re.compile(r"([cdhs])(10|[2-9tjqka])", re.IGNORECASE)


def plain_suits(text: str) -> str:
    """Text with suit symbols and card pictures turned into letters."""
    return text if text.isascii() else text.translate(_SYMBOLS)


def read_cards(cards: Cards | None) -> tuple[Card, ...]:
    """Cards from text, or from a sequence of texts, cards and numbers.

    >>> read_cards("[10h, A♠]")
    (Card('Th'), Card('As'))
    """
    if cards is None:
        return ()
    if isinstance(cards, str):
        return _cards_in_text(cards)
    # A short cut, for loops over `evaluate`.
    if isinstance(cards, list | tuple) and _NUMBER_TYPES.issuperset(map(type, cards)):
        with suppress(KeyError):
            return tuple(map(_BY_NUMBER.__getitem__, cards))
    if is_card(cards):
        return (Card(cards),)  # type: ignore[arg-type]
    if isinstance(cards, bytes | Mapping) or not isinstance(cards, Iterable):
        raise InputError(f"Cannot read {quote(cards)} as cards: write them like 'AsKd'.")
    return tuple(
        card
        for item in cards
        for card in (read_cards(item) if isinstance(item, str) else [Card(item)])
    )


@lru_cache(8192)  # a batch names the same hands again and again
def _cards_in_text(text: str) -> tuple[Card, ...]:
    return tuple([_card(good, bad, text) for good, bad in _TOKEN.findall(plain_suits(text))])


def is_card(value: object) -> bool:
    """Whether this is a card object, ours or another library's. A plain number is not."""
    return isinstance(value, Card) or _foreign_card(value) is not None


def _foreign_card(value: object) -> Card | None:
    """Libraries number ranks and suits in their own ways, so only a card's text is trusted."""
    if not (hasattr(value, "rank") and hasattr(value, "suit")):
        return None
    texts = (plain_suits(write(value)).lower() for write in (str, repr))
    return next((_BY_TEXT[text] for text in texts if text in _BY_TEXT), None)


def _card(good: str, bad: str, text: str) -> Card:
    if good.lower() in _BY_TEXT:
        return _BY_TEXT[good.lower()]
    bad = bad or good
    place = "" if bad == text.strip() else f" in {quote(text)}"
    if swapped := _SUIT_FIRST.match(bad):
        advice = f"the rank comes before the suit, as in {swapped[2].upper()}{swapped[1].lower()}"
    else:
        advice = "a card is a rank (2-9, T, J, Q, K, A) and a suit (c, d, h, s), such as As"
    raise InputError(f"Cannot read {quote(bad)}{place} as a card: {advice}.")


def write_cards(cards: Iterable[int], separator: str = "") -> str:
    return separator.join([_TEXTS[card] for card in cards])


def mask_of(cards: Iterable[int]) -> int:
    """Bit n stands for card n."""
    return sum([1 << card for card in cards])


def check_distinct(places: Iterable[tuple[str, Iterable[Card]]]) -> None:
    """Refuse a card that appears twice. Each place is named as in "on the board"."""
    seen: dict[Card, str] = {}
    for place, cards in places:
        for card in cards:
            if card in seen:
                where = f" {place}" if seen[card] == place else f": {seen[card]} and {place}"
                raise InputError(f"{card} appears twice{where}.")
            seen[card] = place
