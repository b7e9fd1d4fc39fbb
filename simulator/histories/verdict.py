"""Whether a player ran good or bad, by how much, and whether that is ordinary."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

from simulator.display.figures import percent

if TYPE_CHECKING:
    import pandas as pd

# The normal curve gives a fair chance only for many all-ins, of which no few outweigh the rest.
_FEW_ALL_INS, _FEW_OF_EQUAL_SIZE = 30, 10


class Run(NamedTuple):
    """The luck of the all-ins that were left to the cards, which a cash-out is not."""

    luck: float
    deviations: float  # NaN if nothing was at stake
    is_long: bool  # enough to say how rare it is


def run_of(hands: pd.DataFrame, *, in_big_blinds: bool = False) -> Run:
    """`hands` are one player's, in one currency."""
    gambled = hands[hands["all_in"] & ~hands["cashed_out"]]
    unit = gambled["big_blind"] if in_big_blinds else 1
    luck, variances = math.fsum(gambled["luck"] / unit), (gambled["luck_sd"] / unit) ** 2
    if not (variance := math.fsum(variances)):
        return Run(luck, math.nan, False)
    of_equal_size = variance**2 / math.fsum(variances**2)
    is_long = len(gambled) >= _FEW_ALL_INS and of_equal_size >= _FEW_OF_EQUAL_SIZE
    return Run(luck, luck / math.sqrt(variance), is_long)


def verdict(run: Run, unit: str) -> str:
    """
    >>> print(verdict(Run(-12.5, -0.4, False), "USD"))
    Ran bad in USD: 12.50 below all-in EV.
    That is ordinary luck (0.40 standard deviations).
    """
    from simulator.display.luck import write_money

    amount = write_money(abs(run.luck), unit).removeprefix("+")
    if not amount.strip("0."):
        return f"Ran even in {unit}: the all-ins paid what they were worth."
    ran, side, further = ("good", "above", "better") if run.luck > 0 else ("bad", "below", "worse")
    size = round(abs(run.deviations), 2)
    measure = f"({size:.2f} standard deviations)"
    if size <= 1:
        judgement = f"That is ordinary luck {measure}."
    elif size <= 2:
        judgement = f"That is a bigger swing than most, but still ordinary {measure}."
    elif run.is_long:
        judgement = f"That is unusually {ran} luck {measure}."
    else:
        judgement = f"That is a big swing {measure}, but too few all-ins made it to call it rare."
    lines = [f"Ran {ran} in {unit}: {amount} {side} all-in EV.", judgement]
    if run.is_long:
        chance = percent(math.erfc(abs(run.deviations) / math.sqrt(2)) / 2, 1)
        about = "" if chance.startswith("<") else "about "
        lines.append(f"The same all-ins would go {further} {about}{chance} of the time.")
    return "\n".join(lines)
