"""The options that turn equity into chips, and how their answers are shown."""

import math
from dataclasses import dataclass
from typing import Annotated, Any

from cyclopts import Group, Parameter

from simulator.cli.terminal.screen import show
from simulator.display.figures import percent
from simulator.display.intervals import chips_interval
from simulator.poker.errors import InputError
from simulator.poker.numbers import read_chips

CHIPS = Group("Chips", sort_key=1.5)
_VERDICTS = {
    "call": "Call.",
    "fold": "Fold.",
    "break even": "Calling and folding are worth the same.",
    "too close": "Too close for this sample: ask for more trials, or --exact.",
}


@Parameter(name="*", group=CHIPS)
@dataclass(kw_only=True)
class PotOptions:
    pot: Annotated[
        str | None,
        Parameter(
            metavar="CHIPS",
            help="The pot: after the bet faced with --call, before the all-ins with --stacks.",
        ),
    ] = None
    call: Annotated[
        str | None, Parameter(metavar="CHIPS", help="What the hero must pay to see the showdown.")
    ] = None

    def read_price(self) -> tuple[float, float] | None:
        """The pot and the call, if the hero faces a bet."""
        if self.pot is None and self.call is None:
            return None
        if self.pot is None or self.call is None:
            raise InputError("--pot and --call go together, as in --pot 100 --call 50.")
        pot, call = read_chips(self.pot, "--pot"), read_chips(self.call, "--call")
        if pot < call or not pot:
            raise InputError(
                f"A pot of {pot:g} is too small for a call of {call:g}: the pot includes the bet."
            )
        return pot, call


def write_chips(amount: float, error: float, ends: tuple[float, float], scale: float) -> str:
    """Down to the first digit of the error, or else to six digits of the chips at stake."""
    margin = max(amount - ends[0], ends[1] - amount)
    decimals = max(0, math.ceil(-math.log10(error or margin or scale * 2e-6)))
    text = f"{round(amount, decimals) + 0:+,.{decimals}f}"
    return f"{text} +/- {margin:,.{decimals}f}" if margin else text


def show_call(hero: dict[str, Any]) -> None:
    pot, call, ev, error = (hero[name] for name in ("pot", "call", "call_ev", "call_ev_stderr"))
    ends = (ev, ev) if hero["exact"] else chips_interval(ev, error, hero["trials"], -call, pot)
    value = write_chips(ev, error, ends, 100 * (pot + call))
    show(
        "",
        f"Calling {call:,.10g} to win {pot:,.10g} needs {percent(hero['equity_needed'])} equity.",
        f"EV of calling: {value}",
        _VERDICTS[hero["decision"]],
    )
