"""Exact prizes under the independent chip model of Malmuth and Harville.

Each place, from the first down, goes to one of the players left, in proportion to their chips.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from simulator.poker.errors import InputError

Floats = NDArray[np.float64]

MOST_STEPS = 10**7  # of `exact_steps`: a fraction of a second, and about 100 MB
_MOST_STEPS_IN_ALL = 5 * 10**8
_STEPS_AT_ONCE = 2 * 10**6
NO_CHIPS = 1e-200  # as a part of all the chips: behind every real stack, and safe to divide by


class _Leaders(NamedTuple):
    """Every set of players of one size that could hold the best places, a row each."""

    members: NDArray[np.int32]
    without: NDArray[np.int32]  # for each member, the row of the smaller set that lacks them
    outside: Floats  # 1 for each player who is not a member


def exact_steps(players: int, paid: int) -> int:
    """The work in one row of `expected_prizes`. Counting stops once it is past `MOST_STEPS`."""
    steps = 0
    for size in range(min(paid, players)):
        steps += players * comb(players, size)
        if steps > MOST_STEPS:
            break
    return steps


def is_quick(players: int, paid: int, rows: int = 1) -> bool:
    return exact_steps(players, paid) <= min(MOST_STEPS, _MOST_STEPS_IN_ALL / rows)


def check_exact(players: int, paid: int) -> None:
    if not is_quick(players, paid):
        raise InputError(
            f"{players:,} players with {paid:,} places paid are too many for exact prizes: sample "
            "instead, with trials."
        )


def expected_prizes(stacks: ArrayLike, payouts: Sequence[float]) -> Floats:
    """Each player's expected prize, for (rows, players) of stacks.

    Players without chips share the last places. The caller keeps `exact_steps` within `MOST_STEPS`.

    >>> expected_prizes([[5000, 3000, 2000]], [50, 30, 20]).round(6).tolist()
    [[38.392857, 32.75, 28.857143]]
    """
    chips = np.asarray(stacks, float)
    rows, players = chips.shape
    parts = np.maximum(chips / chips.sum(1, keepdims=True), NO_CHIPS)
    paid, prizes = payouts[:players], np.zeros(chips.shape)
    at_once = max(1, _STEPS_AT_ONCE // exact_steps(players, len(paid)))
    for first in range(0, rows, at_once):
        prizes[first : first + at_once] = _prizes(parts[first : first + at_once], paid)
    prizes[abs(prizes) < NO_CHIPS**0.5] = 0
    return prizes


def chip_chop(stacks: ArrayLike, payouts: Sequence[float]) -> Floats:
    """Everyone gets the last place's prize, and the rest goes by chips, up to first prize.

    >>> chip_chop([50, 30, 20], [50, 30, 20]).tolist(), chip_chop([90, 5, 5], [50, 30, 20]).tolist()
    ([40.0, 32.0, 28.0], [50.0, 25.0, 25.0])
    """
    chips = np.asarray(stacks, float)
    lowest = payouts[-1] if len(payouts) == len(chips) else 0
    rest, most = sum(payouts) - lowest * len(chips), payouts[0] - lowest
    # Try holding each number of leaders at first prize: the right one leaves the most for a chip.
    behind = np.sort(chips).cumsum()[::-1]
    per_chip = ((rest - most * np.arange(len(chips))) / behind).max()
    shares: Floats = lowest + np.minimum(chips * per_chip, most)
    return shares


def prizes_after(before: ArrayLike, after: ArrayLike, payouts: Sequence[float]) -> Floats:
    """Expected prizes after a hand, from the stacks `before` it and (rows, players) `after` it.

    >>> prizes_after([10, 20, 70], [[0, 0, 100]], [50, 30, 20]).tolist()
    [[20.0, 30.0, 50.0]]
    """
    chips = np.asarray(after, float)
    busted = chips <= 0
    return np.where(busted, last_places(before, busted, payouts), expected_prizes(chips, payouts))


def last_places(before: ArrayLike, busted: NDArray[np.bool_], payouts: Sequence[float]) -> Floats:
    """The prizes of the players who bust in each row, and 0 for the rest.

    The larger stack `before` the hand finishes higher, and equal stacks share their places.
    """
    stacks, players = np.broadcast_to(np.asarray(before, float), busted.shape), busted.shape[1]
    by_place, prizes = np.zeros(players), np.zeros(busted.shape)
    by_place[: len(payouts)] = payouts[:players]
    from_place_down = np.append(np.cumsum(by_place[::-1])[::-1], 0)
    for seat in np.flatnonzero(busted.any(0)):
        rows = busted[:, seat]
        own, out = stacks[rows, seat, None], busted[rows]
        ahead = (~out | (stacks[rows] > own)).sum(1)
        level = (out & (stacks[rows] == own)).sum(1)
        prizes[rows, seat] = (from_place_down[ahead] - from_place_down[ahead + level]) / level
    return prizes


def bounty_worth(
    after: Floats, claimed: Floats, bounties: Sequence[float], progressive: bool
) -> Floats:
    """A progressive bounty pays half, and all that stays on heads goes by the stacks `after`."""
    if not progressive:
        return claimed
    on_heads = sum(bounties) - claimed.sum(1, keepdims=True) / 2
    worth: Floats = claimed / 2 + on_heads * (after.T / after.sum(1)).T[:, : claimed.shape[1]]
    return worth


def _prizes(parts: Floats, payouts: Sequence[float]) -> Floats:
    """The chance of each set of leaders gives that of the next place, and of each larger set."""
    prizes, per_chip = np.zeros(parts.shape), np.ones((len(parts), 1))
    for payout, leaders in zip(payouts, _leaders(parts.shape[1], len(payouts)), strict=True):
        if leaders.members.size:
            chance = (per_chip[:, leaders.without] * parts[:, leaders.members]).sum(-1)
            per_chip = chance / (parts @ leaders.outside.T)
        prizes += payout * parts * (per_chip @ leaders.outside)
    return prizes


@lru_cache(2)
def _leaders(players: int, paid: int) -> list[_Leaders]:
    """Sets of each size below `paid`, sorted by last member, so those of the first n come first."""
    nobody = np.zeros((1, 0), np.int32)
    sizes = [_Leaders(nobody, nobody, np.ones((1, players)))]
    for size in range(paid - 1):
        counts = [comb(last, size) for last in range(players)]
        rows = np.concatenate([np.arange(count, dtype=np.int32) for count in counts])
        last = np.repeat(np.arange(players, dtype=np.int32), counts)
        first_row = np.repeat(np.array(counts, np.int32), counts)  # of smaller sets ending in last
        members = np.column_stack([sizes[-1].members[rows], last])
        without = np.column_stack([sizes[-1].without[rows] + first_row[:, None], rows])
        outside = np.ones((len(rows), players))
        np.put_along_axis(outside, members, 0, 1)
        sizes.append(_Leaders(members, without, outside))
    return sizes
