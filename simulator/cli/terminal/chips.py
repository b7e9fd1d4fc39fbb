"""The options that turn equity into chips."""

from dataclasses import dataclass
from typing import Annotated

from cyclopts import Group, Parameter

from simulator.analysis.calling import Price, read_price
from simulator.poker.all_ins import AllIn, read_all_in
from simulator.poker.errors import InputError
from simulator.poker.spot import Spot

CHIPS = Group("Chips", sort_key=1.5)


def _amount(text: str) -> Parameter:
    return Parameter(metavar="CHIPS", help=text)


def _amounts(text: str, metavar: str = "CHIPS...") -> Parameter:
    return Parameter(metavar=metavar, consume_multiple=1, help=text)


@Parameter(name="*", group=CHIPS)
@dataclass(kw_only=True)
class PotOptions:
    pot: Annotated[
        str | None,
        _amount("The pot: after the bet faced with --call, before the all-ins with --stacks."),
    ] = None
    call: Annotated[str | None, _amount("What the hero must pay to see the showdown.")] = None

    def read_price(self) -> Price | None:
        """The pot and the call, if a bet is faced."""
        return read_price(self.pot, self.call, "--")


@Parameter(name="*", group=CHIPS)
@dataclass(kw_only=True)
class CallOptions(PotOptions):
    pot: Annotated[str | None, _amount("The pot, with the bet faced in it.")] = None
    call: Annotated[str | None, _amount("What calling costs. Shows EVs and the calling range.")] = (
        None
    )


@Parameter(name="*", group=CHIPS)
@dataclass(kw_only=True)
class AllInOptions:
    stacks: Annotated[
        list[str] | None,
        _amounts("All in: each player's stack, the hero first. Shows net EV over all the pots."),
    ] = None
    folded: Annotated[
        list[str] | None, _amounts("With --stacks: what each player who folded had put in.")
    ] = None
    rake: Annotated[str | None, _amount("With --stacks: what the house takes.")] = None
    payouts: Annotated[
        list[str] | None,
        _amounts("With --stacks: a tournament's prizes, from first place down.", "PRIZE..."),
    ] = None
    others: Annotated[
        list[str] | None, _amounts("With --payouts: the stacks of everyone else left.")
    ] = None
    put_in: Annotated[
        str | None,
        _amount("With --stacks: what a fold would cost the hero. Shows whether to call."),
    ] = None

    def check(self, chips: PotOptions) -> None:
        if self.stacks and chips.call is not None:
            raise InputError(
                "--call and --stacks contradict each other: give only one. With "
                "--stacks, --put-in shows whether to call."
            )
        for name in ("folded", "rake", "payouts", "others", "put_in"):
            if getattr(self, name) is not None and not self.stacks:
                flag = name.replace("_", "-")
                raise InputError(f"--{flag} is for an all-in: add stacks, as in --stacks 20 50.")

    def read(self, spot: Spot, chips: PotOptions) -> AllIn:
        return read_all_in(
            len(spot.players),
            self.stacks,
            chips.pot or 0,
            folded=self.folded or (),
            rake=self.rake or 0,
            others=self.others or (),
            payouts=self.payouts,
            put_in=self.put_in,
        )
