"""How often a range flops each holding.

A holding is the same when the suits of a combo and of its flop are exchanged together. So only one
flop of each shape is classified, and the combos are renamed to meet it in each order of the suits.
"""

import logging
from collections.abc import Callable, Sequence
from itertools import permutations
from math import comb
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from simulator.analysis.frames import frame_about
from simulator.display.figures import small_percent
from simulator.display.shown_holdings import set_hands_aside
from simulator.engine.exact.runouts import representatives, with_suits
from simulator.engine.subsets import card_sets
from simulator.poker.cards import CARDS, Card, mask_of
from simulator.poker.errors import InputError, counted
from simulator.poker.games import Game
from simulator.poker.holdings.boards import live_part
from simulator.poker.holdings.classifier import classify
from simulator.poker.holdings.names import holding_names
from simulator.poker.holdings.rows import in_row, shown_hands
from simulator.poker.masks import Masks, WeightedCombos, Weights
from simulator.poker.players import Player
from simulator.poker.ranges import Range
from simulator.poker.ranges.range import combos_in, rules_of
from simulator.poker.spot import Spot

if TYPE_CHECKING:
    import pandas as pd

MOST_EXACT_COMBOS = 6000  # in every order of the suits; more would take over a few seconds
DRAWS_PER_FLOP = 1000

_ORDERS = [list(order) for order in permutations(range(4))]

_log = logging.getLogger(__name__)


class _FlopCombos(NamedTuple):
    """The combos to try on one flop, and how many combos and how much weight each stands for."""

    masks: Masks
    combos: Weights
    weights: Weights


#: Given whether each order of the suits leaves the flop clear of the dead cards.
_CombosForFlop: TypeAlias = Callable[[NDArray[np.bool_]], _FlopCombos]


def frame_rows(game: Game, board_cards: int) -> list[tuple[str, str]]:
    """The kind and name of each row of `range_holdings`, and then of the hands that are shown."""
    kinds = holding_names(game, board_cards)
    return [(kind, name) for kind in kinds for name in kinds[kind]] + shown_hands(game)


def holdings_frame(spot: Spot, combos: Any, weight: Weights, share: Weights) -> "pd.DataFrame":
    """From the figures of each of the `frame_rows`."""
    kinds, names = zip(*frame_rows(spot.game, len(spot.board)), strict=True)
    columns = {"kind": kinds, "holding": names, "combos": combos, "weight": weight, "share": share}
    return set_hands_aside(frame := frame_about(spot, columns), frame["kind"] == "rung")


def holdings_over_flops(hands: Range, dead: Sequence[Card] = (), seed: int = 0) -> "pd.DataFrame":
    """The rows of `range_holdings`, with `combos` and `weight` as means over the flops.

    `share` is the chance that a hand from the range flops the holding. After `game` come its
    `stderr`, and `trials`, `exact` and `seed`: only a wide Omaha range is sampled.
    """
    game, live = rules_of(hands), live_part(hands, (), dead)
    left = len(game.deck) - len(dead)
    if (spare := left - game.hole_cards) < 3:
        raise InputError(
            f"A hand and the dead cards leave {counted(spare, 'card')}, and a flop takes 3: give "
            "fewer dead cards."
        )
    masks, weights = combos_in(live)
    scaled = WeightedCombos(masks, weights / weights.max())  # tiny weights would square to nothing
    every_combo = _every_combo(scaled)
    combos_for = every_combo or _drawn_combos(scaled, seed)
    sums, trials = _sums_by_flop(combos_for, frame_rows(game, 3), game, mask_of(dead))
    totals = sums.sum(0)
    combo_share, share = totals[:2, :-1] / totals[:2, -1:]
    unblocked = comb(spare, 3) / comb(left, 3)  # the same share of the flops for every combo
    sizes = combo_share * len(live) * unblocked, share * live.total_weight * unblocked
    frame = holdings_frame(Spot(game, (Player(range=hands),), (), tuple(dead)), *sizes, share)
    if every_combo:
        return frame.assign(stderr=0.0, trials=len(live) * comb(spare, 3), exact=True, seed=None)
    stderr = _standard_errors(sums, share)
    _log.info(
        "That is too many combos to try on every flop, so the shares are from a sample (seed %d), "
        "with standard errors up to %s.",
        seed,
        small_percent(stderr.max(), 2),
    )
    return frame.assign(stderr=stderr[: len(frame)], trials=trials, exact=False, seed=seed)


