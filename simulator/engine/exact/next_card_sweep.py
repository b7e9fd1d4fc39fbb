"""Two players' exact counts after each next card: a board is swept once, for all its new cards."""

from math import comb

import numpy as np

from simulator.engine.exact.blocked_weight import unblocked
from simulator.engine.exact.sweep import can_sweep
from simulator.engine.exact.sweep_programs import all_combos, board_totals, dense_weights
from simulator.engine.subsets import card_sets
from simulator.engine.tallies.groupings import Ungrouped
from simulator.engine.tallies.statistics import Counts
from simulator.engine.weights import combos, exponents
from simulator.kernels.jobs import Floats, Integers
from simulator.poker.cards import mask_of
from simulator.poker.masks import cards_in
from simulator.poker.spot import Spot


def can_sweep_next_cards(spot: Spot) -> bool:
    fits = len(spot.players) == 2 and len(spot.board) >= 3 and can_sweep(spot, Ungrouped())
    return fits and not exponents(spot)


def sweep_next_cards(spot: Spot) -> tuple[Counts, list[int]]:
    """The weight of the deals by (card, player, outcome), and the number of deals for each card."""
    weights = np.array([dense_weights(combos(spot, seat)) for seat in (0, 1)])
    missing = 5 - len(spot.board)
    runouts = card_sets(~spot.known_mask, missing)
    by_board = board_totals(spot.game, weights, runouts | mask_of(spot.board))
    hero = np.transpose([_by_card(runouts, missing, outcome) for outcome in by_board.T])
    hero[hero < 1e-13 * hero.sum(1, keepdims=True)] = 0  # what subtracting leaves of nothing

    held = (weights > 0).astype(float)
    ways = unblocked(held) * held  # to give the other player a combo too
    without_card = ways[0].sum() - _by_card(all_combos(), 2, ways.sum(0))
    can_come = ~spot.known_mask >> np.arange(52) & 1
    left = len(spot.game.deck) - len(spot.dead) - len(spot.board) - 5
    deals = without_card.astype(int) * can_come * comb(left, missing - 1)
    return np.stack([hero, hero[:, [1, 0, 2]]], 1), deals.tolist()


def _by_card(masks: Integers, size: int, values: Floats) -> Floats:
    """For each card, the sum of the values of the masks that have it."""
    sums: Floats = np.sum([np.bincount(cards, values, 52) for cards in cards_in(masks, size)], 0)
    return sums
