"""Groupings: which deals are counted together."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from simulator.engine import stages
from simulator.engine.tallies.statistics import Counts, outcome_count, summarise
from simulator.engine.weights import combos
from simulator.kernels import jobs
from simulator.kernels.loader import Stage
from simulator.poker.errors import InputError
from simulator.poker.masks import Masks
from simulator.poker.ranking import categories
from simulator.poker.spot import Spot


@dataclass(frozen=True)
class Grouping:
    """Counts each player's outcomes in groups. Any grouping can be sampled.

    The exact methods take short cuts, so each serves only a grouping that says it can bear them.
    """

    #: Whether a deal's group is the same whichever way the board's cards are ordered, and whichever
    #: suits they have that make no flush.
    ignores_board: ClassVar[bool] = False
    #: Whether `collect` can stand in for counting deals one by one.
    takes_combos: ClassVar[bool] = False
    #: Whether `collect` needs each combo's own counts.
    by_combo: ClassVar[bool] = False

    def groups(self, spot: Spot) -> tuple[int, list[Stage]]:
        """The number of groups, and the stages that put each player's deals into them."""
        return 1, []

    def open(self, spot: Spot, *, weighted: bool = False) -> tuple[Counts, list[Stage]]:
        """Empty counts, and the stages that fill them."""
        groups, sorting = self.groups(spot)
        shape = len(spot.players), outcome_count(spot)
        counts: Counts = np.zeros((groups, *shape), np.float64 if weighted else np.int64)
        if weighted:
            kernel = "tallying.weigh_by_group" if sorting else "tallying.weigh_all"
            last = Stage(kernel, jobs.Weigh(counts, *shape))
        else:
            kernel = "tallying.count_by_group" if sorting else "tallying.count_all"
            last = Stage(kernel, jobs.Count(counts, *shape))
        return counts, [*sorting, last]

    def collect(self, by_seat: Sequence[Counts]) -> Counts:
        """Counts from each seat's weight of deals by (combo, outcome)."""
        raise NotImplementedError

    def largest_error(self, spot: Spot, counts: Counts) -> float:
        """The standard error that `precision` has to bound."""
        return float(summarise(spot, counts.sum(0), exact=False)["stderr"].max())


def require(can_serve: bool, method: str, grouping: Grouping) -> None:
    if not can_serve:
        name = type(grouping).__name__
        raise InputError(
            f"The {method} cannot handle this spot with the grouping {name}: sample it."
        )


@dataclass(frozen=True)
class Ungrouped(Grouping):
    """Every deal in one group."""

    ignores_board = takes_combos = True

    def collect(self, by_seat: Sequence[Counts]) -> Counts:
        return np.array([[counts.sum(0) for counts in by_seat]])


@dataclass(frozen=True)
class ByCategory(Grouping):
    """A group for each kind of hand that a player can end with."""

    ignores_board = True

    def groups(self, spot: Spot) -> tuple[int, list[Stage]]:
        return len(categories(spot.game)), [stages.classifying(spot)]


@dataclass(frozen=True)
class Reported(Grouping):
    """Its groups are each reported, so a precision applies to each."""

    def largest_error(self, spot: Spot, counts: Counts) -> float:
        seen = counts[counts.sum(-1) > 0]
        # As for a whole run, an outcome that 3 / precision trials have not shown is too rare.
        return float(max(summarise(spot, seen, exact=False)["stderr"].max(), 3 / seen.sum(1).min()))


@dataclass(frozen=True)
class ByCombo(Reported):
    """For each of `seats`, a group for each of its `weights.combos`."""

    seats: tuple[int, ...]
    ignores_board = takes_combos = by_combo = True

    def groups(self, spot: Spot) -> tuple[int, list[Stage]]:
        keys, size = _combo_keys(spot, self.seats), spot.game.hole_cards
        return max(map(len, keys)), [
            stages.locating(masks, stages.hand_slot(spot, seat), size, range(seat, seat + 1))
            for seat, masks in zip(self.seats, keys, strict=True)
        ]

    def collect(self, by_seat: Sequence[Counts]) -> Counts:
        counts = np.zeros((max(map(len, by_seat)), len(by_seat), by_seat[0].shape[1]))
        for seat, own in enumerate(by_seat):
            counts[: len(own), seat] = own
        return counts


@lru_cache(2)
def _combo_keys(spot: Spot, seats: tuple[int, ...]) -> list[jobs.Integers]:
    return [combos(spot, seat).masks for seat in seats]


@dataclass(frozen=True, eq=False)
class ByHolding(Reported):
    """Holdings overlap, so a group is the combos of `seat` that have just the same ones."""

    seat: int
    masks: Masks  # the seat's `combos`
    combo_groups: NDArray[np.uint32]
    members: NDArray[np.bool_]  # by holding and group
    ignores_board = True

    def __eq__(self, other: object) -> bool:
        return self is other

    def __hash__(self) -> int:
        return id(self)

    def groups(self, spot: Spot) -> tuple[int, list[Stage]]:
        players, slot = len(spot.players), stages.hand_slot(spot, self.seat)
        return self.members.shape[1], [
            stages.locating(self.masks, slot, spot.game.hole_cards, range(players)),
            Stage("grouping.regroup", jobs.Regroup(self.combo_groups, players)),
        ]

    def hero_counts(self, counts: Counts) -> Counts:
        """By holding and outcome."""
        by_holding: Counts = self.members @ counts[:, 0]
        return by_holding

    def largest_error(self, spot: Spot, counts: Counts) -> float:
        return super().largest_error(spot, self.hero_counts(counts))


def by_holding(seat: int, masks: Masks, holdings: NDArray[np.int64]) -> ByHolding:
    """`holdings` has a bit for each that a combo has."""
    kinds, groups = np.unique(holdings, return_inverse=True)
    members = kinds >> np.arange(63)[:, None] & 1 == 1
    return ByHolding(seat, masks, groups.astype(np.uint32), members)
