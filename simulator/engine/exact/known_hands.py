"""Exact answers for known hands before the flop, over merged boards."""

from math import comb

import numpy as np

from simulator.engine import stages
from simulator.engine.exact.board_shapes import shapes
from simulator.engine.exact.flushless_boards import MOST_BOARDS, can_merge, merged_boards
from simulator.engine.exact.runouts import SuitClasses, suit_classes
from simulator.engine.settings import Progress, Workers
from simulator.engine.tallies.groupings import Grouping, require
from simulator.engine.tallies.statistics import Counts
from simulator.kernels import jobs, loader
from simulator.kernels.loader import Stage
from simulator.poker.spot import Spot


class KnownHands:
    def __init__(self, spot: Spot, grouping: Grouping) -> None:
        require(grouping.ignores_board, "count over merged boards", grouping)
        classes = suit_classes(spot)
        self.seconds = MOST_BOARDS * len(classes) * stages.seconds_per_deal(spot)
        self._spot, self._grouping, self._job = spot, grouping, _job(spot, classes)

    def _program(self) -> tuple[Counts, list[Stage]]:
        counts, counting = self._grouping.open(self._spot, weighted=True)
        dealing = Stage("merged_boards.deal", self._job._replace(times=self._job.times.copy()))
        return counts, [dealing, *stages.judging(self._spot), *counting]

    def prepare(self) -> None:
        loader.prepare(self._program()[1])

    def count(self, workers: Workers, progress: Progress) -> tuple[Counts, int]:
        counts, program = self._program()
        loader.run(program)
        return counts, comb(52 - self._spot.known_mask.bit_count(), 5)


def known_hands(spot: Spot, grouping: Grouping) -> KnownHands | None:
    return KnownHands(spot, grouping) if spot.hands_are_known and can_merge(spot) else None


def _job(spot: Spot, classes: SuitClasses) -> jobs.MergedBoards:
    """A stand-in on a board may be in a hand as well. A ranking stage does not mind that, since
    it counts ranks, and suits only for a flush."""
    (flushes, every), table, runs = merged_boards(spot, classes), shapes(), []
    for place, (suit, first, gone, times) in enumerate(flushes):
        runs += [first, len(table.cards), suit, gone, len(every) + place * len(times)]
    runs += [0, len(every), 0, 0, 0]
    slots = stages.slots(spot)
    return jobs.MergedBoards(
        slots=slots,
        slot_count=len(slots),
        runs=np.array(runs),
        run_count=len(flushes) + 1,
        cards=table.cards,
        clubs=table.clubs,
        others=table.others,
        ranks=table.ranks,
        times=np.concatenate([every, *(each.times for each in flushes)]),
    )
