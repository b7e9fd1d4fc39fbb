"""The hero's exact equity in each of many rows in which every hand is known."""

from functools import partial

import numpy as np

from simulator.engine.exact.sweep_programs import absent_from, by_size, completed, runout_count
from simulator.engine.sampling.card_rows import CardRows, equities
from simulator.engine.settings import Progress, Workers, no_progress
from simulator.engine.strengths import strengths
from simulator.engine.workers.blocks import fill_rows
from simulator.kernels.jobs import Bytes, Floats, Integers
from simulator.poker.games import Game
from simulator.poker.masks import cards_in
from simulator.poker.players import Player
from simulator.poker.spot import Spot

_DEALS_PER_BLOCK = 2**15


def most_to_come(game: Game) -> int:
    """With more board cards to come than this, a plan for each row is quicker."""
    return 1 if game.hi_lo else 2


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
        blocks += [rows[first : first + step] for first in range(0, len(rows), step)]

    def task_for(some: Integers) -> partial[Floats]:
        return partial(_block, game, hands[some], boards[some], dead[some])

    fill_rows(found := np.empty(len(hands)), blocks, task_for, workers, progress)
    return found


def _block(game: Game, hands: Integers, boards: Integers, dead: Integers) -> Floats:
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
    return equities(shape, cards, 1, 0, 1, no_progress)
