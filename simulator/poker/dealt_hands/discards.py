"""What a player keeps in a dealt hand of a draw game. Rules of thumb, not a strategy."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from simulator.poker.cards import RANKS, Card
from simulator.poker.games import Game, Ranking
from simulator.poker.ranking import CATEGORIES, HandValue
from simulator.poker.showdowns import evaluate

MOST_DRAWN = 3
_NINE, _JACK, _ACE = map(RANKS.index, "9JA")


def cards_kept(hand: Sequence[Card], game: Game) -> tuple[Card, ...]:
    """The cards to keep, in the hand's order. At most `MOST_DRAWN` are thrown away."""
    value = evaluate(hand, game=game.name)
    if game.ranking is Ranking.BADUGI:
        kept: Sequence[Card] = value.cards
    elif game.ranking is Ranking.DEUCE_TO_SEVEN:
        kept = _for_deuce_to_seven(value)
    else:
        kept = _for_high(value)
    return tuple(card for card in hand if card in kept)


def _for_high(value: HandValue) -> Sequence[Card]:
    if CATEGORIES.index(value.category) >= CATEGORIES.index("Straight"):
        return value.cards
    copies = Counter(card.rank for card in value.cards)
    if paired := [card for card in value.cards if copies[card.rank] > 1]:
        return paired
    fours = list(combinations(value.cards, 4))  # each from its highest card down
    suited = [four for four in fours if len({card.suit for card in four}) == 1]
    open_ended = [four for four in fours if four[3].rank + 3 == four[0].rank < _ACE]
    return [*suited, *open_ended, value.cards[:2]][0]


def _for_deuce_to_seven(value: HandValue) -> Sequence[Card]:
    if value.category == "High card" and value.cards[0].rank <= _JACK:
        return value.cards
    unpaired = sorted({card.rank: card for card in value.cards}.values())
    low = sum(card.rank <= _NINE for card in unpaired)
    return unpaired[: min(max(low, 5 - MOST_DRAWN), 4)]
