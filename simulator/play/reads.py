"""What each rival is likely to hold, from the moves that the whole table saw."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from simulator.play.habits import Floats, postflop_filter, preflop_frequencies
from simulator.play.view import Move, View, moves_in
from simulator.poker.ranges import Range
from simulator.poker.ranges.range import combos_in, range_of, rules_of
from simulator.poker.ranges.two_card.order import two_card_ranking

# Against the likeliest combo. No hand is ruled out, so any ranges can be dealt together.
_LEAST_WEIGHT = 1e-3


class Read(NamedTuple):
    """A rival's range. `band` is where the bulk of it lay before the flop, in percent."""

    range: Range
    band: tuple[int, int]


class Holds(NamedTuple):
    """Shares of a range that do not overlap. The rest has neither a pair nor a draw."""

    top_pair_or_better: float
    lower_pair: float
    draw: float


def read_rivals(view: View) -> dict[int, Read]:
    """By seat. A rival who has not moved yet may hold anything."""
    reads = dict.fromkeys(view.rivals, Read(Range("random"), (0, 100)))
    for move in moves_in(view):
        if move.seat in reads:
            reads[move.seat] = _after(reads[move.seat], move)
    return reads


def holds(read: Read, view: View) -> Holds:
    """What the range has on the board, without the cards that the seat can see."""
    live = read.range.without(view.cards + view.board)
    filters = "top pair+", "pair!top pair+", "draw!made hand"
    return Holds(
        *(live.keep(text, view.board).total_weight / live.total_weight for text in filters)
    )


@lru_cache(maxsize=256)
def _after(read: Read, move: Move) -> Read:
    """A move multiplies each combo's weight by how often that combo would make it."""
    before, band = read
    if move.board:
        masks, weights = combos_in(before.keep(postflop_filter(move), move.board))
    else:
        masks, weights = combos_in(before)
        weights = weights * preflop_frequencies(move, _places())
        bulk = _places()[weights >= weights.max() / 2]
        band = int(bulk.min()), int(np.ceil(bulk.max()))
    weights = np.maximum(weights / weights.max(), _LEAST_WEIGHT)
    return Read(range_of(masks, weights, rules_of(before)), band)


@cache
def _places() -> Floats:
    """For each combo, the percent of hands that are better, counting half of its own class."""
    places, above = two_card_ranking()
    return 100 * (above[places] + above[places + 1]) / 2 / len(places)
