"""The chips of an all-in, checked once."""

from typing import NamedTuple

from simulator.poker.errors import InputError, counted, option
from simulator.poker.numbers import read_chips
from simulator.poker.pots import Pot, called_chips, split_pots
from simulator.poker.prizes import read_list, read_stack_list, read_tournament


class AllIn(NamedTuple):
    stacks: list[float]
    pot: float
    folded: list[float]
    rake: float
    others: list[float]
    payouts: tuple[float, ...] | None

    @property
    def pots(self) -> list[Pot[float]]:
        return split_pots(self.stacks, self.pot, self.folded, self.rake)

    @property
    def called(self) -> list[float]:
        """What each player stands to lose."""
        return called_chips(self.stacks, self.folded)[: len(self.stacks)]

    def limits(self) -> tuple[list[float], list[float]]:
        """Each player's net gain on losing every pot that can be lost, and on winning them all."""
        pots, worst, best = self.pots, [], []
        for seat, called in enumerate(self.called):
            worst.append(sum(pot.chips for pot in pots if pot.seats == (seat,)) - called)
            best.append(sum(pot.chips for pot in pots if seat in pot.seats) - called)
        return worst, best


def read_all_in(
    players: int,
    stacks: object,
    pot: object,
    *,
    folded: object,
    rake: object,
    others: object,
    payouts: object,
) -> AllIn:
    chips = read_stack_list(stacks)
    if len(chips) != players:
        raise InputError(
            f"{counted(len(chips), 'stack')} for {players} players: give one for each, "
            "the hero first."
        )
    lost = [read_chips(each, "A folded bet") for each in read_list(folded, "folded", "[1, 2]")]
    if max(lost, default=0) > max(chips):
        raise InputError(
            f"A player folded after putting in {max(lost):,.10g}, more than any stack: give only "
            f"what was matched, and any antes as in {option('pot', 3)}."
        )
    dead_money, taken = read_chips(pot, "pot"), read_chips(rake, "rake")
    total = sum(each.chips for each in split_pots(chips, dead_money, lost))
    if taken >= total * (1 - 1e-12):
        raise InputError(
            f"A rake of {taken:,.10g} leaves nothing of pots of {total:,.10g}: give the chips "
            "that the house takes from this hand."
        )
    return AllIn(chips, dead_money, lost, taken, *read_tournament(others, payouts, players))
