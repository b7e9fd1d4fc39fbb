"""The holdings of many combos on one board. Filters, totals and lists all come from here."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, reduce
from itertools import combinations, pairwise
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from simulator.poker.cards import CARDS, Card, mask_of
from simulator.poker.games import Game
from simulator.poker.holdings.names import NO_PAIR, PAIRS
from simulator.poker.holdings.pairs import (
    BACKDOOR,
    FLUSH_DRAW,
    LOW_DRAW,
    NO_LOW,
    NUT_FLUSH_DRAW,
    NUT_LOW_DRAW,
    Pairs,
    pairs_on,
    straights,
)
from simulator.poker.masks import Masks, Weights, cards_in
from simulator.poker.ranges.combo_sets import chunks
from simulator.poker.ranking import CATEGORIES, categories

Flags: TypeAlias = NDArray[np.bool_]

_STARTS = np.array([card * (card - 1) // 2 for card in range(52)], np.int16)
_STRAIGHT_OUTS = FLUSH_DRAW - 1


def classify(
    masks: Masks, board: tuple[Card, ...], game: Game
) -> Iterator[tuple[slice, "Holdings"]]:
    """The combos a part at a time, so that a six-card range takes little memory."""
    pairs = pairs_on(board, game)
    return ((part, Holdings(masks[part], pairs)) for part in chunks(len(masks)))


class Holdings:
    """Each attribute has a value for each combo, and is worked out when it is first asked for.

    No combo may use a card of the board.
    """

    def __init__(self, masks: Masks, pairs: Pairs) -> None:
        self.masks, self.pairs = masks, pairs
        self._cards = cards_in(masks, pairs.game.hole_cards)
        self._places = [_STARTS[high] + low for low, high in combinations(self._cards, 2)]

    def _over_pairs(self, join: np.ufunc, values: NDArray[Any]) -> NDArray[Any]:
        return reduce(join, (values.take(places) for places in self._places))

    @cached_property
    def best(self) -> NDArray[np.intp]:
        """The two cards that play, as a place in the arrays of `pairs`."""
        order = np.lexsort((self.pairs.rung, self.pairs.strength))
        return order.take(self._over_pairs(np.maximum, order.argsort().astype(np.int16)))

    @cached_property
    def strength(self) -> NDArray[np.int16]:
        return self._over_pairs(np.maximum, self.pairs.strength)

    @cached_property
    def low(self) -> NDArray[np.uint16]:
        return self._over_pairs(np.minimum, self.pairs.low)

    @cached_property
    def rung(self) -> NDArray[np.int8]:
        return self.pairs.rung.take(self.best)

    @cached_property
    def category(self) -> NDArray[np.int8]:
        return self.pairs.category.take(self.best)

    @cached_property
    def _draws(self) -> NDArray[np.uint32]:
        return self._over_pairs(np.bitwise_or, self.pairs.draws)

    def _is_below(self, category: str) -> Flags:
        order = categories(self.pairs.game).index
        return np.array([order(name) < order(category) for name in CATEGORIES]).take(self.category)

    def _draws_flush(self, bit: int) -> Flags:
        return (self._draws & bit != 0) & self._is_below("Flush")

    @cached_property
    def straight_ranks(self) -> NDArray[np.uint8]:
        """How many ranks would make a straight, for a hand that has less."""
        return np.bitwise_count(self._draws & _STRAIGHT_OUTS) * self._is_below("Straight")

    @cached_property
    def straight_outs(self) -> NDArray[Any]:
        """The cards of those ranks, less any that the hand holds itself."""
        held = sum(self._draws >> (cards >> 2) & 1 for cards in self._cards)
        return (4 * self.straight_ranks - held) * (self.straight_ranks > 0)

    @cached_property
    def is_nuts(self) -> Flags:
        """Whether no two cards that the hand leaves in the deck would beat it."""
        unbeaten = np.arange(len(self.masks))
        for mask, strength in self.pairs.best_first:
            is_weaker = self.strength[unbeaten] < strength
            if not is_weaker.any():
                break
            unbeaten = unbeaten[~is_weaker | (self.masks[unbeaten] & mask != 0)]
        return np.bincount(unbeaten, minlength=len(self.masks)) > 0

    def has_backdoor_straight(self) -> Flags:
        """On the flop: no one card makes a straight, but two do."""
        could: Flags = self._over_pairs(np.logical_or, self.pairs.runs_to_straight)
        on_flop = len(self.pairs.board) == 3
        return could & (self.straight_ranks == 0) & self._is_below("Straight") & on_flop

    def has_double_gutshot(self) -> Flags:
        """As many outs as an open-ender, without four ranks in a row that either end completes."""
        ranks = sum({1 << card.rank for card in self.pairs.board})
        ranks |= np.bitwise_or.reduce(1 << (self._cards >> 2).astype(int))
        found = self.has("Open-ended or double gutshot")
        for lower, higher in pairwise(straights(self.pairs.game.lowest_rank)):
            four, ends = lower & higher, lower ^ higher
            found &= (ranks & four != four) | (self._draws & ends != ends)
        return found

    def blocks_nut_flush(self) -> Flags:
        """The best card of a suit in which the board allows a flush, but no flush."""
        suits = [card.suit for card in self.pairs.board]
        suit = max(suits, key=suits.count)
        needs_two = suits.count(suit) >= 3 if self.pairs.game.must_play else suits.count(suit) == 3
        in_suit = self.masks & mask_of(CARDS[suit::4])
        return (in_suit == 1 << self.pairs.best_of_suit(suit)) & needs_two

    def on_rungs(self, *names: str) -> Flags:
        return np.array([rung in names for rung in self.pairs.ladder]).take(self.rung)

    def has(self, name: str) -> Flags:
        """For any name in `holding_names`, or any rung."""
        if name in _TESTS:
            return _TESTS[name](self)
        return self.on_rungs(name) if name in self.pairs.ladder else self.makes(name)

    def makes(self, category: str) -> Flags:
        """Whether the best five cards are of this category, even if they are the board's."""
        return self.category == CATEGORIES.index(category)

    def _is_low(self, place: int) -> Flags:
        return np.isin(self.low, self.pairs.best_lows[place : place + 1])

    def _draws_low(self, bit: int) -> Flags:
        return (self._draws & bit != 0) & (self.low == NO_LOW)

    def _has_overcards(self) -> Flags:
        above: Flags = self._cards[0] >> 2 > max(self.pairs.board).rank
        to_come = len(self.pairs.board) < 5
        return above & self.on_rungs(NO_PAIR) & self._is_below("Straight") & to_come


