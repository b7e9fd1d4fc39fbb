"""Ranking an array of hands."""

from contextlib import closing
from functools import partial

import numpy as np

from simulator.engine.blocks import run_blocks
from simulator.engine.settings import Workers
from simulator.kernels import jobs, loader
from simulator.kernels.loader import Stage

_BLOCK_HANDS = 1 << 19


def strengths(hands: jobs.Bytes, workers: Workers) -> jobs.Words | None:
    """A strength for each row of cards from 0 to 51; None if any row holds a card twice."""
    result = np.empty(len(hands), np.uint32)
    starts = range(0, len(hands), _BLOCK_HANDS)
    with closing(run_blocks(partial(_rank_block, hands), starts, workers)) as blocks:
        for start, block in zip(starts, blocks, strict=True):
            if block is None:
                return None
            result[start : start + _BLOCK_HANDS] = block
    return result


def _rank_block(hands: jobs.Bytes, start: int) -> jobs.Words | None:
    cards = hands[start : start + _BLOCK_HANDS]
    count, size = cards.shape
    result, repeats = np.empty(count, np.uint32), np.zeros(1, np.int64)
    loader.run(
        [
            Stage("arrays.read_hands", jobs.ReadHands(cards, count, size, repeats)),
            Stage("high.without_board", jobs.Rank(1, size)),
            Stage("arrays.write_strengths", jobs.WriteStrengths(result, count)),
        ]
    )
    return None if repeats[0] else result
