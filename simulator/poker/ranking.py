"""Ranking five cards the obvious way. Every fast kernel is tested against this."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from simulator.poker.cards import RANK_NAMES, Card, write_cards

CATEGORIES = (
    "High card",
    "One pair",
    "Two pair",
    "Three of a kind",
    "Straight",
    "Flush",
    "Full house",
    "Four of a kind",
    "Straight flush",
)
_BY_SHAPE = {
    (1, 1, 1, 1, 1): "High card",
    (2, 1, 1, 1): "One pair",
    (2, 2, 1): "Two pair",
    (3, 1, 1): "Three of a kind",
    (3, 2): "Full house",
    (4, 1): "Four of a kind",
}
_ACE = 12
_WHEEL = [_ACE, 3, 2, 1, 0]


@dataclass(frozen=True, order=True)
class HandValue:
    """What a hand is worth. A greater value is a better hand, and equal values chop.

    `category` is its kind, `cards` the cards that play with the most telling first, and `str()`
    the hand in words.
    """

    _order: tuple[int, ...]
    category: str = field(compare=False)
    cards: tuple[Card, ...] = field(compare=False)

    def __str__(self) -> str:
        return _in_words(self.category, [card.rank for card in self.cards])

    def __repr__(self) -> str:
        return f"<HandValue {self}: {write_cards(self.cards, ' ')}>"


def rank_five(five: Sequence[Card]) -> HandValue:
    copies = Counter(card.rank for card in five)
    cards = sorted(five, key=lambda card: (copies[card.rank], card), reverse=True)
    ranks = [card.rank for card in cards]
    category = _BY_SHAPE[tuple(sorted(copies.values(), reverse=True))]
    if ranks == _WHEEL:
        cards, ranks = [*cards[1:], cards[0]], [*ranks[1:], -1]
    straight = len(copies) == 5 and ranks[0] - ranks[4] == 4
    if len({card.suit for card in five}) == 1:
        category = "Straight flush" if straight else "Flush"
    elif straight:
        category = "Straight"
    return HandValue((CATEGORIES.index(category), *ranks), category, tuple(cards))


def _in_words(category: str, ranks: list[int]) -> str:
    top = RANK_NAMES[ranks[0]]
    match category:
        case "Straight flush" if ranks[0] == _ACE:
            return "Royal flush"
        case "Straight flush" | "Flush" | "Straight":
            return f"{category}, {top} high"
        case "Full house":
            return f"Full house, {_plural(ranks[0])} over {_plural(ranks[3])}"
        case "Two pair":
            return f"Two pair, {_plural(ranks[0])} and {_plural(ranks[2])}"
        case "High card":
            return f"High card, {top}"
        case _:
            return f"{category}, {_plural(ranks[0])}"


def _plural(rank: int) -> str:
    name = RANK_NAMES[rank]
    return f"{name}es" if name == "six" else f"{name}s"
