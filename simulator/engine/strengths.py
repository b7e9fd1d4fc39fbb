"""Ranking an array of hands."""

from contextlib import closing
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from simulator.engine import stages
from simulator.engine.settings import Workers
from simulator.engine.workers.blocks import is_remote, run_tasks
from simulator.kernels import jobs, loader
from simulator.kernels.loader import Stage
from simulator.poker.games import Game

_BLOCK_HANDS = 1 << 20
_NARROWED_AT_ONCE = 1 << 13  # so that the second pass over them finds them in the CPU's cache


def strengths(hands: NDArray[Any], game: Game, workers: Workers) -> jobs.Words | None:
    """A strength for each row of integers; None unless every row is distinct cards of the deck."""
    result = np.empty(_in_whole_rows(len(hands)), np.uint32)
    parts = [slice(start, start + _BLOCK_HANDS) for start in range(0, len(hands), _BLOCK_HANDS)]
    tasks = (
        partial(_rank_block, hands[part], game, None if is_remote(workers) else result[part])
        for part in parts
    )
    with closing(run_tasks(tasks, workers if len(parts) > 1 else 1)) as blocks:
        for part, block in zip(parts, blocks, strict=True):
            if block is None:
                return None
            if block.base is not result:
                result[part] = block
    return result[: len(hands)]


def _in_whole_rows(hands: int) -> int:
    return hands + -hands % jobs.ROW


def _rank_block(hands: NDArray[Any], game: Game, result: jobs.Words | None) -> jobs.Words | None:
    count, size = hands.shape
    faults = np.zeros(1, np.int64)
    rest = count, size, game.lowest_card, faults
    if hands.dtype == np.int64 and hands.flags.c_contiguous and not game.must_play:
        reading = Stage("arrays.read_wide_hands", jobs.ReadWideHands(hands, *rest))
    elif (cards := _as_bytes(hands)) is None:
        return None
    else:  # Omaha's kernel takes the board first
        cards = np.roll(cards, game.board_cards, axis=1) if game.must_play else cards
        reading = Stage("arrays.read_hands", jobs.ReadHands(cards, *rest))
    if result is None:
        result = np.empty(_in_whole_rows(count), np.uint32)
    writing = Stage("arrays.write_strengths", jobs.WriteStrengths(result))
    loader.run([reading, stages.ranking(game, 1, 0 if game.must_play else size), writing])
    return None if faults[0] else result


def _as_bytes(hands: NDArray[Any]) -> jobs.Bytes | None:
    """None if a number is too big for that, as a negative one is when read without its sign."""
    unsigned = hands.view(hands.dtype.str.replace("i", "u"))
    if hands.itemsize == 1:
        return np.ascontiguousarray(unsigned)
    cards = np.empty(hands.shape, np.uint8)
    for start in range(0, len(hands), _NARROWED_AT_ONCE):
        part = unsigned[start : start + _NARROWED_AT_ONCE]
        if part.max() > 0xFF:
            return None
        cards[start : start + _NARROWED_AT_ONCE] = part
    return cards