# ruff: noqa: SLF001 (the tests are the class's own)
_TESTS: dict[str, Callable[[Holdings], Flags]] = {
    "Flush or straight draw": lambda h: h.has("Flush draw") | (h.straight_ranks > 0),
    "Flush draw": lambda h: h._draws_flush(FLUSH_DRAW),
    "Nut flush draw": lambda h: h._draws_flush(NUT_FLUSH_DRAW),
    "Wrap": lambda h: h.straight_ranks > 2,
    "Open-ended or double gutshot": lambda h: (
        h.straight_ranks == 2 if h.pairs.game.must_play else h.straight_ranks > 1
    ),
    "Gutshot": lambda h: h.straight_ranks == 1,
    "Flush and straight draw": lambda h: h.has("Flush draw") & (h.straight_ranks > 0),
    "Pair and draw": lambda h: h.on_rungs(*PAIRS) & h.has("Flush or straight draw"),
    "Backdoor flush draw": lambda h: h._draws_flush(BACKDOOR),
    "Two overcards": lambda h: h._has_overcards(),
    "Low": lambda h: h.low != NO_LOW,
    "Nut low": lambda h: h._is_low(0),
    "Second nut low": lambda h: h._is_low(1),
    "Low draw": lambda h: h._draws_low(LOW_DRAW),
    "Nut low draw": lambda h: h._draws_low(NUT_LOW_DRAW),
}


def shares_against(
    hand: Sequence[Card], masks: Masks, board: tuple[Card, ...], game: Game
) -> Weights:
    """What a hand would take of a pot against each combo, if no more cards came."""
    own, shares = Holdings(np.array([mask_of(hand)]), pairs_on(board, game)), np.empty(len(masks))
    for part, held in classify(masks, board, game):
        shares[part] = high = (np.sign(own.strength - held.strength) + 1) / 2
        if game.hi_lo:
            low = (np.sign(held.low.astype(int) - own.low) + 1) / 2
            shares[part] = np.where(np.minimum(held.low, own.low) == NO_LOW, high, (high + low) / 2)
    return shares
