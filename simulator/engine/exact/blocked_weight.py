"""The weight that a combo leaves the other players, and ranges cut so that it is accurate.

The sweep finds that weight by subtracting what the combo blocks from a total. If the combo blocks
nearly all of it, only rounding is left. So a range with heavy and light combos is then cut in two,
each part is swept by itself, and the results are added. Within a part of like weights, what a combo
leaves is either nothing, which a count shows exactly, or a fair fraction of the total.
"""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from simulator.kernels.jobs import Floats
from simulator.kernels.sweep_jobs import FEWEST_LEFT

_ALIKE = 1  # the powers of two that weights may span and never be worth cutting
_MOST_TRIED = 600
_HIGH, _LOW = np.tril_indices(52, -1)  # the cards of each combo


class Part(NamedTuple):
    """Each array has a row per player and a column for each of the 1,326 combos."""

    weights: Floats  # 0 for a combo that is in no deal of this part
    left: Floats  # `unblocked` of the weights
    deals: int  # ways to give every player a combo


def accurate_parts(weights: Floats, *, by_combo: bool) -> list[Part] | None:
    """Parts whose deals are together those of `weights`; None if that would take too many."""
    parts: list[Part] = []
    waiting, found, clean = [weights], np.zeros_like(weights), 0.0
    for _ in range(_MOST_TRIED):
        if not waiting:
            return parts
        present = waiting[-1] > 0
        ways = unblocked(present.astype(float)) * present
        own = waiting.pop() * (ways > 0)
        if not own.any():
            continue
        left, totals = unblocked(own) * (ways > 0), own.sum(1)
        # Rounding does no harm beside the weight that heavier parts have already found.
        suspects: set[int] = set()
        for player in range(len(own)):
            others = [other for other in range(len(own)) if other != player]
            least = FEWEST_LEFT * totals[others].prod()
            if by_combo:
                in_doubt = ((left + found)[player, ways[player] > 0] < least).any()
            else:
                in_doubt = clean + left[0] @ own[0] < least * totals[player]
            if in_doubt:
                suspects.update(others)
        if halves := _cut(own, sorted(suspects)):
            waiting += halves
        else:
            parts.append(Part(own, left, round(ways[0].sum())))
            found, clean = found + left, clean + left[0] @ own[0]
    return None


def _cut(weights: Floats, players: list[int]) -> list[Floats]:
    """The light half and the heavy half, of the player whose weights differ most."""
    powers = {player: np.log2(weights[player, weights[player] > 0]) for player in players}
    player = max(powers, key=lambda player: np.ptp(powers[player]), default=None)
    if player is None or np.ptp(powers[player]) <= _ALIKE:
        return []
    is_heavy = weights[player] > np.exp2((powers[player].min() + powers[player].max()) / 2)
    light, heavy = weights.copy(), weights.copy()
    light[player, is_heavy] = heavy[player, ~is_heavy] = 0
    return [light, heavy]


def unblocked(weights: Floats) -> Floats:
    """For each player and combo, the weight of the other players' deals that it allows."""
    a, b = _HIGH, _LOW

    def left(row: Floats) -> Floats:
        degrees = np.bincount(a, row, 52) + np.bincount(b, row, 52)
        remainder: Floats = row.sum() - degrees[a] - degrees[b] + row
        return remainder

    def degrees_left(row: Floats) -> Floats:
        edges = np.zeros((52, 52))
        edges[a, b] = edges[b, a] = row
        degrees: Floats = edges.sum(0) - edges[a] - edges[b]
        degrees[np.arange(len(a)), a] = degrees[np.arange(len(a)), b] = 0
        return degrees

    if len(weights) == 1:
        return np.ones_like(weights)
    if len(weights) == 2:
        return np.array([left(row) for row in weights[::-1]])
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
