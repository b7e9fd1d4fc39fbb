"""The sweeps of solvers, in plain Numba: sort a board's 1,081 combos, and climb through them.

`by_combo` sorts at each call; its time for one board is the unit U. `Presorted` sorts only once.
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


class Presorted:
    """What a solver's author writes in place of `Terminal`."""

    def __init__(self, board):
        strengths = strengths_on(np.array([board]))[0]
        combos = np.argsort(strengths, kind="stable")[np.count_nonzero(strengths == 0) :]
        self.sorted = combos, strengths[combos], HIGH[combos], LOW[combos]

    def showdown(self, reach):
        return self._values(np.asarray(reach), is_fold=False)

    def fold(self, reach):
        return self._values(np.asarray(reach), is_fold=True)

    def _values(self, reach, is_fold):
        return each_range(reach.reshape(-1, 1326), is_fold, self.sorted).reshape(reach.shape)


@njit
def each_range(reaches, is_fold, board):
    out = np.zeros_like(reaches)
    for n in range(len(reaches)):
        if is_fold:
            add_folds(reaches[n], out[n], *board)
        else:
            add_showdowns(reaches[n], out[n], *board)
    return out


@njit
def presorted_showdown(reach, combos, strengths, highs, lows):
    """One call is the unit P."""
    out = np.zeros_like(reach)
    add_showdowns(reach, out, combos, strengths, highs, lows)
    return out


@njit
def add_showdowns(reach, out, combos, strengths, highs, lows):
    """Climb to add what each combo beats, then descend to take off what beats it."""
    for start, stop, sign in (0, len(combos), 1), (len(combos) - 1, -1, -1):
        held, total, behind = np.zeros(52), 0.0, start
        for at in range(start, stop, sign):
            while strengths[behind] != strengths[at]:
                weight = reach[combos[behind]]
                held[highs[behind]] += weight
                held[lows[behind]] += weight
                total, behind = total + weight, behind + sign
            out[combos[at]] += sign * (total - held[highs[at]] - held[lows[at]])


@njit
def add_folds(reach, out, combos, strengths, highs, lows):
    held, total = np.zeros(52), 0.0
    for at in range(len(combos)):
        weight = reach[combos[at]]
        held[highs[at]] += weight
        held[lows[at]] += weight
        total += weight
    for at in range(len(combos)):
        out[combos[at]] = total - held[highs[at]] - held[lows[at]] + reach[combos[at]]
