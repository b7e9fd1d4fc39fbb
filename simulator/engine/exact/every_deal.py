"""Exact answers deal by deal, for any game, any number of players and any grouping.

Each deal has a number, with a digit for each group of ranged players and each set of unknown cards.
"""

from collections.abc import Sequence
from functools import lru_cache, partial
from math import comb, prod
from typing import NamedTuple

import numpy as np

from simulator.engine import stages
from simulator.engine.joins import Group, check_dealt, group_cards, groups
from simulator.engine.settings import Progress, Workers
from simulator.engine.subsets import padded_subsets
from simulator.engine.tallies.groupings import Grouping, require
from simulator.engine.tallies.statistics import Counts, outcome_count
from simulator.engine.weights import least_weight
from simulator.engine.workers.blocks import BLOCK_SECONDS, sum_blocks
from simulator.kernels import jobs, loader
from simulator.kernels.loader import Stage
from simulator.poker.spot import Spot

_LONGEST_DIGIT = 2**24
_PADDING = np.zeros(jobs.ROW, np.uint8)


class _Choice(NamedTuple):
    """Some unknown cards, to be chosen from those left."""

    left: int
    cards: int


class _Digit(NamedTuple):
    """A list of cards or positions, and the row of the workspace that each column fills."""

    entries: int
    padded: jobs.Bytes
    targets: Sequence[int]
    weights: jobs.Floats | None = None

    @classmethod
    def of(cls, cards: jobs.Bytes, targets: Sequence[int], weights: jobs.Floats | None) -> "_Digit":
        padded = np.concatenate([_PADDING, cards.ravel(), _PADDING])
        return cls(cards.shape[-1], padded, targets, weights)


class EveryDeal:
    """Counts every deal of a spot. `join_limit` is that of `joins.groups`."""

    def __init__(self, spot: Spot, grouping: Grouping, join_limit: int) -> None:
        require(grouping.ignores_board, "count of every deal", grouping)
        self._spot, self._grouping, self._join_limit = spot, grouping, join_limit
        found = groups(spot, join_limit) if spot.ranged_seats else ()
        choices, self._repeats = _choices(spot)
        self.size = prod(len(group.unions) for group in found) * prod(comb(*c) for c in choices)
        self._weighted = any(group.weighted for group in found)
        even = prod(float(group.weights[0]) for group in found if not group.weighted)
        self._scale = even / self._repeats
        each = stages.seconds_per_deal(spot) * (2 if self._weighted else 1)
        self.seconds = self.size * each
        self._block = round(BLOCK_SECONDS / each)

    def program(self, block: int) -> tuple[Counts, jobs.Integers, list[Stage]]:
        first, dealt = block * self._block, np.zeros(1, np.int64)
        job = _job(self._spot, self._join_limit)._replace(
            first=first, end=min(first + self._block, self.size), dealt=dealt
        )
        counts, counting = self._grouping.open(self._spot, weighted=self._weighted)
        program = [Stage("enumeration.deal", job), *stages.judging(self._spot), *counting]
        return counts, dealt, program

    def prepare(self) -> None:
        loader.prepare(self.program(0)[2])

    def count(self, workers: Workers, progress: Progress) -> tuple[Counts, int]:
        blocks = -(-self.size // self._block)
        counts, dealt = sum_blocks(partial(_count_block, self), blocks, workers, progress)
        counts = counts * self._scale
        check_dealt(self._spot.ranged_seats, dealt[0], counts.sum(), least_weight(self._spot))
        return counts, int(dealt[0]) // self._repeats

    def count_each(self, spots: Sequence[Spot]) -> tuple[Counts, int]:
        """A group for each of some spots that differ from this one only in their known cards.

        They must have no ranges. Also returns the number of deals in each.
        """
        slots = np.concatenate([stages.slots(spot) for spot in spots])
        job = _job(self._spot, self._join_limit)._replace(
            slots=slots, spots=len(spots), dealt=np.zeros(1, np.int64)
        )
        shape = len(self._spot.players), outcome_count(self._spot)
        counts = np.zeros((len(spots), *shape), np.int64)
        counting = Stage("tallying.count_all", jobs.Count(counts, *shape))
        loader.run([Stage("enumeration.deal", job), *stages.judging(self._spot), counting])
        return counts // self._repeats, self.size // self._repeats


def _count_block(method: EveryDeal, block: int) -> tuple[Counts, jobs.Integers]:
    counts, dealt, program = method.program(block)
    loader.run(program)
    return counts, dealt


def _choices(spot: Spot) -> tuple[list[_Choice], int]:
    """The sets of unknown cards in the order of their slots, and how often each deal comes up."""
    game, choices, repeats = spot.game, [], 1
    left = 52 - spot.known_mask.bit_count() - game.hole_cards * len(spot.ranged_seats)
    hands = [game.hole_cards - len(player.cards) for player in spot.players if player.range is None]
    second = spot.second_slots - len(spot.second_cards)
    for cards in filter(None, [game.board_cards - len(spot.board), *hands, second]):
        while comb(left, cards) > _LONGEST_DIGIT:  # then any one of the cards is chosen first
            choices.append(_Choice(left, 1))
            left, cards, repeats = left - 1, cards - 1, repeats * cards
        choices.append(_Choice(left, cards))
        left -= cards
    return choices, repeats


def _group_digit(spot: Spot, group: Group) -> _Digit:
    slots, cards = group_cards(spot, group)
    return _Digit.of(cards, slots, group.weights if group.weighted else None)


def _choice_digit(choice: _Choice) -> _Digit:
    """Falling positions do not move one another, so a subset's numbers serve as they are."""
    first = jobs.POSITIONS + 52 - choice.left
    return _Digit(comb(*choice), padded_subsets(*choice), range(first, first + choice.cards))


@lru_cache(8)
def _job(spot: Spot, join_limit: int) -> jobs.Enumerate:
    found = groups(spot, join_limit) if spot.ranged_seats else ()
    digits = [*(_group_digit(spot, g) for g in found), *map(_choice_digit, _choices(spot)[0])]
    return _enumeration(stages.slots(spot), digits or [_choice_digit(_Choice(0, 0))])


def _enumeration(slots: jobs.Slots, digits: list[_Digit]) -> jobs.Enumerate:
    """Every value of these digits. The longest changes fastest, so that it fills whole rows."""
    digits = sorted(digits, key=lambda digit: -digit.entries)
    layout, slower, weights = [], [_PADDING], [np.zeros(0)]
    for digit in digits:
        starts = sum(map(len, slower)), -1 if digit.weights is None else sum(map(len, weights))
        layout += [digit.entries, len(digit.targets), *starts]
        if digit is not digits[0]:
            slower.append(digit.padded[jobs.ROW : -jobs.ROW])
        if digit.weights is not None:
            weights.append(digit.weights)
    return jobs.Enumerate(
        slots=slots,
        slot_count=len(slots),
        first=0,
        end=prod(digit.entries for digit in digits),
        digits=len(digits),
        layout=np.array(layout),
        fastest=digits[0].padded,
        slower=np.concatenate(slower),
        targets=np.array([row for digit in digits for row in digit.targets], np.int64),
        weights=np.concatenate(weights),
        weighted=len(weights) > 1,
        dealt=np.zeros(1, np.int64),
    )
