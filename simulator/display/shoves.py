"""A shove-or-fold table in words, for the screen and for plots."""

import math
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from simulator.display.figures import percent
from simulator.display.intervals import describe_payouts
from simulator.poker.ranges.two_card.classes import CLASS_NAMES, CLASS_SIZES

_METHODS = {
    "neither": "Equilibrium",
    "shoves": "Best reply to the given shoves",
    "calls": "Best reply to the given calls",
    "both": "Both ranges given",
}
_STACKS_SHOWN = 9


def describe_solving(row: Mapping[Any, Any]) -> str:
    return f"{_METHODS[row['given']]}, in {row['unit']}"


def describe_stakes(row: Mapping[Any, Any]) -> str:
    names = {"ante": "ante", "bb_ante": "big-blind ante", "pot": "pot"}
    extras = [f"{name} {row[column]:,.10g}" for column, name in names.items() if row.get(column)]
    return ", ".join([f"blinds {row['small_blind']:,.10g}/{row['big_blind']:,.10g}", *extras])


def describe_stacks(row: Mapping[Any, Any]) -> str:
    stacks = dict.fromkeys([row["small_stack"], row["big_stack"]])
    return " against ".join(f"{stack / row['big_blind']:,.6g}bb" for stack in stacks)


def describe_tournament(row: Mapping[Any, Any]) -> str:
    """The payouts and the other stacks, or nothing if the hand is for chips.

    >>> describe_tournament({"payouts": "65 35", "others": "6000 1000", "big_blind": 200})
    'Payouts: 65 / 35; the others have 30bb, 5bb'
    """
    if not (payouts := numbers(row.get("payouts"))):
        return ""
    stacks = [stack / row["big_blind"] for stack in numbers(row["others"])]
    if not stacks:
        field = "nobody else is left"
    elif len(stacks) <= _STACKS_SHOWN:
        field = f"the others have {', '.join(f'{stack:,.6g}bb' for stack in stacks)}"
    else:
        field = (
            f"the {len(stacks):,} others have {min(stacks):,.6g}bb to {max(stacks):,.6g}bb, and "
            f"{sum(stacks):,.6g}bb in all"
        )
    return f"{describe_payouts(payouts)}; {field}"


def numbers(cell: object) -> list[float]:
    """From CSV, a list of one comes back as a number, and an empty list as NaN."""
    found = [] if cell is None else map(float, str(cell).split())
    return [number for number in found if not math.isnan(number)]


def share_of_hands(hands: Iterable[str], frequencies: Iterable[float]) -> str:
    """
    >>> share_of_hands(["AA", "AKo"], [1, 0.5])
    '0.9% of hands'
    """
    sizes = dict(zip(CLASS_NAMES, CLASS_SIZES, strict=True))
    combos = math.fsum(sizes[hand] * part for hand, part in zip(hands, frequencies, strict=True))
    return f"{percent(combos / sum(CLASS_SIZES), 1)} of hands"


def write_depths(depths: list[float], played: list[bool]) -> str:
    """
    >>> write_depths([1, 2, 3, 4], [True, True, False, True]).split()
    ['1-2', '4']
    """
    runs = []
    for plays, run in groupby(zip(depths, played, strict=True), lambda pair: pair[1]):
        first, *others = (f"{depth:g}" for depth, _ in run)
        if plays:
            runs.append("-".join([first, *others[-1:]]))
    return "\n".join(runs)


def write_gain(gain: float) -> str:
    """In at most five characters, for a cell.

    >>> [write_gain(gain) for gain in (0.631, -0.001, 9.999, 631.3, -12_345, 2e7, float("nan"))]
    ['+0.63', '-0.00', '+10.0', '+631', '-12k', '+20M', '']
    """
    if math.isnan(gain):
        return ""
    for scale, suffix in (1, ""), (1e3, "k"), (1e6, "M"), (1e9, "G"), (1e12, "T"):
        for decimals in 2, 1, 0:
            if len(text := f"{round(gain, 9) / scale + 0:+.{decimals}f}{suffix}") <= 5:
                return text
    return f"{gain:+.0e}"
