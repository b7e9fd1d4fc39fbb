"""Main and side pots, paid deal by deal so that the error of their sum is known."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from simulator.engine import stages
from simulator.engine.tallies.groupings import Grouping
from simulator.engine.tallies.statistics import Counts, Floats, shares
from simulator.kernels import jobs
from simulator.kernels.loader import Stage
from simulator.poker.pots import Pot
from simulator.poker.spot import Spot


@dataclass(frozen=True)
class Payouts(Grouping):
    """For each player: the deals, the sum of their shares of all the pots, and of its squares.

    Shares are measured from `centres`. With those near the means, the variance of a small side bet
    is not lost beside the square of a large sure win.
    """

    pots: tuple[Pot[float], ...]
    centres: tuple[float, ...]
    ignores_board = True

    def open(self, spot: Spot, *, weighted: bool = False) -> tuple[Counts, list[Stage]]:
        players, chips = len(spot.players), sum(pot.chips for pot in self.pots)
        sums, payouts, program = np.zeros((1, players, 3)), np.zeros(players * jobs.ROW), []
        for pot, following in zip(self.pots, [*self.pots[1:], None], strict=True):
            seats = set(pot.seats) - set(following.seats) if following else ()
            leaving = np.array(stages.strength_rows(spot, seats), np.int64)
            prizes = shares(spot) * (pot.chips / chips)
            job = jobs.Pay(payouts, players, prizes, leaving, len(leaving))
            program.append(Stage("paying.pay", job))
            if following:  # find the winners again, among those who are left
                program.append(stages.judging(spot)[-1])
        adding = jobs.AddPayouts(payouts, players, np.array(self.centres), sums, weighted)
        return sums, [*program, Stage("paying.add_up", adding)]

    def largest_error(self, spot: Spot, counts: Counts) -> float:
        return float(self.mean_and_error(counts)[1].max())

    def mean_and_error(self, sums: Counts) -> tuple[Floats, Floats]:
        deals, total, squares = sums[0].T
        mean, variance = mean_and_variance(deals, total, squares, self.centres)
        return mean, np.sqrt(variance / np.maximum(deals - 1, 1))


def payouts_for(spot: Spot, pots: Sequence[Pot[Any]]) -> Payouts | None:
    """None for one pot that everyone can win, which plain outcomes settle by quicker methods."""
    players = len(spot.players)
    paid = [Pot(float(pot.chips), pot.seats) for pot in pots]
    if len(paid[0].seats) < players:  # the first pot is settled among everyone
        paid.insert(0, Pot(0.0, tuple(range(players))))
    return Payouts(tuple(paid), (0.0,) * players) if len(paid) > 1 else None


def mean_and_variance(
    deals: Floats, total: Floats, squares: Floats, centres: ArrayLike = 0.0
) -> tuple[Floats, Floats]:
    """From the sums of each player's shares and of their squares, measured from `centres`."""
    shift, spread = total / deals, squares / deals
    mean, variance = np.add(centres, shift), spread - shift**2
    # The same payout every time, but for rounding.
    variance[variance < 1e-12 * spread + (1e-15 * mean) ** 2] = 0
    return mean, variance
