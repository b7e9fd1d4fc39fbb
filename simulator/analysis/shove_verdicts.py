"""What one player's hands should do in either blind, from a solved game of shove or fold."""

import math
from typing import Any

import numpy as np

from simulator.engine.exact.preflop import layout
from simulator.engine.icm import Floats
from simulator.engine.shoving.strategies import Solution
from simulator.poker.ranges import Range
from simulator.poker.ranges.combo_sets import write_combo
from simulator.poker.ranges.two_card.classes import CLASS_NAMES, class_indices

_ROUNDING = 1e-9  # of what is at stake


def hero_rows(
    hero: Range, solution: Solution, forced: tuple[bool, bool], at_stake: Floats
) -> list[dict[str, Any]]:
    """A row for each starting hand; or each combo, where only some are held or they disagree."""
    seats = {"shove": solution.shoves, "call": solution.calls}

    def row(hand: str, index: int, *, is_class: bool) -> dict[str, Any]:
        result: dict[str, Any] = {"hand": hand}
        for seat, (action, strategy) in enumerate(seats.items()):
            often = strategy.frequencies if is_class else strategy.combos
            gain = (strategy.gains if is_class else strategy.combo_gains)[index]
            decision = "forced" if forced[seat] else _decide(action, gain, at_stake[seat])
            result |= {action: often[index], f"{action}_ev": gain, f"{action}_decision": decision}
        return result

    classes, held, rows = class_indices(layout().combos), hero.to_numpy() > 0, []
    for index in np.unique(classes[held]):
        members = classes == index
        combos = [
            row(write_combo(int(layout().combos[combo])), combo, is_class=False)
            for combo in np.flatnonzero(members & held)[::-1]
        ]
        agree = all(
            len({each[f"{action}_decision"] for each in combos} - {None}) <= 1 for action in seats
        )
        if agree and held[members].all():
            rows.append(row(CLASS_NAMES[index], index, is_class=True))
        else:
            rows += combos
    return rows


def _decide(action: str, gain: float, at_stake: float) -> str | None:
    """By the gain, since a range that was given may play the hand wrongly."""
    if math.isnan(gain):
        return None
    if abs(gain) <= _ROUNDING * at_stake:
        return "break even"
    return action if gain > 0 else "fold"
