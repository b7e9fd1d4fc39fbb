"""Prizes from finishing orders drawn at random, for a field too large for `engine.icm`.

Give each player an exponential time at the rate of their chips. The earliest of any group is each
member in proportion to their chips, so the times are ordered as the model orders the places.
"""

from collections.abc import Sequence

import numpy as np

from simulator.engine.icm import NO_CHIPS, Floats, last_places
from simulator.engine.settings import DEFAULT_TRIALS, Progress
from simulator.poker.errors import InputError, counted

_USUAL_DRAWS = 5 * 10**7  # about a second
_MOST_DRAWS = 10**11
_DRAWS_AT_ONCE = 2**19


def usual_trials(players: int) -> int:
    """A round number that takes about a second at most."""
    return min(DEFAULT_TRIALS, int(float(f"{_USUAL_DRAWS / players:.0e}")))


def check_trials(trials: int, players: int) -> None:
    if trials * players > _MOST_DRAWS:
        raise InputError(
            f"{counted(trials, 'trial')} of {players:,} players would take too long: ask for at "
            f"most {_MOST_DRAWS // players:,}."
        )


def sample_prizes(
    before: Sequence[float],
    after: Floats,
    trials: Sequence[int],
    payouts: Sequence[float],
    seed: int,
    progress: Progress,
) -> tuple[Floats, Floats]:
    """Each player's mean prize and its error, over so many `trials` for each row of stacks."""
    players, count, done = len(before), sum(trials), 0
    check_trials(count, players)
    generator, at_once = np.random.default_rng(seed), max(1, _DRAWS_AT_ONCE // players)
    fixed, row_ends = last_places(before, after <= 0, payouts), np.cumsum(trials)
    rates = np.maximum(after / after.sum(1, keepdims=True), NO_CHIPS)
    centre, total, squares = np.zeros((3, players))
    while done < count:
        rows = row_ends.searchsorted(np.arange(done, min(done + at_once, count)), "right")
        times = generator.standard_exponential((len(rows), players)) / rates[rows]
        prizes = np.zeros(times.shape)
        np.put_along_axis(prizes, times.argsort(1)[:, : len(payouts)], np.array(payouts), 1)
        if not after.all():
            prizes = np.where(after[rows] > 0, prizes, fixed[rows])
        if not done:
            centre = prizes[0].copy()  # so a prize that never varies has no error at all
        prizes -= centre
        total += prizes.sum(0)
        squares += (prizes * prizes).sum(0)
        done += len(rows)
        progress(done, count)
    variance = np.maximum(squares / count - (total / count) ** 2, 0)
    mean = np.maximum(centre + total / count, min(0, *payouts))
    return mean, np.sqrt(variance / max(count - 1, 1))
