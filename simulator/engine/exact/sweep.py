"""Exact answers board by board, for up to three two-card ranges beside any known hands."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import comb, factorial, prod

import numpy as np

from simulator.engine.exact.blocked_weight import accurate_parts
from simulator.engine.exact.flushless_boards import MOST_BOARDS, can_merge, flushless_runouts
from simulator.engine.exact.runouts import Runouts, representatives, runouts, suit_classes
from simulator.engine.exact.sweep_programs import (
    SECONDS_PER_BOARD,
    absent_from,
    aligned_zeros,
    all_combos,
    combo_places,
    dense_weights,
    ranking,
    scratch,
)
from simulator.engine.joins import check_dealt
from simulator.engine.settings import Progress, Workers
from simulator.engine.tallies.groupings import Grouping, require
from simulator.engine.tallies.statistics import Counts, outcome_count
from simulator.engine.weights import least_weight, scaled_combos
from simulator.engine.workers.blocks import BLOCK_SECONDS, sum_blocks
from simulator.kernels import loader, sweep_jobs
from simulator.kernels.jobs import Floats
from simulator.kernels.loader import Stage
from simulator.kernels.sweep_jobs import COMBOS, PADDED
from simulator.poker.cards import mask_of
from simulator.poker.masks import cards_in
from simulator.poker.spot import Spot

_SETUP_SECONDS = 1e-3
_ROUNDING = 1e-13  # of a combo's total weight


class Sweep:
    """Holds the weights of the players whose hands are not known, over all their combos."""

    def __init__(self, spot: Spot, grouping: Grouping) -> None:
        require(can_sweep(spot, grouping), "sweep", grouping)
        self._spot, self._grouping = spot, grouping
        self._known = [seat for seat, player in enumerate(spot.players) if player.cards]
        self._open = [seat for seat, player in enumerate(spot.players) if not player.cards]
        self._combos = {seat: scaled_combos(spot, seat) for seat in self._open}
        weights = np.array([dense_weights(own) for own in self._combos.values()])
        self._parts = accurate_parts(weights, by_combo=grouping.by_combo) or []
        self._classes = suit_classes(spot) if len(spot.board) < 5 else [[0], [1], [2], [3]]
        self._flushless = can_merge(spot) and not grouping.by_combo

        self._left, self._missing = 52 - spot.known_mask.bit_count(), 5 - len(spot.board)
        boards = comb(self._left, self._missing) / prod(factorial(len(c)) for c in self._classes)
        if self._flushless:
            boards = min(boards, MOST_BOARDS * len(self._classes))
        per_board = SECONDS_PER_BOARD * len(self._open)
        if len(self._open) == 3:
            per_board = SECONDS_PER_BOARD + 60e-9 * np.count_nonzero(weights)
        self._block = max(1, round(BLOCK_SECONDS / per_board))
        self.seconds = float(_SETUP_SECONDS + boards * per_board) * len(self._parts)

    def __reduce__(self) -> tuple[object, ...]:
        return sweep_for, (self._spot, self._grouping)

    @property
    def trustworthy(self) -> bool:
        """False if the ranges allow no deal, or if their weights defeat subtraction."""
        return bool(self._parts)

    @cached_property
    def _runouts(self) -> Runouts:
        if not self._missing:
            return Runouts(np.array([mask_of(self._spot.board)]), np.ones(1))
        merged = flushless_runouts(self._spot, self._classes) if self._flushless else None
        return merged or runouts(self._spot, self._classes)

    def prepare(self) -> None:
        loader.prepare(self._program(self._parts[0].weights, slice(0))[0])

    def _ranking(self, some: slice, turns: int) -> tuple[list[Stage], Floats]:
        """The first stages for some of the boards, and how many boards each stands for."""
        boards, game = self._runouts.boards[some], self._spot.game
        absent = absent_from(game) | mask_of(self._spot.dead)
        hands = np.array([mask_of(self._spot.players[s].cards) for s in self._known], np.int64)
        return ranking(game, boards, 0 * boards, absent, hands, turns), self._runouts.times[some]

    def _program(self, weights: Floats, some: slice) -> tuple[list[Stage], list[Floats]]:
        """Its stages, and the arrays in which they count the known hands' and the combos' wins."""
        players, outcomes = len(weights), outcome_count(self._spot)
        # Two players with one range win alike, so one turn serves for both.
        turns = 2 if players == 2 and not np.array_equal(*weights) else 1
        program, times = self._ranking(some, turns)
        if self._known or players == 3:
            program.append(Stage("rank_pairs.give_levels", program[0].job))
        known = np.zeros((len(self._known), outcomes))
        if players == 3:
            job = _three_ranges(weights, times, known)
            return [*program, Stage("three_ranges.climb", job)], [known, job.counts]
        own = np.zeros((players, PADDED))
        own[:, :COMBOS] = weights
        counts = np.zeros((turns, outcomes, PADDED))
        if players == 2:
            theirs = sweep_jobs.Weights(scratch(), weights[::-1].copy(), per_row=0)
            program.append(Stage("weighing.wins_and_ties", theirs))
        else:  # with no opponent's range, a combo has one way to win
            scratch()[sweep_jobs.WINS : sweep_jobs.LEFT] = 1
        credit = sweep_jobs.Credit(scratch(), times, own, counts, outcomes, known, players)
        kernel = "crediting.beside_known_hands" if self._known else "crediting.two_ranges"
        return [*program, Stage(kernel, credit)], [known, counts]

    def _work(self, number: int) -> tuple[Floats, slice]:
        """The weights and the boards of a block."""
        part, block = divmod(number, self._blocks)
        return self._parts[part].weights, slice(block * self._block, (block + 1) * self._block)

    @property
    def _blocks(self) -> int:
        """For each part of the ranges."""
        return -(-len(self._runouts.boards) // self._block)

    def count_block(self, number: int) -> tuple[Floats, ...]:
        """The wins of the known hands, and those by player, outcome and combo."""
        weights, some = self._work(number)
        program, (known, counts) = self._program(weights, some)
        loader.run(program)
        if len(weights) == 3:
            won = np.zeros((3, counts.shape[-1], COMBOS))
            won[..., weights.any(0)] = np.moveaxis(counts, 0, -1)
        else:
            won, known = counts[..., :COMBOS], known * len(weights) / len(counts)
        return known, won * weights[:, None]

    def count(self, workers: Workers, progress: Progress) -> tuple[Counts, int]:
        boards = comb(self._left - 2 * len(self._open), self._missing)
        sums = sum_blocks(self.count_block, len(self._parts) * self._blocks, workers, progress)
        totals = np.sum([part.left * part.weights for part in self._parts], 0) * boards
        deals = sum(part.deals for part in self._parts) * boards
        check_dealt(self._spot.ranged_seats, deals, totals[0].sum(), least_weight(self._spot))
        return self._collect(sums, totals), deals

    def _collect(self, sums: Sequence[Floats], totals: Floats) -> Counts:
        """From the sums of `count_block`, and the weight of the deals by player and combo."""
        known, won = sums
        by_seat = {
            seat: _with_losses(row[None], totals[0].sum())
            for seat, row in zip(self._known, known, strict=True)
        }
        for index, (seat, (masks, _)) in enumerate(self._combos.items()):
            places = combo_places(masks)
            own, total = won[index].take(places, 1).T, totals[index, places]
            if self._grouping.by_combo:
                by_seat[seat] = _with_losses(self._spread(own, seat), total)
            else:
                by_seat[seat] = _with_losses(own.sum(0, keepdims=True), total.sum())
        return self._grouping.collect([by_seat[seat] for seat in sorted(by_seat)])

    def _spread(self, won: Floats, seat: int) -> Floats:
        """Share out wins among the combos that the merged boards would have given them to."""
        if self._classes == [[0], [1], [2], [3]]:
            return won
        alike = representatives(self._combos[seat].masks, self._classes)
        _, group, sizes = np.unique(alike, return_inverse=True, return_counts=True)
        return np.transpose([(np.bincount(group, column) / sizes)[group] for column in won.T])


class TotalsSweep(Sweep):
    """A quicker sweep, for the totals alone of two players whose hands are not known."""

    def _program(self, weights: Floats, some: slice) -> tuple[list[Stage], list[Floats]]:
        """Its stages, and where they add the weight that the hero wins, and wins or ties."""
        program, times = self._ranking(some, turns=1)
        second, sums = 0 if np.array_equal(*weights) else 1, np.zeros(2)
        job = sweep_jobs.TwoRangeTotals(scratch(), times, weights, second, sums)
        return [*program, Stage("two_range_totals.add_up", job)], [sums]

    def count_block(self, number: int) -> tuple[Floats, ...]:
        program, sums = self._program(*self._work(number))
        loader.run(program)
        return tuple(sums)

    def _collect(self, sums: Sequence[Floats], totals: Floats) -> Counts:
        # The kernel takes out a combo that both hold once for each of its cards: once too often.
        both = sum(part.weights[0] @ part.weights[1] for part in self._parts)
        won, won_or_tied = sums[0]
        tied = won_or_tied - won + both * comb(self._left - 2, self._missing)
        first = _with_losses(np.array([[0, won, tied]]), totals[0].sum())
        return self._grouping.collect([first, first[:, [1, 0, 2]]])


@lru_cache(4)
def sweep_for(spot: Spot, grouping: Grouping) -> Sweep:
    if [player.cards for player in spot.players] == [(), ()] and not grouping.by_combo:
        return TotalsSweep(spot, grouping)
    return Sweep(spot, grouping)


def can_sweep(spot: Spot, grouping: Grouping) -> bool:
    unknown = sum(not player.cards for player in spot.players)
    shape = spot.game.hole_cards, spot.game.board_cards
    is_whole = all(len(player.cards) != 1 for player in spot.players)
    fits = shape == (2, 5) and is_whole and not spot.has_two_boards
    return grouping.takes_combos and fits and 1 <= unknown <= 3


def _three_ranges(weights: Floats, times: Floats, known: Floats) -> sweep_jobs.ThreeRanges:
    places = np.flatnonzero(weights.any(0))
    a, b, c = weights[:, places]
    return sweep_jobs.ThreeRanges(
        scratch=scratch(),
        times=times,
        places=places,
        cards=cards_in(all_combos()[places], 2).T.ravel(),
        combos=len(places),
        weights=np.column_stack([a, b, c, b * c, c * a, a * b]),
        counts=np.zeros((len(places), 3, known.shape[1])),
        outcomes=known.shape[1],
        known_counts=known,
        lists=np.empty(sweep_jobs.MOST_LEVELS + len(places), np.int64),
        graphs=aligned_zeros(sweep_jobs.GRAPH_FLOATS),
    )


def _with_losses(won: Floats, totals: "Floats | float") -> Floats:
    """The kernels count wins and ties; the rest of each row's total was lost."""
    counts = won.copy("K")
    counts[:, 0] = totals - won.sum(1)
    counts[counts < _ROUNDING * np.reshape(totals, (-1, 1))] = 0
    return counts