def _every_combo(held: WeightedCombos) -> _CombosForFlop | None:
    """None if there are too many."""
    if len(held.masks) > MOST_EXACT_COMBOS:
        return None
    renamed = [with_suits(held.masks, order) for order in _ORDERS]
    masks = np.unique(renamed)
    if len(masks) > MOST_EXACT_COMBOS:
        return None
    combos, weights = np.zeros((2, len(_ORDERS), len(masks)))
    for order, places in enumerate(masks.searchsorted(renamed)):
        combos[order, places], weights[order, places] = 1, held.weights
    return lambda clear: _FlopCombos(masks, combos[clear].sum(0), weights[clear].sum(0))


def _drawn_combos(held: WeightedCombos, seed: int) -> _CombosForFlop:
    """Half of the draws go by weight and half evenly, so that both totals are estimated well."""
    random = np.random.default_rng(seed)
    chances = held.weights / held.weights.sum() + 1 / len(held.masks)
    ends, new_suits = chances.cumsum(), np.transpose(_ORDERS)

    def combos_for(clear: NDArray[np.bool_]) -> _FlopCombos:
        drawn = ends.searchsorted(random.random(DRAWS_PER_FLOP) * ends[-1])
        orders = random.choice(np.flatnonzero(clear), DRAWS_PER_FLOP)
        combos = clear.sum() / chances[drawn]
        masks = with_suits(held.masks[drawn], list(new_suits[:, orders]))
        return _FlopCombos(masks, combos, combos * held.weights[drawn])

    return combos_for


def _sums_by_flop(
    combos_for: _CombosForFlop, names: list[tuple[str, str]], game: Game, dead: int
) -> tuple[Weights, int]:
    """Sums by (flop, measure, holding), and the number of combos classified.

    The measures are combos, weight and squared weight. A last holding is that of every combo.
    """
    every_flop = card_sets(mask_of(CARDS[game.lowest_card :]), 3)
    flops, times = np.unique(representatives(every_flop, [[0, 1, 2, 3]]), return_counts=True)
    renamed_dead = np.array([with_suits(np.array(dead), order) for order in _ORDERS])
    sums, trials = np.zeros((len(flops), 3, len(names) + 1)), 0
    for flop, alike, total in zip(flops.tolist(), times, sums, strict=True):
        if not (clear := renamed_dead & flop == 0).any():
            continue
        masks, combos, weights = combos_for(clear)
        live = masks & flop == 0
        measures = np.array([alike * combos, alike * weights, (alike * weights) ** 2])[:, live]
        board = tuple(card for card in CARDS if flop >> card & 1)
        for part, held in classify(masks[live], board, game):
            flags = [in_row(held, kind, name) for kind, name in names]
            total[:, :-1] += measures[:, part] @ np.array(flags, float).T
        total[:, -1] = measures.sum(1)
        trials += int(live.sum())
    return sums, trials


def _standard_errors(sums: Weights, share: Weights) -> Weights:
    """Those of a ratio. Every flop is taken, so only the spread within each flop counts."""
    weights, squares = sums[:, 1], sums[:, 2]
    misses = weights[:, :-1] - share * weights[:, -1:]
    squared_misses = squares[:, :-1] * (1 - 2 * share) + share**2 * squares[:, -1:]
    spread = (squared_misses - misses**2 / DRAWS_PER_FLOP).sum(0).clip(0)
    errors: Weights = np.sqrt(spread * DRAWS_PER_FLOP / (DRAWS_PER_FLOP - 1)) / weights[:, -1].sum()
    return errors
