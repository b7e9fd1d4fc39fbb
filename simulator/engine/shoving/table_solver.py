"""Shove or fold for a whole table, by fictitious play.

Each step moves every range a little towards its best reply. A seat acts once in a hand, so what
it could still gain is a plain sum over its decisions.
"""

from typing import NamedTuple

import numpy as np

from simulator.engine.settings import Progress, no_progress
from simulator.engine.shoving import triples
from simulator.engine.shoving.strategies import class_means, solve
from simulator.engine.shoving.table_tree import Tree
from simulator.engine.shoving.table_values import DEALT, Values
from simulator.kernels.jobs import Floats
from simulator.poker.ranges.two_card.classes import CLASS_NAMES
from simulator.poker.shove_table import Decision, ShoveTable

_ROUNDS = 30  # each has one step more than the last
_PACE = 3  # step n goes 3 / (n + 3) of the way
_OVERSHOOT = 0.05  # steps aim past never and always, so that a clear choice gets there
_RARELY = 1e-9
_WORST = 0.05  # the weight of the worst decision, however seldom it is reached
_CLOSE, _SETTLED = 5e-5, 1e-3  # of the worth of a big blind
_PARTS = 20  # a mixed hand is played in twentieths
_ROUNDING = 1e-12


class Choice(NamedTuple):
    """One decision. The arrays are in the order of `CLASS_NAMES`."""

    frequencies: Floats
    gains: Floats  # over folding; NaN for a hand that is not in the opener's range
    reached: float  # the share of deals in which the seat has this decision


class TableSolution(NamedTuple):
    # A seat that is all in by posting has no choices, and is faced only by the seats after it.
    choices: dict[Decision, Choice]
    worth: Floats  # each seat's chips or prizes after the hand, on average, with bounties
    forgone: Floats  # what each seat could gain in a hand by changing its unlocked ranges
    settled: bool


def solve_table(table: ShoveTable, progress: Progress = no_progress) -> TableSolution:
    """The ranges nearest to an equilibrium that the steps came to."""
    game = _Game(table)
    if len(table.stacks) > 2:
        triples.sorted_counts(progress)
    levels, best, least, steps = game.first_guess(), None, np.inf, 0
    for played in range(_ROUNDS):
        rounded = np.where(game.is_free & (played > 0), (levels * _PARTS).round() / _PARTS, levels)
        solution, gains, distance = game.judge(rounded.clip(0, 1) + 0.0)
        if distance < least:
            best, least = solution, distance
        if least <= _CLOSE * game.big_blind:
            break
        for _ in range(played + 1):
            progress(steps, _ROUNDS * (_ROUNDS + 1) // 2)
            aim = np.where(gains > game.least_gain, 1 + _OVERSHOOT, -_OVERSHOOT)
            steps += 1
            levels += game.is_free * (aim - levels) * _PACE / (steps + _PACE)
            gains = game.gains(levels.clip(0, 1), afresh=False)[0]
    assert best is not None
    return best


class _Game:
    """Frequencies and gains are (decision, hand)."""

    def __init__(self, table: ShoveTable) -> None:
        self.table, self.tree = table, Tree(table)
        self.values = Values(self.tree)
        self.seats = np.array([seat for seat, _ in self.tree.decisions], int)
        self.is_free = np.array([d not in table.locked for d in self.tree.decisions], bool)[:, None]
        self.holds = np.ones((len(table.stacks), len(DEALT)))
        if table.opened:
            self.holds[table.opened.seat] = class_means(table.opened.weights)
        payoffs = np.vstack(self.values.payoffs)
        self.least_gain = _ROUNDING * abs(payoffs).max()
        depth = max(sorted(table.live)[-2] / table.blinds[1], 1)
        self.big_blind = np.ptp(payoffs, axis=0).max() / (2 * depth)  # its worth, roughly

    def first_guess(self) -> Floats:
        """Two blinds who are free to choose have an exact solution."""
        guess = np.full((len(self.seats), len(DEALT)), 0.2)
        for row, decision in zip(guess, self.tree.decisions, strict=True):
            if decision in self.table.locked:
                row[:] = class_means(self.table.locked[decision])
        if len(self.holds) == self.is_free.sum() == 2 and not self.table.opened:
            exact = solve(np.vstack(self.values.payoffs), (False, False), None, None)
            guess[:] = exact.shoves.frequencies, exact.calls.frequencies
        return guess

    def gains(self, frequencies: Floats, *, afresh: bool) -> tuple[Floats, Floats, Floats]:
        """Also the chance of being at each decision with each hand, and each seat's worth.

        So that every decision has an answer, any hand may fold and aces may go in, very rarely.
        """
        holds, count = self.holds[self.seats], len(self.seats)
        folds = holds * (1 - frequencies + _RARELY)
        all_ins = holds * frequencies + _RARELY * np.equal(CLASS_NAMES, "AA")
        weights = np.vstack([folds, all_ins, self.holds])
        worth, met, seats = self.values.of_moves(weights, afresh=afresh)
        reached = (weights * met * DEALT)[: 2 * count].reshape(2, count, len(DEALT)).sum(0)
        return worth[count : 2 * count] - worth[:count], reached, seats

    def judge(self, frequencies: Floats) -> tuple[TableSolution, Floats, float]:
        """Also the gains, and a distance from equilibrium in which even rare decisions count."""
        gains, reached, worth = self.gains(frequencies, afresh=True)
        missed = self.is_free * reached * (np.maximum(gains, 0) - frequencies * gains)
        forgone = np.bincount(self.seats, missed.sum(1), len(self.holds)).astype(float)
        is_held = self.holds[self.seats] > 0
        rows = frequencies * is_held, np.where(is_held, gains, np.nan), reached.sum(1).tolist()
        choices = dict(zip(self.tree.decisions, map(Choice, *rows), strict=True))
        settled = bool(forgone.sum() <= _SETTLED * self.big_blind + self.least_gain)
        distance = forgone.sum() + _WORST * (missed.sum(1) / reached.sum(1)).max(initial=0)
        return TableSolution(choices, worth, forgone, settled), gains, distance
