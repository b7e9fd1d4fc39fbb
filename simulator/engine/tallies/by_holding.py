"""Groupings of every player's outcomes by what one player holds."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from simulator.engine import stages
from simulator.engine.tallies.groupings import Reported
from simulator.engine.tallies.statistics import Counts
from simulator.kernels import jobs
from simulator.kernels.loader import Stage
from simulator.poker.masks import Masks
from simulator.poker.spot import Spot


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


class ByHoldingHeadsUp(ByHolding):
    """Of two players in a high game, one loses what the other wins, so the sweep can serve."""

    takes_combos = by_combo = True

    def collect(self, by_seat: Sequence[Counts]) -> Counts:
        own = np.zeros((self.members.shape[1], 3))
        np.add.at(own, self.combo_groups, by_seat[self.seat])
        other = own[:, [1, 0, 2]]
        return np.stack([other, own] if self.seat else [own, other], 1)


def by_holding(spot: Spot, seat: int, masks: Masks, holdings: NDArray[np.int64]) -> ByHolding:
    """`holdings` has a bit for each that a combo has."""
    kinds, groups = np.unique(holdings, return_inverse=True)
    members = kinds >> np.arange(63)[:, None] & 1 == 1
    is_mirrored = len(spot.players) == 2 and not spot.game.hi_lo
    kind = ByHoldingHeadsUp if is_mirrored else ByHolding
    return kind(seat, masks, groups.astype(np.uint32), members)
