"""The hero's exact equity in each of many rows, with no Python work for a row."""

from functools import partial

import numpy as np

from simulator.engine.exact.sweep_programs import (
    absent_from,
    by_size,
    completed,
    in_blocks,
    ranking,
    runout_count,
    scratch,
)
from simulator.engine.rows.sampling import CardRows, sample_rows
from simulator.engine.settings import Progress, Workers, no_progress, read_settings
from simulator.engine.strengths import strengths
from simulator.engine.workers.blocks import fill_rows
from simulator.kernels import loader, sweep_jobs
from simulator.kernels.jobs import Bytes, Floats, Integers
from simulator.kernels.loader import Stage
from simulator.poker.games import Game
from simulator.poker.masks import cards_in
from simulator.poker.players import Player
from simulator.poker.spot import Spot

_DEALS_PER_BLOCK = 2**15


def swept_equities(
    hands: Integers,
    boards: Integers,
    dead: Integers,
    weights: Floats,
    game: Game,
    workers: Workers,
    progress: Progress,
) -> Floats:
    """Each row has a mask for its hand, its dead cards and its board of three cards or more.

    `weights` has one for each of the 1,326 combos. A row that leaves the range nothing is NaN.
    """
    sizes = by_size(boards)
    blocks = [
        some for size, rows in sizes for some in in_blocks(rows, runout_count(size, game) // 3)
    ]
    absent, equities = dead | absent_from(game), np.empty(len(hands))

    def task_for(some: Integers) -> partial[Floats]:
        return partial(_sweep_block, game, hands[some], boards[some], absent[some], weights)

    fill_rows(equities, blocks, task_for, workers, progress)
    return equities


def _sweep_block(
    game: Game, hands: Integers, boards: Integers, absent: Integers, weights: Floats
) -> Floats:
    sums = np.zeros((len(hands), 2))
    laying, rank, _ = ranking(game, *completed(boards, hands | absent), absent, hands)
    job = sweep_jobs.Totals(scratch(), weights, sums)
    loader.run([laying, rank, Stage("weighing.one_hand", job)])
    with np.errstate(invalid="ignore"):
        return sums[:, 0] / sums[:, 1]


def showdown_equities(
    hands: Integers,
    boards: Integers,
    dead: Integers,
    game: Game,
    workers: Workers,
    progress: Progress,
) -> Floats:
    """Each row has a mask for each player's hand, for its board and for its dead cards."""
    blocks = []
    for size, rows in by_size(boards):
        step = _DEALS_PER_BLOCK // (runout_count(size, game) if game.board_cards else 1)
        blocks += np.split(rows, range(step, len(rows), step))

    def task_for(some: Integers) -> partial[Floats]:
        return partial(_showdown_block, game, hands[some], boards[some], dead[some])

    fill_rows(found := np.empty(len(hands)), blocks, task_for, workers, progress)
    return found


def _showdown_block(game: Game, hands: Integers, boards: Integers, dead: Integers) -> Floats:
    rows = np.arange(len(hands))
    if game.board_cards:
        boards, rows = completed(boards, np.bitwise_or.reduce(hands, 1) | dead | absent_from(game))
    board = cards_in(boards, game.board_cards).T
    held = [cards_in(seat, game.hole_cards).T.take(rows, axis=0) for seat in hands.T]
    shares = (_split_shares if game.hi_lo else _shares)(game, held, board)
    return np.bincount(rows, shares) / np.bincount(rows)


def _shares(game: Game, held: list[Bytes], board: Bytes) -> Floats:
    ranked = np.array([strengths(np.hstack([hand, board]), game, 1) for hand in held])
    wins = ranked == ranked.max(0)
    shares: Floats = wins[0] / wins.sum(0)
    return shares


def _split_shares(game: Game, held: list[Bytes], board: Bytes) -> Floats:
    """A strength is only the high hand. With no card left to deal, one trial is exact."""
    shape = Spot(game, (Player(),) * len(held), (), ())
    cards = CardRows(board, np.hstack(held), board[:, :0])
    return sample_rows(shape, cards, read_settings(trials=1, seed=0, workers=1), no_progress)
