"""Main and side pots, paid deal by deal so that the error of their sum is known."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from simulator.engine import stages
from simulator.engine.tallies.groupings import Grouping
from simulator.engine.tallies.statistics import Counts, Floats, shares
from simulator.kernels import jobs
from simulator.kernels.loader import Stage
from simulator.poker.spot import Spot


class Pot(NamedTuple):
    chips: float
    seats: tuple[int, ...]  # who can win it


def split_pots(stacks: Sequence[float], dead_money: float) -> list[Pot]:
    """The main pot, then each side pot. Chips that nobody can call are in none.

    >>> split_pots([20, 50, 100], 5)
    [Pot(chips=65, seats=(0, 1, 2)), Pot(chips=60, seats=(1, 2))]
    """
    pots: list[Pot] = []
    below: float = 0
    for level in sorted(set(sorted(stacks)[:-1])):
        seats = tuple(seat for seat, stack in enumerate(stacks) if stack >= level)
        pots.append(Pot((level - below) * len(seats) + (0 if pots else dead_money), seats))
        below = level
    return pots


@dataclass(frozen=True)
class Payouts(Grouping):
    """For each player: the deals, the sum of their shares of all the pots, and of its squares.

    Shares are measured from `centres`. With those near the means, the variance of a small side bet
    is not lost beside the square of a large sure win.
    """

    pots: tuple[Pot, ...]
    centres: tuple[float, ...]
    ignores_board = True

    def open(self, spot: Spot, *, weighted: bool = False) -> tuple[Counts, list[Stage]]:
        players, chips = len(spot.players), sum(pot.chips for pot in self.pots)
        sums, payouts, program = np.zeros((1, players, 3)), np.zeros(players * jobs.ROW), []
        for pot, following in zip(self.pots, [*self.pots[1:], None], strict=True):
            seats = set(pot.seats) - set(following.seats) if following else ()
            leaving = np.array(stages.strength_rows(spot, seats), np.int64)
            prizes = shares(spot) * (pot.chips / chips)
            program.append(
                Stage("paying.pay", jobs.Pay(payouts, players, prizes, leaving, len(leaving)))
            )
            program += [stages.settling(spot)] if following else []
        bank = jobs.Bank(payouts, players, np.array(self.centres), sums, weighted)
        return sums, [*program, Stage("paying.bank", bank)]

    def largest_error(self, spot: Spot, counts: Counts) -> float:
        return float(self.mean_and_error(counts)[1].max())

    def mean_and_error(self, sums: Counts) -> tuple[Floats, Floats]:
        deals, total, squares = sums[0].T
        shift, spread = total / deals, squares / deals
        mean, variance = self.centres + shift, spread - shift**2
        # The same payout every time, but for rounding.
        variance[variance < 1e-12 * spread + (1e-15 * mean) ** 2] = 0
        return mean, np.sqrt(variance / np.maximum(deals - 1, 1))
