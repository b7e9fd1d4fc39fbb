"""The stage that deals at random."""

import numpy as np

from simulator.kernels.dealing import DEALT, KNOWN, SPOT, find_cards, lay_out
from simulator.kernels.jobs import ROW, Sample, Table
from simulator.kernels.lanes import as_halves, count, high_product, inline, load_row, storer
from simulator.kernels.random_bits import resume, seed_generator, step, suspend

DRAWN_AT_ONCE = 32  # 16-bit numbers in one step of the generators
UNFAIR_BELOW = np.array([0] + [65536 % left for left in range(1, 53)], np.uint16)

_store = storer(DRAWN_AT_ONCE)


@inline
def draw_positions(table: Table, first: int, end: int) -> None:
    """Draw a position for each slot, and drop the lanes whose random bits would bias one.

    16 bits times n spread over n positions evenly but for 65536 % n values, which show in the low
    half of the product (Lemire's method). A lane that meets one is not counted.
    """
    generator = resume(table.generator)
    for lane in range(0, ROW, DRAWN_AT_ONCE):
        fair = as_halves(generator[3]) | 0xFFFF
        for draw in range(first, end):
            generator, words = step(generator)
            bits, left = as_halves(words), 52 - draw
            fair &= bits * left >= UNFAIR_BELOW[left]
            _store(table.positions, draw, lane, high_product(bits, left))
        _store(table.live, 0, lane, fair)
    suspend(table.generator, generator)


@inline
def keep_at_most(table: Table, wanted: int) -> int:
    """Drop live lanes from the end of the row until no more than `wanted` are left."""
    live, lane = count(load_row(table.live, 0)), ROW
    while live > wanted:
        lane -= 1
        live -= table.live[lane] & 1
        table.live[lane] = 0
    return live


def sample(table: Table, job: Sample) -> bool:
    cursor = table.cursor
    if table.turn == 0:
        seed_generator(table.generator, job.seed)
    if cursor[DEALT] == job.trials:
        cursor[SPOT], cursor[DEALT] = cursor[SPOT] + 1, 0
    if cursor[SPOT] == job.spots:
        return False
    if cursor[DEALT] == 0:
        lay_out(table, job.slots, job.slot_count)
    draw_positions(table, cursor[KNOWN], job.slot_count)
    find_cards(table, cursor[KNOWN], job.slot_count)
    cursor[DEALT] += keep_at_most(table, job.trials - cursor[DEALT])
    return True
