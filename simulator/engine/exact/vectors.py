"""Every combo's exact equity on each of many boards, with no Python work for a board.

A board is a mask of up to five cards. `weights` has the shape (n or 1, ranges, 1326).
A deal is a row of two masks: a board, and its dead cards.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import cache, lru_cache, partial, reduce
from math import comb
from typing import TypeAlias

import numpy as np

from simulator.engine.exact import preflop
from simulator.engine.exact.sweep_programs import (
    absent_from,
    all_combos,
    completed,
    in_blocks,
    ranking,
    runout_count,
    scratch,
)
from simulator.engine.settings import Workers
from simulator.engine.subsets import card_sets
from simulator.engine.workers.blocks import is_remote, run_tasks
from simulator.kernels import loader, sweep_jobs
from simulator.kernels.jobs import Floats, Integers
from simulator.kernels.loader import Stage
from simulator.kernels.sweep_jobs import COMBOS, PADDED
from simulator.poker.games import HOLDEM, Game

#: Fills the results of some boards of one size, given them and their weights.
_Fill: TypeAlias = Callable[[Floats, Integers, Floats], None]


def combo_equities(
    deals: Integers, weights: Floats, game: Game, workers: Workers, *, normalize: bool
) -> Floats:
    """By board, range and combo."""
    boards, is_one = deals[:, 0], len(deals) == weights.shape[1] == 1
    if is_one and normalize and int(boards[0]).bit_count() == 5 and not deals[0, 1]:
        program, found, board, own_weights = _one_river(game, threading.get_ident())
        board[:], own_weights[:] = boards, weights
        program.run()
        return found.copy()
    results = np.empty((len(boards), weights.shape[1], COMBOS))
    for size, dead, rows in _alike(deals):
        if not size:
            own = _of_rows(weights, rows)
            results[rows] = preflop_equities(own, game, workers, dead, normalize=normalize)
            continue
        fill = partial(_write_equities, game, dead, normalize)
        _fill_rows(fill, results, rows, boards, weights, runout_count(size, game), workers)
    return results


def combo_histograms(
    deals: Integers, weights: Floats, game: Game, workers: Workers, *, bins: int
) -> Floats:
    """By board, range, combo and bin."""
    results = np.empty((len(deals), weights.shape[1], COMBOS, bins))
    for size, dead, rows in _alike(deals):
        fill, cost = partial(_histograms, game, dead), max(runout_count(size, game), bins)
        _fill_rows(fill, results, rows, deals[:, 0], weights, cost, workers)
    return results


def _alike(deals: Integers) -> Iterator[tuple[int, int, Integers]]:
    """The rows that have each size of board and mask of dead cards."""
    keys = deals[:, 1] << 3 | np.bitwise_count(deals[:, 0])
    return ((key & 7, key >> 3, np.flatnonzero(keys == key)) for key in np.unique(keys).tolist())


def _of_rows(weights: Floats, rows: Integers) -> Floats:
    return weights[rows] if len(weights) > 1 else weights


def _fill_rows(
    fill: _Fill,
    results: Floats,
    rows: Integers,
    boards: Integers,
    weights: Floats,
    sweeps_per_row: int,
    workers: Workers,
) -> None:
    """A block at a time. Threads write straight into the results where their rows are adjacent."""

    def task(some: Integers) -> Callable[[], Floats]:
        in_place = some[-1] - some[0] == len(some) - 1 and not is_remote(workers)
        own = results[some[0] : some[-1] + 1] if in_place else None
        return partial(_filled, fill, own, results.shape[1:], boards[some], _of_rows(weights, some))

    blocks = in_blocks(rows, sweeps_per_row * weights.shape[1])
    with closing(run_tasks(map(task, blocks), workers if len(blocks) > 1 else 1)) as filled:
        for some, part in zip(blocks, filled, strict=True):
            if part.base is not results:
                results[some] = part


def _filled(
    fill: _Fill, own: Floats | None, shape: tuple[int, ...], boards: Integers, weights: Floats
) -> Floats:
    own = np.empty((len(boards), *shape)) if own is None else own
    fill(own, boards, weights)
    return own


def _weighing(
    game: Game, dead: int, boards: Integers, rows: Integers, weights: Floats
) -> list[Stage]:
    ranges, floats = weights.shape[1], np.ascontiguousarray(weights, float)
    job = sweep_jobs.Weights(scratch(), floats, per_row=ranges if len(weights) > 1 else 0)
    sorting = ranking(game, boards, rows, absent_from(game) | dead, ranges=ranges)
    return [*sorting, Stage("weighing.shares", job)]


def _river_stages(
    game: Game, results: Floats, boards: Integers, weights: Floats, dead: int = 0
) -> list[Stage]:
    job = sweep_jobs.Results(scratch(), results, weights.shape[1])
    weighing = _weighing(game, dead, boards, np.arange(len(boards)), weights)
    return [*weighing, Stage("crediting.write_equities", job)]


@lru_cache(64)
def _one_river(game: Game, thread: int) -> tuple[loader.Program, Floats, Integers, Floats]:
    """A program and its arrays, kept since building it takes longer than running it."""
    arrays = np.zeros((1, 1, COMBOS)), np.zeros(1, np.int64), np.zeros((1, 1, COMBOS))
    return loader.Program(_river_stages(game, *arrays)), *arrays


def _sums(game: Game, dead: int, boards: Integers, rows: Integers, weights: Floats) -> Floats:
    """Twice the weight won, and twice the weight left, each by row, range and combo."""
    sums = np.zeros((rows[-1] + 1, weights.shape[1], 2, PADDED))
    job = sweep_jobs.Results(scratch(), sums, weights.shape[1])
    loader.run([*_weighing(game, dead, boards, rows, weights), Stage("crediting.add_shares", job)])
    return np.moveaxis(sums[..., :COMBOS], 2, 0)


def runout_sums(game: Game, dead: int, boards: Integers, weights: Floats) -> Floats:
    """Twice the weight won and left over all runouts, by board of one size, range and combo."""
    return _sums(game, dead, *completed(boards, absent_from(game) | dead), weights)


def _equities(sums: Floats, boards: Integers, game: Game, dead: int, normalize: bool) -> Floats:
    (won, left), size = sums, int(boards[0]).bit_count()
    if normalize:
        with np.errstate(invalid="ignore"):
            return np.asarray(won / left)
    is_blocked = (boards | dead | absent_from(game))[:, None, None] & all_combos() != 0
    unseen = len(game.deck) - dead.bit_count() - size - 4
    return np.where(is_blocked, np.nan, won / (2 * comb(unseen, 5 - size)))


def _write_equities(
    game: Game, dead: int, normalize: bool, results: Floats, boards: Integers, weights: Floats
) -> None:
    if normalize and int(boards[0]).bit_count() == 5:
        loader.run(_river_stages(game, results, boards, weights, dead))
    else:
        sums = runout_sums(game, dead, boards, weights)
        results[:] = _equities(sums, boards, game, dead, normalize)


def preflop_equities(
    weights: Floats, game: Game, workers: Workers, dead: int = 0, *, normalize: bool
) -> Floats:
    """Hold'em's matchups are stored. Another deck is swept, once for each row of weights."""
    if game == HOLDEM and not dead:
        sums = np.array([weights @ matchups for matchups in _doubled_matchups()])
    else:
        every = card_sets(~(int(absent_from(game)[0]) | dead), 5)
        blocks = in_blocks(every, weights.shape[1])

        def swept(own: Floats) -> Floats:
            tasks = (partial(_sums, game, dead, some, 0 * some, own[None]) for some in blocks)
            return reduce(np.add, run_tasks(tasks, workers))

        sums = np.concatenate(list(map(swept, weights)), 1)
    return _equities(sums, np.zeros(1, np.int64), game, dead, normalize)


@cache
def _doubled_matchups() -> tuple[Floats, Floats]:
    """By the villain's combo and the hero's: twice the boards won, and twice all the boards."""
    masks = all_combos()
    won, boards = preflop.wins(masks, masks), preflop.BOARDS * (masks[:, None] & masks == 0)
    return (boards + won.T - won).astype(float), 2.0 * boards


def _histograms(game: Game, dead: int, results: Floats, boards: Integers, weights: Floats) -> None:
    ranges, bins = results.shape[1], results.shape[-1]
    counts = np.zeros((len(boards), ranges, bins + 1, PADDED), np.uint16)
    job = sweep_jobs.Histograms(scratch(), counts, ranges, bins)
    weighing = _weighing(game, dead, *completed(boards, absent_from(game) | dead), weights)
    loader.run([*weighing, Stage("crediting.add_to_histograms", job)])
    found = counts[..., :bins, :COMBOS]
    with np.errstate(invalid="ignore"):
        np.divide(found.swapaxes(2, 3), found.sum(2, np.uint16)[..., None], results)
