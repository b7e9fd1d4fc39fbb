"""What each two cards make of one board, and draw to. Arrays are in the order of `every_combo`.

Two hole cards play in every game with holdings, so a larger hand is judged by its pairs of cards.
"""

from functools import cache, cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from simulator.poker.cards import Card, mask_of
from simulator.poker.games import Game
from simulator.poker.holdings.ladder import find_rungs, is_paired, ranks_above
from simulator.poker.holdings.names import rungs
from simulator.poker.holdings.strengths import board_strength, fives, pair_strengths
from simulator.poker.masks import cards_in
from simulator.poker.ranges.combo_sets import every_combo
from simulator.poker.ranking import CATEGORIES

LOW_CARD, HIGH_CARD = cards_in(every_combo(2), 2).astype(np.intp)
#: `Pairs.draws` has a bit for each rank that makes a straight, and then these.
FLUSH_DRAW, NUT_FLUSH_DRAW, BACKDOOR, LOW_DRAW, NUT_LOW_DRAW = (1 << bit for bit in range(13, 18))
NO_LOW = 0xFFFF

_ACE = 12
_RANKS = np.arange(13)
_LOW_BITS = np.array([2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 1])  # by rank; the ace is lowest
_LOW, _HIGH = LOW_CARD >> 2, HIGH_CARD >> 2
_IS_SUITED = LOW_CARD & 3 == HIGH_CARD & 3
_STRAIGHT = CATEGORIES.index("Straight")


@lru_cache(16)
def pairs_on(board: tuple[Card, ...], game: Game) -> "Pairs":
    return Pairs(board, game)


