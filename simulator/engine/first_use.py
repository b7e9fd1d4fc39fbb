"""All that a game's questions compile or build when they first need it.

A new stage goes in one of these lists: a test fails until it does.
"""

from collections.abc import Callable, Sequence
from functools import partial

from simulator.engine import stages
from simulator.engine.exact import board_shapes, preflop
from simulator.kernels import loader
from simulator.poker.games import HOLDEM, Game
from simulator.poker.spot import read_spot

_TWO_RANGES_BY_COMBO = (
    "rank_pairs.lay_board",
    "rank_pairs.sort_into_levels",
    "weighing.wins_and_ties",
    "crediting.two_ranges",
)
_OTHER_SWEEPS = (
    "two_range_totals.add_up",
    "rank_pairs.give_levels",
    "crediting.beside_known_hands",
    "crediting.write_totals",
    "three_ranges.climb",
    "weighing.shares",
    "weighing.one_hand",
    "crediting.write_equities",
    "crediting.add_shares",
    "crediting.add_to_histograms",
)
_WITH_A_BOARD = ("merged_boards.deal", "tallying.swap_boards", "tallying.settle_halves")
_EVERY_GAME = (
    "sampling.sample",
    "enumeration.deal",
    "tallying.count_all",
    "tallying.weigh_all",
    "range_sampling.sample",
    "range_sampling.make_alias_table",
    "grouping.by_cards",
    "grouping.regroup",
    "tallying.count_by_group",
    "tallying.weigh_by_group",
    "pot_splits.count",
    "paying.pay",
    "paying.add_up",
    "arrays.copy_deals",
    "arrays.read_hands",
    "arrays.read_wide_hands",
    "arrays.write_strengths",
)


def kernels_for(game: Game) -> list[str]:
    """The most urgent first. A few may be listed twice."""
    spot = read_spot("random", 1, game=game.name)
    sweeps = game.hole_cards == 2
    return [
        "program.run",
        stages.ranking(game, 1).kernel,
        *(_TWO_RANGES_BY_COMBO if sweeps else ()),
        *(stage.kernel for stage in stages.judging(spot)),
        *_EVERY_GAME,
        *(_OTHER_SWEEPS if sweeps else ()),
        *(_WITH_A_BOARD if game.board_cards else ()),
        stages.classifying(spot).kernel,
        stages.ranking(game, 1, loose_cards=5).kernel,
    ]


def tables_for(game: Game) -> list[Callable[[], object]]:
    """The cached functions that make a table on first use."""
    tables: list[Callable[[], object]] = []
    if game.board_cards:
        tables.append(board_shapes.shapes)
    if game == HOLDEM:
        tables.append(preflop.layout)
    return tables


def warming_steps(games: Sequence[Game]) -> list[Callable[[], object]]:
    kernels = dict.fromkeys(kernel for game in games for kernel in kernels_for(game))
    tables = dict.fromkeys(table for game in games for table in tables_for(game))
    return [*(partial(loader.load, kernel) for kernel in kernels), *tables]
