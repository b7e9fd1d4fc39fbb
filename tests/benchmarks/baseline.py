"""The usual sweep of solvers, in plain Numba: sort a board's 1,081 combos, and climb through them.

Its time for one board, with the hands already ranked, is the unit U of the array benchmarks.
"""

import numpy as np
from numba import njit

from simulator import evaluate_many

HIGH, LOW = (np.array(cards) for cards in np.tril_indices(52, -1))
kernel = njit(error_model="numpy", fastmath={"reassoc", "contract"})


@kernel
def radix_sort(keys, count, spare, tally):
    """Sort by bits 11 to 24, which hold a strength."""
    for shift in (11, 18):
        tally[:] = 0
        for n in range(count):
            tally[(keys[n] >> shift & 127) + 1] += 1
        for digit in range(128):
            tally[digit + 1] += tally[digit]
        for n in range(count):
            digit = keys[n] >> shift & 127
            spare[tally[digit]] = keys[n]
            tally[digit] += 1
        keys, spare = spare, keys


@kernel
def by_combo(strengths, weights, out):
    keys, spare, tally = (
        np.empty(1326, np.uint32),
        np.empty(1326, np.uint32),
        np.empty(129, np.uint32),
    )
    held, won = np.empty(52), np.empty(1326)
    for board in range(len(strengths)):
        count = 0
        for combo in range(1326):
            keys[count] = strengths[board, combo] << 11 | combo
            count += strengths[board, combo] > 0
        radix_sort(keys, count, spare, tally)
        held[:], out[board], total, first = 0, np.nan, 0.0, 0
        while first < count:
            end = first
            while end < count and keys[end] >> 11 == keys[first] >> 11:
                combo = keys[end] & 2047
                won[combo] = total - held[HIGH[combo]] - held[LOW[combo]]
                end += 1
            for n in range(first, end):
                combo = keys[n] & 2047
                total += weights[combo]
                held[HIGH[combo]] += weights[combo]
                held[LOW[combo]] += weights[combo]
            for n in range(first, end):
                combo = keys[n] & 2047
                won[combo] += total - held[HIGH[combo]] - held[LOW[combo]] + weights[combo]
            first = end
        for n in range(count):
            combo = keys[n] & 2047
            out[board, combo] = (
                won[combo] / (total - held[HIGH[combo]] - held[LOW[combo]] + weights[combo]) / 2
            )


def strengths_on(boards):
    """Each combo's place among the strengths, from 1; 0 where it is blocked."""
    on_board = np.zeros((len(boards), 52), bool)
    np.put_along_axis(on_board, boards, True, 1)
    board, combo = np.nonzero(~on_board[:, HIGH] & ~on_board[:, LOW])
    values = evaluate_many(np.column_stack([boards[board], HIGH[combo], LOW[combo]]))
    strengths = np.zeros((len(boards), 1326), np.uint16)
    strengths[board, combo] = 1 + np.unique(values, return_inverse=True)[1]
    return strengths
