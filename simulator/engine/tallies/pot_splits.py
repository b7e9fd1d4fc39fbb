"""The ways that the pots can be split, for results that are not linear in chips.

Take the players from the deepest stack down. Each pot is for the first so many of them, so all are
settled by whether each player loses to, ties or beats the best before them. A *split* is those
digits, 0, 1 or 2, as a number in base three. The digits of a low or a second board go in front, and
before them a 1 if the deepest stack has a low.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from simulator.engine.tallies.groupings import Grouping
from simulator.engine.tallies.statistics import Counts, Floats
from simulator.kernels import jobs
from simulator.kernels.loader import Stage
from simulator.poker.errors import InputError
from simulator.poker.pots import Pot
from simulator.poker.spot import Spot

_MOST_PLAYERS = 14
_MOST_WITH_HALVES = 7  # either makes over a million splits


def split_count(spot: Spot) -> int:
    players, most = len(spot.players), _MOST_WITH_HALVES if spot.has_halves else _MOST_PLAYERS
    if players > most:
        where = " when pots are halved" if spot.has_halves else ""
        raise InputError(
            f"Prizes and bounties can be found for {most} players all in{where}, not {players}: "
            "leave them out to get chips."
        )
    return int(3 ** ((players - 1) * (1 + spot.has_halves))) * (1 + spot.game.hi_lo)


@dataclass(frozen=True)
class ByPotSplit(Grouping):
    """The weight of the deals with each split, as a flat array."""

    pots: tuple[Pot[float], ...]
    bounties: tuple[float, ...]  # of the players who have no chips behind, and 0 for the rest
    ignores_board = True

    @property
    def seats(self) -> list[int]:
        """The deepest stack first."""
        return list(dict.fromkeys(seat for pot in reversed(self.pots) for seat in pot.seats))

    def open(self, spot: Spot, *, weighted: bool = False) -> tuple[Counts, list[Stage]]:
        counts = np.zeros(split_count(spot))
        job = jobs.CountSplits(
            counts=counts,
            seats=np.array(self.seats, np.int64),
            players=len(spot.players),
            halves=1 + spot.has_halves,
            hi_lo=spot.game.hi_lo,
            weighted=weighted,
            splits=np.empty(jobs.ROW, np.int64),
            best=np.empty(jobs.ROW, np.int64),
        )
        return counts, [Stage("pot_splits.count", job)]

    def largest_error(self, spot: Spot, counts: Counts) -> float:
        won, _, deals = self.winnings(spot, counts)
        error = mean_and_error(won, deals)[1]
        return float(error.max()) / sum(pot.chips for pot in self.pots)

    def winnings(self, spot: Spot, counts: Counts) -> tuple[Floats, Floats, Floats]:
        """The different (row, player) of chips and of bounties won, and the weight of each row."""
        splits, seats = np.flatnonzero(counts), self.seats
        per_half = 3 ** (len(seats) - 1)
        high = _standings(splits % per_half, np.ones_like(splits), seats)
        has_low = splits // per_half**2 if spot.game.hi_lo else np.ones_like(splits)
        low = _standings(splits // per_half % per_half, has_low, seats) if spot.has_halves else high
        taken = np.hstack(take_pots(self.pots, high, low, self.bounties))
        rows, row_of = np.unique(taken, axis=0, return_inverse=True)
        won, claimed = np.hsplit(rows, 2)
        return won, claimed, np.bincount(row_of.ravel(), counts[splits]).astype(float)


def take_pots(
    pots: Sequence[Pot[float]], high: jobs.Integers, low: jobs.Integers, bounties: ArrayLike
) -> tuple[Floats, Floats]:
    """The chips and bounties won with (row, player) strengths. Without halves, `low` is `high`.

    The winners of a player's last pot share the bounty. Whoever wins none of it won no earlier pot.
    """
    (won, claimed), unsettled = np.zeros((2, *high.shape)), np.array(bounties, float)
    for chips, own in reversed(pots):
        by_high, by_low = _shares(high[:, own]), _shares(low[:, own])
        shares = np.where(low[:, own].any(1, keepdims=True), (by_high + by_low) / 2, by_high)
        won[:, own] += chips * shares
        claimed[:, own] += _shares(shares > 0) * ((shares == 0) @ unsettled[list(own)])[:, None]
        unsettled[list(own)] = 0
    return won, claimed


def mean_and_error(values: Floats, deals: Floats) -> tuple[Floats, Floats]:
    """Of each column, where each row came up in so many `deals`."""
    shifted = values - values[deals.argmax()]  # so a value that never varies has no error at all
    shift = np.average(shifted, 0, deals)
    variance = np.average((shifted - shift) ** 2, 0, deals)
    return values[deals.argmax()] + shift, np.sqrt(variance / max(deals.sum() - 1, 1))


def _standings(splits: jobs.Integers, first: jobs.Integers, seats: list[int]) -> jobs.Integers:
    """Strengths that give each split of one half. Those who can win none of it have 0."""
    standings, best = np.zeros((len(splits), len(seats)), np.int64), first
    standings[:, seats[0]] = first
    for index, seat in enumerate(seats[1:], 1):
        digit = splits // 3 ** (len(seats) - 1 - index) % 3
        best = best + (digit == 2)
        standings[:, seat] = best * (digit > 0)
    return standings


def _shares(standings: NDArray[np.int64 | np.bool_]) -> Floats:
    wins = standings == standings.max(1, keepdims=True)
    shares: Floats = wins / wins.sum(1, keepdims=True)
    return shares
