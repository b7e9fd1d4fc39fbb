"""The options that turn equity into chips."""

from dataclasses import dataclass
from typing import Annotated

from cyclopts import Group, Parameter

from simulator.analysis.calling import Price, read_price
from simulator.cli.terminal.options import Words
from simulator.poker.all_ins import AllIn, read_all_in
from simulator.poker.errors import InputError
from simulator.poker.spot import Spot

CHIPS = Group("Chips", sort_key=1.5)
Amount = Annotated[str | None, Parameter(metavar="CHIPS", group=CHIPS)]
Amounts = Annotated[Words, Parameter(metavar="CHIPS...", group=CHIPS)]


@Parameter(name="*")
@dataclass(kw_only=True)
class PotOptions:
    pot: Amount = None
    """The pot: after the bet faced with --call, before the all-ins with --stacks."""
    call: Amount = None
    """What the hero must pay to see the showdown."""

    def read_price(self) -> Price | None:
        """The pot and the call, if a bet is faced."""
        return read_price(self.pot, self.call, "--")


@Parameter(name="*")
@dataclass(kw_only=True)
class CallOptions(PotOptions):
    pot: Amount = None
    """The pot, with the bet faced in it."""
    call: Amount = None
    """What calling costs. Shows EVs and the calling range."""


@Parameter(name="*")
@dataclass(kw_only=True)
class AllInOptions:
    stacks: Amounts = None
    """All in: each player's stack, the hero first. Shows net EV over all the pots."""
    folded: Amounts = None
    """With --stacks: what each player who folded had put in."""
    rake: Amount = None
    """With --stacks: what the house takes."""
    payouts: Annotated[Amounts, Parameter(metavar="PRIZE...")] = None
    """With --stacks: a tournament's prizes, from first place down."""
    others: Amounts = None
    """With --payouts: the stacks of everyone else left."""
    put_in: Amount = None
    """With --stacks: what a fold would cost the hero. Shows whether to call."""
    bounties: Annotated[Amounts, Parameter(metavar="BOUNTY...")] = None
    """With --stacks: one knockout bounty for all, or one each. In chips, or in prize money."""
    progressive: Annotated[bool, Parameter(group=CHIPS)] = False
    """With --bounties: half is paid, and half goes on the winner's head."""

    def check(self, chips: PotOptions) -> None:
        if self.stacks and chips.call is not None:
            raise InputError(
                "--call and --stacks contradict each other: give only one. With "
                "--stacks, --put-in shows whether to call."
            )
        if self.bounties and chips.call is not None:
            raise InputError(
                "A bounty depends on who covers whom, so give stacks, not --call. To call 50 "
                "for a pot of 120, write --stacks 80 50 --pot 70 --put-in 0 --bounties 20."
            )
        for name in ("folded", "rake", "payouts", "others", "put_in", "bounties", "progressive"):
            if getattr(self, name) not in (None, False) and not self.stacks:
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
            bounties=self.bounties,
            progressive=self.progressive,
        )