class Pairs:
    def __init__(self, board: tuple[Card, ...], game: Game) -> None:
        self.board, self.game, self.ladder = board, game, rungs(game)
        self._fives = fives(game.ranking)
        self._shown = np.bincount([card.rank for card in board], minlength=13)
        self._suits = np.bincount([card.suit for card in board], minlength=4)
        self.live = every_combo(2) & (mask_of(board) | (1 << game.lowest_card) - 1) == 0
        self.strength = pair_strengths(board, game)[LOW_CARD, HIGH_CARD]
        self.category = self._fives.categories[self.strength]

    @cached_property
    def _paired(self) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """Whether the lower and the higher card have a partner among the best five."""
        low, high = (is_paired(self.game, self.strength, rank) for rank in (_LOW, _HIGH))
        return low, high

    @cached_property
    def ranks_above(self) -> NDArray[np.int8]:
        """How many of the board's ranks are above the highest card that is paired."""
        return ranks_above(self._shown)[np.where(self._paired[1], _HIGH, _LOW)]

    @cached_property
    def rung(self) -> NDArray[np.int8]:
        """A place on the ladder."""
        alone = board_strength(self.board, self.game)
        return find_rungs(self.game, self.strength, _LOW, _HIGH, self._shown, alone)

    @cached_property
    def kicker(self) -> NDArray[np.intp]:
        """The rank of the card that is not paired, where just one is."""
        return np.where(self._paired[1], _LOW, _HIGH)

    @cached_property
    def kickers_above(self) -> NDArray[np.intp]:
        """How many better kickers there are. A rank of the board would be more than a kicker."""
        above = ((self._shown == 0) & (_RANKS[:, None] < _RANKS)).sum(1)
        return above[self.kicker]

    @cached_property
    def best_first(self) -> list[tuple[int, int]]:
        """The mask and strength of each two cards that can be dealt."""
        order = np.flatnonzero(self.live)[np.argsort(-self.strength[self.live], kind="stable")]
        return list(zip(every_combo(2)[order].tolist(), self.strength[order].tolist(), strict=True))

    @cached_property
    def is_best_straight(self) -> NDArray[np.bool_]:
        straights = self.live & (self.category == _STRAIGHT)
        return self.strength == self.strength[straights].max(initial=-1)

    @cached_property
    def flush_cards_above(self) -> NDArray[np.intp]:
        """How many unseen cards of the board's longest suit beat both of these."""
        cards = np.arange(52)
        unseen = (cards & 3 == self._suits.argmax()) & (mask_of(self.board) >> cards & 1 == 0)
        above = np.where(unseen, unseen.sum() - unseen.cumsum(), 52)
        return np.minimum(above[LOW_CARD], above[HIGH_CARD])

    @cached_property
    def low(self) -> NDArray[np.uint16]:
        """The ranks of the best low of eight or better, as bits. Less is better."""
        own, rest = self._low_ranks()
        three = rest - _without_lowest(rest, 3)
        return np.where(np.bitwise_count(own | three) == 5, own | three, NO_LOW).astype(np.uint16)

    @cached_property
    def best_lows(self) -> list[int]:
        lows: list[int] = np.unique(self.low[self.live & (self.low != NO_LOW)]).tolist()
        return lows

    @cached_property
    def draws(self) -> NDArray[np.uint32]:
        """What the two cards could still make, whatever they have made already."""
        if len(self.board) == 5:
            return np.zeros(len(_LOW), np.uint32)
        outs = self._omaha_outs() if self.game.must_play else self._outs()
        draws = outs[_LOW, _HIGH]
        best = [self.best_of_suit(suit) for suit in range(4)]
        on_flop = len(self.board) == 3
        for card in LOW_CARD, HIGH_CARD:
            length = self._suits[card & 3] + 1 + _IS_SUITED
            length = length * _IS_SUITED if self.game.must_play else length
            draws |= (length == 4) * np.where(np.isin(card, best), NUT_FLUSH_DRAW, 0)
            draws |= (length == 4) * FLUSH_DRAW | ((length == 3) & on_flop) * BACKDOOR
        if self.game.hi_lo:
            own, rest = self._low_ranks()
            unseen = 0xFF & ~int(np.bitwise_or.reduce(_LOW_BITS[self._shown > 0]))
            is_best = own == unseen - _without_lowest(unseen, 2)
            drawing = (np.bitwise_count(own) == 2) & (np.bitwise_count(rest) == 2)
            draws |= drawing * (LOW_DRAW | is_best * NUT_LOW_DRAW)
        return draws.astype(np.uint32)

    def best_of_suit(self, suit: int) -> int:
        """Its highest card that is not on the board."""
        return max(set(range(suit, 52, 4)) - set(self.board))

    @cached_property
    def runs_to_straight(self) -> NDArray[np.bool_]:
        """Whether two more cards could make a straight that is not just the board's."""
        (own, shown), lowest = self._rank_bits(), self.game.lowest_rank
        runs, heights = np.reshape(straights(lowest), (-1, 1, 1)), _straight_heights(lowest)
        missing = runs & ~own & ~shown
        if self.game.must_play:
            plays = np.bitwise_count(runs & own) == 2
        else:
            plays = heights[runs] > heights[shown | missing]
        found: NDArray[np.bool_] = (plays & (np.bitwise_count(missing) == 2)).any(0)[_LOW, _HIGH]
        return found

    def _low_ranks(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Those of the two cards, and the board's others."""
        own = _LOW_BITS[_LOW] | _LOW_BITS[_HIGH]
        return own, np.bitwise_or.reduce(_LOW_BITS[self._shown > 0]) & ~own

    def _rank_bits(self) -> tuple[NDArray[np.int64], int]:
        return 1 << _RANKS | 1 << _RANKS[:, None], sum({1 << card.rank for card in self.board})

    def _outs(self) -> NDArray[np.int64]:
        """By rank and rank: the ranks that make a better straight than the board then shows."""
        (own, shown), heights = self._rank_bits(), _straight_heights(self.game.lowest_rank)
        coming = 1 << _RANKS[self.game.lowest_rank :, None, None]
        helps = heights[own | shown | coming] > heights[shown | coming]
        return (helps * coming).sum(0)

    def _omaha_outs(self) -> NDArray[np.int64]:
        """Both cards must be in the straight, and the board must lack one of the other three."""
        (own, shown), runs = self._rank_bits(), np.reshape(straights(0), (-1, 1, 1))
        missing = runs & ~own & ~shown
        helps = (np.bitwise_count(runs & own) == 2) & (np.bitwise_count(missing) == 1)
        return np.bitwise_or.reduce(missing * helps)


def _without_lowest(bits: Any, count: int) -> Any:
    for _ in range(count):
        bits = bits & (bits - 1)
    return bits


def straights(lowest: int) -> list[int]:
    """The ranks of each straight as bits, rising, in a deck that starts at this rank."""
    ranks = [_ACE, *range(lowest, _ACE + 1)]
    return [sum(1 << rank for rank in ranks[start : start + 5]) for start in range(len(ranks) - 4)]


@cache
def _straight_heights(lowest: int) -> NDArray[np.int8]:
    """For each set of ranks, a number that is greater for a higher straight, and 0 for none."""
    sets, heights = np.arange(1 << 13), np.zeros(1 << 13, np.int8)
    for height, run in enumerate(straights(lowest), 1):
        heights[sets & run == run] = height
    return heights
