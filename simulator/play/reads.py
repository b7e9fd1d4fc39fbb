"""What each rival is likely to hold, from the moves that the whole table saw."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from simulator.play.habits import KINDS, Floats, postflop_frequencies, preflop_frequencies
from simulator.play.view import Move, View, moves_in
from simulator.poker.cards import Card
from simulator.poker.games import HOLDEM
from simulator.poker.holdings.classifier import classify
from simulator.poker.holdings.words import read_word
from simulator.poker.masks import Masks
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
    masks, weights = combos_in(read.range.without(view.cards + view.board))
    kinds = _kinds(masks, view.board, ("top pair+", "pair", "made hand", "draw"))
    top, pair, _, draw, _ = (np.bincount(kinds, weights, 5) / weights.sum()).tolist()
    return Holds(top, pair, draw)


def _kinds(masks: Masks, board: tuple[Card, ...], kinds: tuple[str, ...]) -> NDArray[np.intp]:
    """The first kind that each combo matches. A filter would do, but it warns as if typed."""
    [(_, held)] = classify(masks, board, HOLDEM)
    tests = (filter(None, (read_word(word, HOLDEM) for word in kind.split(", "))) for kind in kinds)
    matches = [np.any([test(held) for test in either], axis=0) for either in tests]
    return np.select(matches, list(range(len(kinds))), len(kinds))


@lru_cache(maxsize=256)
def _after(read: Read, move: Move) -> Read:
    """A move multiplies each combo's weight by how often that combo would make it."""
    before, band = read
    masks, weights = combos_in(before.without(move.board))
    if move.board:
        weights = weights * postflop_frequencies(move)[_kinds(masks, move.board, KINDS)]
    else:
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
