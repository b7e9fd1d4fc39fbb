"""What every use of the sweep shares: its first stages, its scratch and its blocks of boards."""

import threading
from collections.abc import Iterator
from functools import cache
from math import comb

import numpy as np

from simulator.engine import stages
from simulator.engine.subsets import every_set
from simulator.engine.workers.blocks import BLOCK_SECONDS
from simulator.kernels import loader, sweep_jobs
from simulator.kernels.jobs import Floats, Integers
from simulator.kernels.loader import Stage
from simulator.poker.games import Game
from simulator.poker.masks import WeightedCombos

SECONDS_PER_BOARD = 4e-6  # a fixed estimate, for one range
BOARDS_PER_BLOCK = round(BLOCK_SECONDS / SECONDS_PER_BOARD)
NO_HANDS = np.zeros(0, np.int64)


def aligned_zeros(floats: int) -> Floats:
    """They start on a cache line, so that no vector straddles two."""
    memory = np.zeros(floats + 8)
    return memory[-memory.ctypes.data % 64 // 8 :]


class _PerThread(threading.local):
    def __init__(self) -> None:
        self.scratch = aligned_zeros(sweep_jobs.SCRATCH_FLOATS)
        self.address = self.scratch.ctypes.data


per_thread = _PerThread()  # kept, since fresh memory is slow


def scratch() -> Floats:
    return per_thread.scratch


def combo_places(masks: Integers) -> Integers:
    """Where two-card combos stand among all 1,326."""
    return all_combos().searchsorted(masks)


def dense_weights(combos: WeightedCombos) -> Floats:
    """A weight for each of the 1,326 combos."""
    weights = np.zeros(sweep_jobs.COMBOS)
    weights[combo_places(combos.masks)] = combos.weights
    return weights


def all_combos() -> Integers:
    return every_set(2)


@cache
def absent_from(game: Game) -> Integers:
    """The mask of the cards that a game's deck lacks, as `ranking` takes it."""
    return np.array([(1 << game.lowest_card) - 1])


def by_size(boards: Integers) -> Iterator[tuple[int, Integers]]:
    """The rows of the boards of each number of cards."""
    sizes = np.bitwise_count(boards)
    return ((size, np.flatnonzero(sizes == size)) for size in np.unique(sizes).tolist())


def runout_count(size: int, game: Game) -> int:
    return comb(len(game.deck) - size, 5 - size)


def in_blocks(items: Integers, sweeps_each: int) -> list[Integers]:
    size = max(1, BOARDS_PER_BLOCK // max(1, sweeps_each))
    return [items[first : first + size] for first in range(0, len(items), size)]


def completed(boards: Integers, taken: Integers) -> tuple[Integers, Integers]:
    """For boards of one size: every runout that avoids `taken`, and the row that it is of."""
    runouts = every_set(5 - int(boards[0]).bit_count())
    rows, chosen = np.nonzero(runouts & (boards | taken)[:, None] == 0)
    return boards[rows] | runouts[chosen], np.ascontiguousarray(rows)


def ranking(
    game: Game,
    boards: Integers,
    rows: Integers,
    absent: Integers,
    known: Integers = NO_HANDS,
    ranges: int = 1,
) -> list[Stage]:
    """Lay out each board, rank its kinds of combo, and sort them into levels.

    `absent` is one mask of cards, or one for each row; then `known` has a hand for each row.
    """
    by_row, known_count = len(absent) > 1, len(known) // len(absent)
    job = sweep_jobs.Boards(
        scratch(), boards, rows, len(boards), ranges, absent, known, known_count, by_row
    )
    return [
        Stage("rank_pairs.lay_board", job),
        stages.ranking(game, 1),
        Stage("rank_pairs.sort_into_levels", job),
    ]


def board_totals(game: Game, weights: Floats, boards: Integers) -> Floats:
    """For each board, the weight that the first of two dense ranges loses, wins and ties."""
    # The kernel is quickest against a range that no combo can block.
    is_mirrored = np.count_nonzero(weights[0]) > np.count_nonzero(weights[1])
    own, other = weights[::-1] if is_mirrored else weights
    totals, own = np.empty((len(boards), 3)), np.pad(own, (0, sweep_jobs.PADDED - len(own)))
    weighing = Stage("weighing.wins_and_ties", sweep_jobs.Weights(scratch(), other, per_row=0))
    writing = Stage("crediting.write_totals", sweep_jobs.Totals(scratch(), own, totals))
    loader.run([*ranking(game, boards, 0 * boards, absent_from(game)), weighing, writing])
    won, won_or_tied, every = totals.T
    lost, tied = every - won_or_tied, won_or_tied - won
    return np.transpose([won, lost, tied] if is_mirrored else [lost, won, tied])
