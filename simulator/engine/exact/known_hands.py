"""Exact answers for known hands before the flop, over merged boards."""

from math import comb

import numpy as np

from simulator.engine import stages
from simulator.engine.exact.flushless_boards import can_merge, flushless_runouts
from simulator.engine.exact.odometer import Digit, odometer_job
from simulator.engine.exact.runouts import Runouts, suit_classes
from simulator.engine.settings import Progress, Workers
from simulator.engine.tallies.groupings import Grouping, require
from simulator.engine.tallies.statistics import Counts
from simulator.kernels import jobs, loader
from simulator.kernels.loader import Stage
from simulator.poker.masks import cards_in
from simulator.poker.spot import Spot


class KnownHands:
    def __init__(self, spot: Spot, grouping: Grouping, found: Runouts) -> None:
        require(grouping.ignores_board, "count over merged boards", grouping)
        self.seconds = 2 * len(found.boards) * stages.seconds_per_deal(spot)
        self._deals = comb(52 - spot.known_mask.bit_count(), 5)
        slots = np.concatenate([np.full(5, jobs.RANGED, np.int8), stages.slots(spot)[5:]])
        job = odometer_job(slots, [Digit.of(cards_in(found.boards, 5), range(5), found.times)])
        self._counts, counting = grouping.open(spot, weighted=True)
        self._program = [Stage("enumeration.deal", job), *stages.judging(spot), *counting]

    def prepare(self) -> None:
        loader.prepare(self._program)

    def count(self, workers: Workers, progress: Progress) -> tuple[Counts, int]:
        loader.run(self._program)
        return self._counts, self._deals


def known_hands(spot: Spot, grouping: Grouping) -> KnownHands | None:
    merges = spot.hands_are_known and can_merge(spot)
    found = flushless_runouts(spot, suit_classes(spot)) if merges else None
    return found and KnownHands(spot, grouping, found)
