"""Ranking hands the obvious way. Every fast kernel is tested against this."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import total_ordering

from simulator.poker.cards import RANK_NAMES, RANKS, Card, write_cards
from simulator.poker.games import Game, Ranking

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
LADDERS = {
    Ranking.HIGH: CATEGORIES,
    Ranking.SHORT_DECK: (
        *CATEGORIES[:3],
        *("Three of a kind", "Straight", "Full house", "Flush"),
        *CATEGORIES[7:],
    ),
    Ranking.SHORT_DECK_TRIPS: (
        *CATEGORIES[:3],
        *("Straight", "Three of a kind", "Full house", "Flush"),
        *CATEGORIES[7:],
    ),
    Ranking.ACE_TO_FIVE: CATEGORIES[::-1],
    Ranking.DEUCE_TO_SEVEN: CATEGORIES[::-1],
    Ranking.BADUGI: tuple(f"{size}-card badugi" for size in ("One", "Two", "Three", "Four")),
}
BY_SHAPE = {
    (1, 1, 1, 1, 1): "High card",
    (2, 1, 1, 1): "One pair",
    (2, 2, 1): "Two pair",
    (3, 1, 1): "Three of a kind",
    (3, 2): "Full house",
    (4, 1): "Four of a kind",
}
_ACE, _EIGHT = RANKS.index("A"), RANKS.index("8")
WHEELS = {  # the straight in which the ace plays low
    Ranking.HIGH: [RANKS.index(rank) for rank in "A5432"],
    Ranking.SHORT_DECK: [RANKS.index(rank) for rank in "A9876"],
    Ranking.SHORT_DECK_TRIPS: [RANKS.index(rank) for rank in "A9876"],
}
_LOWBALL = (Ranking.ACE_TO_FIVE, Ranking.DEUCE_TO_SEVEN)


@total_ordering
@dataclass(frozen=True)
class HandValue:
    """What a hand is worth. A greater value is a better hand, in low games too; equal values chop.

    `category` is its kind, `cards` the cards that play with the most telling first, and `str()`
    the hand in words. Hands that were ranked by different rules cannot be ordered.
    """

    _ranking: Ranking
    _order: tuple[int, ...]
    category: str = field(compare=False)
    cards: tuple[Card, ...] = field(compare=False)

    def __gt__(self, other: HandValue) -> bool:
        if not isinstance(other, HandValue):
            return NotImplemented
        if self._ranking is not other._ranking:
            raise TypeError(f"{self!r} and {other!r} were ranked by different rules.")
        return self._order > other._order

    def __str__(self) -> str:
        ranks = [card.rank for card in self.cards]
        if self._ranking is Ranking.BADUGI:
            return f"{self.category}, {_spelt(ranks)}"
        if self._ranking in _LOWBALL and self.category == "High card":
            top, second = (RANK_NAMES[rank] for rank in ranks[:2])
            return f"{top.capitalize()}-{second} low, {_spelt(ranks)}"
        return _in_words(self.category, ranks)

    def __repr__(self) -> str:
        return f"<HandValue {self}: {write_cards(self.cards, ' ')}>"


def order_of(value: HandValue) -> tuple[int, ...]:
    """A key that sorts values of one ranking, sooner than they sort themselves."""
    return value._order  # noqa: SLF001


def categories(game: Game) -> tuple[str, ...]:
    """The kinds of hand in a game, worst first. In hi/lo they are those of the high hand."""
    return LADDERS[game.ranking]


def rank_five(five: Sequence[Card], ranking: Ranking = Ranking.HIGH) -> HandValue:
    """Five cards by any ranking but badugi's."""
    ace_to_five = ranking is Ranking.ACE_TO_FIVE
    height = {card: _ace_low(card) if ace_to_five else card.rank for card in five}
    copies = Counter(height.values())
    cards = sorted(five, key=lambda card: (copies[height[card]], height[card], card), reverse=True)
    ranks = [height[card] for card in cards]
    category = BY_SHAPE[tuple(sorted(copies.values(), reverse=True))]
    if ranks == WHEELS.get(ranking):
        cards, ranks = [*cards[1:], cards[0]], [*ranks[1:], ranks[4] - 1]
    if not ace_to_five:
        straight = len(copies) == 5 and ranks[0] - ranks[4] == 4
        if len({card.suit for card in five}) == 1:
            category = "Straight flush" if straight else "Flush"
        elif straight:
            category = "Straight"
    if ranking in _LOWBALL:
        ranks = [-rank for rank in ranks]
    return HandValue(ranking, (LADDERS[ranking].index(category), *ranks), category, tuple(cards))


def rank_eight_or_better(five: Sequence[Card]) -> HandValue | None:
    """The low of hi/lo games, if the cards are five different ranks from the ace to the eight."""
    qualifies = len({card.rank for card in five if _ace_low(card) <= _EIGHT}) == 5
    return rank_five(five, Ranking.ACE_TO_FIVE) if qualifies else None


def rank_badugi(some: Sequence[Card]) -> HandValue | None:
    """One to four cards, if no two share a rank or a suit. More cards win, then lower ones."""
    if not len(some) == len({card.rank for card in some}) == len({card.suit for card in some}):
        return None
    cards = sorted(some, key=_ace_low, reverse=True)
    order = (len(cards), *(-_ace_low(card) for card in cards))
    return HandValue(Ranking.BADUGI, order, LADDERS[Ranking.BADUGI][len(cards) - 1], tuple(cards))


def _ace_low(card: Card) -> int:
    return -1 if card.rank == _ACE else card.rank


def _spelt(ranks: list[int]) -> str:
    return "-".join(RANKS[rank] for rank in ranks)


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
