"""Exact answers board by board, for up to three two-card ranges beside any known hands."""

from functools import lru_cache, partial
from itertools import combinations
from math import comb, factorial, prod

import numpy as np

from simulator.engine import stages
from simulator.engine.exact.flushless_boards import MOST_BOARDS, can_merge, flushless_runouts
from simulator.engine.exact.runouts import representatives, runouts, suit_classes
from simulator.engine.joins import LEAST_WEIGHT, combos
from simulator.engine.settings import Progress, Workers
from simulator.engine.tallies.groupings import Grouping, require
from simulator.engine.tallies.statistics import Counts, outcome_count
from simulator.engine.workers.blocks import BLOCK_SECONDS, sum_blocks
from simulator.kernels import jobs, loader
from simulator.kernels.loader import Stage
from simulator.poker.masks import cards_in
from simulator.poker.spot import Spot

_KERNELS = {1: "sweeping.one_range", 2: "sweeping.two_ranges", 3: "sweeping.three_ranges"}
_SETUP_SECONDS = 1e-3
_ROUNDING = 1e-13  # of a combo's total weight
_FEWEST_CLEAN = 1e-5  # where more of the weight clashes, subtracting it would leave only rounding


class Sweep:
    """Holds every combo of the players whose hands are not known, with each player's weights."""

    def __init__(self, spot: Spot, grouping: Grouping) -> None:
        require(can_sweep(spot, grouping), "sweep", grouping)
        self._spot, self._grouping = spot, grouping
        self._known = [seat for seat, player in enumerate(spot.players) if player.cards]
        self._open = [seat for seat, player in enumerate(spot.players) if not player.cards]
        self._combos = [combos(spot, seat) for seat in range(len(spot.players))]
        self._masks = np.unique(np.concatenate([self._combos[seat].masks for seat in self._open]))
        self._places = [np.searchsorted(self._masks, self._combos[s].masks) for s in self._open]
        self._weights = np.zeros((len(self._open), len(self._masks)))
        for row, seat, places in zip(self._weights, self._open, self._places, strict=True):
            row[places] = self._combos[seat].weights
        self._totals = _unblocked(self._masks, self._weights)
        self._classes = suit_classes(spot)
        self._flushless = can_merge(spot) and not grouping.by_combo

        self._left, self._missing = 52 - spot.known_mask.bit_count(), 5 - len(spot.board)
        boards = comb(self._left, self._missing) / prod(factorial(len(c)) for c in self._classes)
        if self._flushless:
            boards = min(boards, MOST_BOARDS * len(self._classes))
        entries = np.count_nonzero(self._weights)
        per_board = 1e-6 + 5e-9 * len(self._masks) + entries * {3: 60e-9}.get(len(self._open), 3e-9)
        self._block = max(1, round(BLOCK_SECONDS / per_board))
        self.seconds = float(_SETUP_SECONDS + boards * per_board)

    def __reduce__(self) -> tuple[object, ...]:
        return sweep_for, (self._spot, self._grouping)

    @property
    def trustworthy(self) -> bool:
        clean = (self._totals[0] * self._weights[0]).sum()
        return bool(clean > max(_FEWEST_CLEAN * self._weights.sum(1).prod(), LEAST_WEIGHT))

    def prepare(self) -> None:
        merged = flushless_runouts(self._spot, self._classes) if self._flushless else None
        boards, times = merged or runouts(self._spot, self._classes)
        masks = np.concatenate([*(self._combos[seat].masks for seat in self._known), self._masks])
        rows = list(self._weights)
        if len(rows) == 3:
            rows += [rows[1] * rows[2], rows[2] * rows[0], rows[0] * rows[1]]
        weights = np.zeros((len(masks), len(rows)))
        weights[len(self._known) :] = np.transpose(rows)
        self._job = jobs.SweepBoards(
            *(boards, times, len(boards), masks, cards_in(masks, 2).T.ravel()),
            *(len(self._known), len(masks), weights, outcome_count(self._spot)),
            *(np.zeros(0), np.zeros(0), np.zeros(0, np.int64), np.zeros(0)),
        )
        loader.prepare(self.program(0)[1])

    def program(self, block: int) -> tuple[jobs.SweepBoards, list[Stage]]:
        if not hasattr(self, "_job"):  # in another process
            self.prepare()
        part, whole = slice(block * self._block, (block + 1) * self._block), self._job
        job = whole._replace(
            boards=whole.boards[part],
            times=whole.times[part],
            board_count=len(whole.boards[part]),
            known_counts=np.zeros((whole.known, whole.outcomes)),
            counts=np.zeros((whole.combos, len(self._open), whole.outcomes)),
            levels=np.zeros(6 * jobs.LEVEL_SLOTS, np.int64),
            graphs=np.zeros(jobs.GRAPH_FLOATS),
        )
        return job, [
            Stage("sweeping.lay_board", job),
            stages.ranking(self._spot.game, -(-job.combos // jobs.ROW)),
            Stage(_KERNELS[len(self._open)], job),
        ]

    def count(self, workers: Workers, progress: Progress) -> tuple[Counts, int]:
        boards = comb(self._left - 2 * len(self._open), self._missing)
        present = (self._weights > 0).astype(float)
        allowed = _unblocked(self._masks, present)
        deals = round((allowed[0] * present[0]).sum()) * boards
        blocks = -(-self._job.board_count // self._block)
        known, won = sum_blocks(partial(_count_block, self), blocks, workers, progress)
        total = (self._totals[0] * self._weights[0]).sum() * boards
        by_seat = {
            s: _with_losses(row[None], total) for s, row in zip(self._known, known, strict=True)
        }
        for index, (seat, places) in enumerate(zip(self._open, self._places, strict=True)):
            weights, own = self._weights[index, places], won[len(known) + places, index]
            totals = self._totals[index, places] * weights * boards
            own = own * weights[:, None]
            if self._grouping.by_combo:
                own = self._spread(own, seat)
                # A combo that the other ranges wholly block is left with rounding alone.
                dealt = allowed[index, places] > 0
                by_seat[seat] = _with_losses(own, totals) * dealt[:, None]
            else:
                by_seat[seat] = _with_losses(own.sum(0, keepdims=True), totals.sum())
        return self._grouping.collect([by_seat[seat] for seat in sorted(by_seat)]), deals

    def _spread(self, won: jobs.Floats, seat: int) -> jobs.Floats:
        """Share out wins among the combos that the merged boards would have given them to."""
        alike = representatives(self._combos[seat].masks, self._classes)
        _, group, sizes = np.unique(alike, return_inverse=True, return_counts=True)
        return np.transpose([(np.bincount(group, column) / sizes)[group] for column in won.T])


@lru_cache(4)
def sweep_for(spot: Spot, grouping: Grouping) -> Sweep:
    return Sweep(spot, grouping)


def can_sweep(spot: Spot, grouping: Grouping) -> bool:
    unknown = sum(not player.cards for player in spot.players)
    shape = spot.game.hole_cards, spot.game.board_cards
    return grouping.takes_combos and shape == (2, 5) and unknown in _KERNELS


def _count_block(sweep: Sweep, block: int) -> tuple[jobs.Floats, jobs.Floats]:
    job, program = sweep.program(block)
    loader.run(program)
    return job.known_counts, job.counts


def _with_losses(won: jobs.Floats, totals: "jobs.Floats | float") -> jobs.Floats:
    """The kernels count wins and ties; the rest of each row's total was lost."""
    counts = won.copy()
    counts[:, 0] = totals - won.sum(1)
    counts[counts < _ROUNDING * np.reshape(totals, (-1, 1))] = 0
    return counts


def _unblocked(masks: jobs.Integers, weights: jobs.Floats) -> jobs.Floats:
    """For each player and combo, the weight of the other players' deals that it allows."""
    a, b = cards_in(masks, 2)

    def left(row: jobs.Floats) -> jobs.Floats:
        degrees = np.bincount(a, row, 52) + np.bincount(b, row, 52)
        remainder: jobs.Floats = row.sum() - degrees[a] - degrees[b] + row
        return remainder

    def degrees_left(row: jobs.Floats) -> jobs.Floats:
        edges = np.zeros((52, 52))
        edges[a, b] = edges[b, a] = row
        degrees: jobs.Floats = edges.sum(0) - edges[a] - edges[b]
        degrees[np.arange(len(a)), a] = degrees[np.arange(len(a)), b] = 0
        return degrees

    if len(weights) < 3:
        return (
            np.array([left(row) for row in weights[::-1]]) if len(weights) > 1 else weights * 0 + 1
        )
    # All pairs, less those that meet at each card, plus those that so met twice.
    degrees = [degrees_left(row) for row in weights]
    return np.array(
        [
            left(weights[p]) * left(weights[q])
            - (degrees[p] * degrees[q]).sum(1)
            + left(weights[p] * weights[q])
            for p, q in reversed(list(combinations(range(3), 2)))
        ]
    )
