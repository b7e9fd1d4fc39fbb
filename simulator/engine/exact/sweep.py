"""Exact answers board by board, for up to three two-card ranges beside any known hands."""

from functools import lru_cache, partial
from math import comb, factorial, prod

import numpy as np

from simulator.engine import stages
from simulator.engine.exact.blocked_weight import accurate_parts
from simulator.engine.exact.flushless_boards import MOST_BOARDS, can_merge, flushless_runouts
from simulator.engine.exact.runouts import representatives, runouts, suit_classes
from simulator.engine.joins import check_dealt
from simulator.engine.settings import Progress, Workers
from simulator.engine.tallies.groupings import Grouping, require
from simulator.engine.tallies.statistics import Counts, outcome_count
from simulator.engine.weights import least_weight, scaled_combos
from simulator.engine.workers.blocks import BLOCK_SECONDS, sum_blocks
from simulator.kernels import jobs, loader
from simulator.kernels.loader import Stage
from simulator.poker.masks import cards_in
from simulator.poker.spot import Spot

_KERNELS = {1: "sweeping.one_range", 2: "sweeping.two_ranges", 3: "sweeping.three_ranges"}
_SETUP_SECONDS = 1e-3
_ROUNDING = 1e-13  # of a combo's total weight


class Sweep:
    """Holds every combo of the players whose hands are not known, with each player's weights."""

    def __init__(self, spot: Spot, grouping: Grouping) -> None:
        require(can_sweep(spot, grouping), "sweep", grouping)
        self._spot, self._grouping = spot, grouping
        self._known = [seat for seat, player in enumerate(spot.players) if player.cards]
        self._open = [seat for seat, player in enumerate(spot.players) if not player.cards]
        self._combos = [scaled_combos(spot, seat) for seat in range(len(spot.players))]
        self._masks = np.unique(np.concatenate([self._combos[seat].masks for seat in self._open]))
        self._places = [np.searchsorted(self._masks, self._combos[s].masks) for s in self._open]
        weights = np.zeros((len(self._open), len(self._masks)))
        for row, seat, places in zip(weights, self._open, self._places, strict=True):
            row[places] = self._combos[seat].weights
        self._parts = accurate_parts(self._masks, weights, by_combo=grouping.by_combo) or []
        self._classes = suit_classes(spot)
        self._flushless = can_merge(spot) and not grouping.by_combo

        self._left, self._missing = 52 - spot.known_mask.bit_count(), 5 - len(spot.board)
        boards = comb(self._left, self._missing) / prod(factorial(len(c)) for c in self._classes)
        if self._flushless:
            boards = min(boards, MOST_BOARDS * len(self._classes))
        entries = np.count_nonzero(weights)
        per_board = 1e-6 + 5e-9 * len(self._masks) + entries * {3: 60e-9}.get(len(self._open), 3e-9)
        self._block = max(1, round(BLOCK_SECONDS / per_board))
        self.seconds = float(_SETUP_SECONDS + boards * per_board) * len(self._parts)

    def __reduce__(self) -> tuple[object, ...]:
        return sweep_for, (self._spot, self._grouping)

    @property
    def trustworthy(self) -> bool:
        """False if the ranges allow no deal, or if their weights defeat subtraction."""
        return bool(self._parts)

    def prepare(self) -> None:
        merged = flushless_runouts(self._spot, self._classes) if self._flushless else None
        boards, times = merged or runouts(self._spot, self._classes)
        masks = np.concatenate([*(self._combos[seat].masks for seat in self._known), self._masks])
        self._job = jobs.SweepBoards(
            *(boards, times, len(boards), masks, cards_in(masks, 2).T.ravel()),
            *(len(self._known), len(masks), np.zeros(0), outcome_count(self._spot)),
            *(np.zeros(0), np.zeros(0), np.zeros(0, np.int64), np.zeros(0)),
        )
        loader.prepare(self.program(0, 0)[1])

    def program(self, part: int, block: int) -> tuple[jobs.SweepBoards, list[Stage]]:
        if not hasattr(self, "_job"):  # in another process
            self.prepare()
        rows = list(self._parts[part].weights)
        if len(rows) == 3:
            rows += [rows[1] * rows[2], rows[2] * rows[0], rows[0] * rows[1]]
        weights = np.zeros((self._job.combos, len(rows)))
        weights[len(self._known) :] = np.transpose(rows)
        some, whole = slice(block * self._block, (block + 1) * self._block), self._job
        job = whole._replace(
            boards=whole.boards[some],
            times=whole.times[some],
            weights=weights,
            board_count=len(whole.boards[some]),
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
        blocks = -(-self._job.board_count // self._block)
        work = partial(_count_block, self, blocks)
        known, won = sum_blocks(work, len(self._parts) * blocks, workers, progress)
        totals = np.sum([part.left * part.weights for part in self._parts], 0) * boards
        deals = sum(part.deals for part in self._parts) * boards
        check_dealt(self._spot.ranged_seats, deals, totals[0].sum(), least_weight(self._spot))
        by_seat = {
            seat: _with_losses(row[None], totals[0].sum())
            for seat, row in zip(self._known, known, strict=True)
        }
        for index, (seat, places) in enumerate(zip(self._open, self._places, strict=True)):
            own, total = won[places, index], totals[index, places]
            if self._grouping.by_combo:
                by_seat[seat] = _with_losses(self._spread(own, seat), total)
            else:
                by_seat[seat] = _with_losses(own.sum(0, keepdims=True), total.sum())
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


def _count_block(sweep: Sweep, blocks: int, number: int) -> tuple[jobs.Floats, jobs.Floats]:
    """The wins of the known hands, and of each combo with its own weight."""
    job, program = sweep.program(*divmod(number, blocks))
    loader.run(program)
    own = job.weights[job.known :, : job.counts.shape[1], None]
    return job.known_counts, job.counts[job.known :] * own


def _with_losses(won: jobs.Floats, totals: "jobs.Floats | float") -> jobs.Floats:
    """The kernels count wins and ties; the rest of each row's total was lost."""
    counts = won.copy()
    counts[:, 0] = totals - won.sum(1)
    counts[counts < _ROUNDING * np.reshape(totals, (-1, 1))] = 0
    return counts
