"""The best high hand of five to seven cards, found without trying every five."""

from collections.abc import Callable, Sequence
from functools import cache
from operator import eq, itemgetter
from typing import Any, NamedTuple

from simulator.poker.cards import CARDS, Card
from simulator.poker.games import Ranking
from simulator.poker.ranking import BY_SHAPE, LADDERS, WHEELS, HandValue

_RANKS = tuple(card.rank for card in CARDS)
_BITS = tuple(1 << 16 * card.suit + card.rank for card in CARDS)  # sixteen bits to a suit
_SUIT = 0xFFFF
_TRIPS_HIGH = Ranking.SHORT_DECK_TRIPS
_RULES = {
    ranking: (LADDERS[ranking], sum(1 << rank for rank in wheel), [*wheel[1:], wheel[0]])
    for ranking, wheel in WHEELS.items()
}


class _Choice(NamedTuple):
    """What plays from cards in falling order, if they make neither a straight nor a flush."""

    category: str
    pick: Callable[[Sequence[Any]], tuple[Any, ...]]
    splits_a_rank: bool  # as when the kicker is one of a third pair


def best_five(cards: Sequence[Card], ranking: Ranking) -> HandValue:
    """The first greatest `rank_five` among distinct cards, by the usual or short-deck rules.

    So of two cards that would serve equally, the one that was given first plays.
    """
    ladder, wheel_mask, wheel = _RULES[ranking]
    held = 0
    for card in cards:
        held |= _BITS[card]
    suits = held & _SUIT, held >> 16 & _SUIT, held >> 32 & _SUIT, held >> 48
    present, flush = suits[0] | suits[1] | suits[2] | suits[3], False
    for suited in suits:
        if suited.bit_count() >= 5:
            suit = suits.index(suited)
            cards, present, flush = [card for card in cards if card & 3 == suit], suited, True

    falling = sorted(cards, reverse=True)
    ranks = itemgetter(*falling)(_RANKS)
    category, pick, splits_a_rank = _choice(*map(eq, ranks, ranks[1:]))

    # Five ranks in a straight or a flush leave too few cards for a full house or quads.
    tops = present & present << 1 & present << 2 & present << 3 & present << 4
    straight = tops or present & wheel_mask == wheel_mask
    if straight and not (ranking is _TRIPS_HIGH and category == "Three of a kind"):
        top = tops.bit_length() - 1 if tops else wheel[0]
        run = range(top, top - 5, -1)
        first = {card >> 2: card for card in reversed(cards)}
        five = itemgetter(*(run if tops else wheel))(first)
        category = "Straight flush" if flush else "Straight"
        return HandValue(ranking, (ladder.index(category), *run), category, five)
    if splits_a_rank:
        return best_five(pick(sorted(cards, key=_RANKS.__getitem__, reverse=True)), ranking)
    category = "Flush" if flush else category
    return HandValue(ranking, (ladder.index(category), *pick(ranks)), category, pick(falling))


@cache
def _choice(*same_as_next: bool) -> _Choice:
    """It depends only on which neighbours share a rank, so there are about a hundred."""
    groups = [[0]]
    for place, same in enumerate(same_as_next, 1):
        if same:
            groups[-1].append(place)
        else:
            groups.append([place])
    largest, second = sorted(groups, key=len, reverse=True)[:2]
    made = largest + second[:2] if len(largest) < 4 and len(second) > 1 else largest
    kickers = [place for group in groups for place in group if place not in made]
    places = (made + kickers)[:5]
    used = [len(set(group) & set(places)) for group in groups]
    shape = tuple(sorted(filter(None, used), reverse=True))
    splits = any(0 < count < len(group) for count, group in zip(used, groups, strict=True))
    return _Choice(BY_SHAPE[shape], itemgetter(*places), splits)
