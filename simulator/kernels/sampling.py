"""The stage that deals at random."""

import numpy as np

from simulator.kernels.dealing import DEALT, KNOWN, SPOT, find_cards, lay_out
from simulator.kernels.jobs import ROW, Sample, Workspace
from simulator.kernels.lanes import (
    as_halves,
    count,
    high_product,
    inline,
    larger,
    load_row,
    storer,
)
from simulator.kernels.random_bits import resume, seed_generator, step, suspend

DRAWN_AT_ONCE = 32  # 16-bit numbers in one step of the generators
UNFAIR_BELOW = np.array([0] + [65536 % left for left in range(1, 53)], np.uint16)

_store = storer(DRAWN_AT_ONCE)


@inline
def draw_positions(work: Workspace, first: int, end: int) -> None:
    """Draw a position for each slot, and drop the lanes whose random bits would bias one.

    16 bits times n spread over n positions evenly but for 65536 % n values, which show in the low
    half of the product (Lemire's method). A lane that meets one is not counted.
    """
    generator = resume(work.generator)
    for lane in range(0, ROW, DRAWN_AT_ONCE):
        shortfall = as_halves(generator[3]) & 0
        for draw in range(first, end):
            generator, words = step(generator)
            bits, left = as_halves(words), (52 - draw) & 63  # tells LLVM that it is small
            shortfall |= larger(bits * left, UNFAIR_BELOW[left]) - bits * left
            _store(work.positions, draw, lane, high_product(bits, left))
        _store(work.live, 0, lane, shortfall == 0)
    suspend(work.generator, generator)


@inline
def keep_at_most(work: Workspace, wanted: int) -> int:
    """Drop live lanes from the end of the row until no more than `wanted` are left."""
    live, lane = count(load_row(work.live, 0)), ROW
    while live > wanted:
        lane -= 1
        live -= work.live[lane] & 1
        work.live[lane] = 0
    return live


def sample(work: Workspace, job: Sample) -> bool:
    cursor = work.cursor
    if work.turn == 0:
        seed_generator(work.generator, job.seed)
    if cursor[DEALT] == job.trials:
        cursor[SPOT], cursor[DEALT] = cursor[SPOT] + 1, 0
    if cursor[SPOT] == job.spots:
        return False
    if cursor[DEALT] == 0:
        lay_out(work, job.slots, job.slot_count)
    draw_positions(work, cursor[KNOWN], job.slot_count)
    find_cards(work, cursor[KNOWN], job.slot_count)
    cursor[DEALT] += keep_at_most(work, job.trials - cursor[DEALT])
    return True
