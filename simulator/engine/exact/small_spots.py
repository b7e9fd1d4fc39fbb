"""Exact answers for many small spots, which would each take longer to plan than to count.

Spots without ranges that have as many cards in each place share one enumeration, or one lookup.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from simulator.engine.exact.every_deal import EveryDeal
from simulator.engine.exact.preflop import BOARDS, can_look_up, matchup_counts
from simulator.engine.joins import SMALL_JOIN
from simulator.engine.tallies.groupings import Ungrouped
from simulator.engine.tallies.statistics import Tally
from simulator.poker.cards import CARDS, mask_of
from simulator.poker.games import Game
from simulator.poker.players import Player
from simulator.poker.spot import Spot

_LONGEST_SECONDS = 5e-4  # beyond this, a plan of its own costs little and may find a quicker way


class Shape(NamedTuple):
    """How many cards are known in each place."""

    game: Game
    hands: tuple[int, ...]
    board: int
    dead: int

    def example(self) -> Spot:
        deck = reversed(CARDS)
        board, dead, *hands = (tuple(islice(deck, n)) for n in (self.board, self.dead, *self.hands))
        return Spot(self.game, tuple(map(Player, hands)), board, dead)


class SmallSpot(NamedTuple):
    spot: Spot
    shape: Shape
    seconds: float  # an estimate for one core


def small_spot(spot: Spot) -> SmallSpot | None:
    hands = tuple([len(player.cards) for player in spot.players if player.range is None])
    if len(hands) < len(spot.players) or spot.second_board is not None:
        return None
    small = _if_small(spot.game, hands, len(spot.board), len(spot.dead))
    return small and SmallSpot(spot, *small)


@lru_cache(256)
def _if_small(
    game: Game, hands: tuple[int, ...], board: int, dead: int
) -> tuple[Shape, float] | None:
    shape = Shape(game, hands, board, dead)
    spot = shape.example()
    seconds = 0.0 if _is_stored(spot) else EveryDeal(spot, Ungrouped(), SMALL_JOIN).seconds
    return (shape, seconds) if seconds < _LONGEST_SECONDS else None


def _is_stored(spot: Spot) -> bool:
    return spot.hands_are_known and can_look_up(spot, Ungrouped())


def count_alike(shape: Shape, spots: Sequence[Spot]) -> list[Tally]:
    """The tallies of spots of one shape. They are not timed."""
    if _is_stored(spots[0]):
        masks = np.array([[mask_of(player.cards) for player in spot.players] for spot in spots])
        counts, deals = matchup_counts(*masks.T), BOARDS
    else:
        counts, deals = EveryDeal(shape.example(), Ungrouped(), SMALL_JOIN).count_each(spots)
    return [Tally(own, deals, None, 0.0) for own in counts[:, None]]
