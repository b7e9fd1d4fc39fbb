"""The options that turn equity into chips, and how their answers are shown."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Group, Parameter

from simulator.cli.terminal.screen import aligned, show
from simulator.display.captions import describe_count, describe_player, describe_setting
from simulator.display.figures import percent
from simulator.display.intervals import all_in_intervals, chips_interval
from simulator.poker.errors import InputError
from simulator.poker.numbers import read_chips
from simulator.poker.spot import Spot

if TYPE_CHECKING:
    import pandas as pd

_VERDICTS = {
    "call": "Call.",
    "fold": "Fold.",
    "break even": "Calling and folding are worth the same.",
    "too close": "Too close for this sample: ask for more trials, or --exact.",
}


@Parameter(name="*", group=Group("Chips", sort_key=1.5))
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
    stacks: Annotated[
        list[str] | None,
        Parameter(
            metavar="CHIPS...",
            consume_multiple=1,
            help="All in: each player's stack, the hero first. Shows net EV over all the pots.",
        ),
    ] = None

    def read_price(self) -> tuple[float, float] | None:
        """The pot and the call, if the hero faces a bet."""
        if self.stacks and self.call is not None:
            raise InputError("--call and --stacks contradict each other: give only one.")
        if self.stacks or (self.pot is None and self.call is None):
            return None
        if self.pot is None or self.call is None:
            raise InputError("--pot and --call go together, as in --pot 100 --call 50.")
        pot, call = read_chips(self.pot, "--pot"), read_chips(self.call, "--call")
        if pot < call or not pot:
            raise InputError(
                f"A pot of {pot:g} is too small for a call of {call:g}: the pot includes the bet."
            )
        return pot, call


def _chips(amount: float, error: float, ends: tuple[float, float], scale: float) -> str:
    """Down to the first digit of the error, or else to six digits of the chips at stake."""
    margin = max(amount - ends[0], ends[1] - amount)
    decimals = max(0, math.ceil(-math.log10(error or margin or scale * 2e-6)))
    text = f"{round(amount, decimals) + 0:+,.{decimals}f}"
    return f"{text} +/- {margin:,.{decimals}f}" if margin else text


def show_call(hero: dict[str, Any]) -> None:
    pot, call, ev, error = (hero[name] for name in ("pot", "call", "call_ev", "call_ev_stderr"))
    ends = (ev, ev) if hero["exact"] else chips_interval(ev, error, hero["trials"], -call, pot)
    value = _chips(ev, error, ends, 100 * (pot + call))
    show(
        "",
        f"Calling {call:,.10g} to win {pot:,.10g} needs {percent(hero['equity_needed'])} equity.",
        f"EV of calling: {value}",
        _VERDICTS[hero["decision"]],
    )


def show_all_in(spot: Spot, frame: "pd.DataFrame") -> None:

    rows, records = [["Player", "Hand", "Stack", "Net EV"]], frame.to_dict("records")
    for player, row, ends in zip(spot.players, records, all_in_intervals(records), strict=True):
        value = _chips(row["ev"], row["ev_stderr"], ends, frame["stack"].max())
        rows.append([row["player"], describe_player(player, spot), f"{row['stack']:,.10g}", value])
    method = describe_count(records[0]["trials"], records[0]["seed"])
    show(f"{describe_setting(spot)}, all in", "", aligned(rows, "<<>>"), "", method)
