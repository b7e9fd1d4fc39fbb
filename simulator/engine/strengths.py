"""Ranking an array of hands."""

from contextlib import closing
from functools import partial

import numpy as np

from simulator.engine import stages
from simulator.engine.blocks import run_tasks
from simulator.engine.settings import Workers
from simulator.kernels import jobs, loader
from simulator.kernels.loader import Stage
from simulator.poker.games import Game

_BLOCK_HANDS = 1 << 19


def strengths(hands: jobs.Bytes, game: Game, workers: Workers) -> jobs.Words | None:
    """A strength for each row of cards from 0 to 51; None if any row holds a card twice.

    An Omaha row starts with its board.
    """
    result = np.empty(len(hands), np.uint32)
    starts = range(0, len(hands), _BLOCK_HANDS)
    tasks = (partial(_rank_block, hands[start : start + _BLOCK_HANDS], game) for start in starts)
    with closing(run_tasks(tasks, workers if len(starts) > 1 else 1)) as blocks:
        for start, block in zip(starts, blocks, strict=True):
            if block is None:
                return None
            result[start : start + _BLOCK_HANDS] = block
    return result


def _rank_block(cards: jobs.Bytes, game: Game) -> jobs.Words | None:
    count, size = cards.shape
    result, repeats = np.empty(count, np.uint32), np.zeros(1, np.int64)
    loader.run(
        [
            Stage("arrays.read_hands", jobs.ReadHands(cards, count, size, repeats)),
            stages.ranking(game, 1, 0 if game.must_play else size),
            Stage("arrays.write_strengths", jobs.WriteStrengths(result, count)),
        ]
    )
    return None if repeats[0] else result
