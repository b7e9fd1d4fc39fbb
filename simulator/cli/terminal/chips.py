"""The options that turn equity into chips, and how their answers are shown."""

from dataclasses import dataclass
from typing import Annotated, Any

from cyclopts import Group, Parameter

from simulator.analysis.calling import Price, read_price
from simulator.cli.terminal.screen import show
from simulator.reports.calling import VERDICTS as VERDICTS
from simulator.reports.calling import describe_price as describe_price
from simulator.reports.calling import describe_shares as describe_shares
from simulator.reports.calling import write_call_ev as write_call_ev
from simulator.reports.calling import write_chips as write_chips

CHIPS = Group("Chips", sort_key=1.5)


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

    def read_price(self) -> Price | None:
        """The pot and the call, if a bet is faced."""
        return read_price(self.pot, self.call, "--")


@Parameter(name="*", group=CHIPS)
@dataclass(kw_only=True)
class CallOptions(PotOptions):
    pot: Annotated[
        str | None, Parameter(metavar="CHIPS", help="The pot, with the bet faced in it.")
    ] = None
    call: Annotated[
        str | None,
        Parameter(metavar="CHIPS", help="What calling costs. Shows EVs and the calling range."),
    ] = None


def show_call(hero: dict[str, Any]) -> None:
    """A range's row has the `SHARE_COLUMNS`, which are empty if its combos were too many."""
    price, value = describe_price(Price(hero["pot"], hero["call"])), write_call_ev(hero)
    if "call_share" not in hero:
        show("", price, f"EV of calling: {value}", VERDICTS[hero["decision"]])
        return
    show("", price, f"EV of calling: {value} with the whole range")
    if hero["call_share"] is None:
        show("The range has too many hands to tell which of them call: give one hand, or fewer.")
    else:
        shares = describe_shares(hero, exact=hero["exact"])
        show(shares, "`simulate combos` with the same spot and price gives the calling range.")
