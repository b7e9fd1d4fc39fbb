"""Shove or fold for a whole table."""

from typing import NamedTuple

from simulator.engine.shoving.equilibrium import Floats


class Choice(NamedTuple):
    """One decision. The arrays are in the order of `CLASS_NAMES`."""

    frequencies: Floats
    gains: Floats  # over folding; NaN for a hand that the locked ranges before it rule out
    reached: float  # the share of deals in which the seat has this decision


class TableSolution(NamedTuple):
    # By seat and the seats already all in, in the order of acting. A seat that is all in by
    # posting has no choices, and is faced only by the seats after it.
    choices: dict[tuple[int, tuple[int, ...]], Choice]
    worth: Floats  # each seat's chips or prizes after the hand, on average, with bounties
    forgone: Floats  # what each seat could gain in a hand by changing its unlocked ranges
    settled: bool
