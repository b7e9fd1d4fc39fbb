"""The chips of an all-in, checked once."""

from collections.abc import Sequence
from typing import NamedTuple

from simulator.poker.errors import InputError, counted, option
from simulator.poker.numbers import read_chips
from simulator.poker.pots import Pot, called_chips, split_pots
from simulator.poker.prizes import (
    one_or_more,
    read_bounties,
    read_list,
    read_stack_list,
    read_tournament,
)
from simulator.poker.units import in_one_unit


class AllIn(NamedTuple):
    stacks: list[float]
    pot: float
    folded: list[float]
    rake: float
    others: list[float]
    payouts: tuple[float, ...] | None
    put_in: float | None = None  # the part of the hero's stack that a fold would lose
    unit: str = ""  # "bb", if the amounts were written so
    bounties: tuple[float, ...] = ()  # none, or one for each stack and then each of the others
    progressive: bool = False

    @property
    def bounds(self) -> tuple[float, ...]:
        """The most and the least that a prize can be or, with bounties, a total."""
        most = sum(self.stacks) + sum(self.folded) + self.pot
        heads = sum(self.bounties[: len(self.stacks)])
        if self.progressive:
            heads += sum(self.bounties) * most / (most + sum(self.others))
        ends = self.payouts or (most, -max(self.stacks))
        return ends[0] + heads, ends[-1]

    def at_stake(self, paid: Sequence[float]) -> tuple[float, ...]:
        """The bounties of those who have `paid` all their chips, and 0 for the rest."""
        heads = self.bounties or (0.0,) * len(paid)
        return tuple(heads[seat] * (chips == self.stacks[seat]) for seat, chips in enumerate(paid))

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
    put_in: object = None,
    bounties: object = None,
    progressive: bool = False,
) -> AllIn:
    given = None if bounties is None else one_or_more(bounties, "bounties")
    plain, unit = in_one_unit(
        stacks=read_list(stacks, "stacks", "[20, 50]"),
        others=read_list(others, "others", "[20, 50]"),
        folded=read_list(folded, "folded", "[1, 2]"),
        pot=[pot],
        rake=[rake],
        put_in=[] if put_in is None else [put_in],
        bounties=given if given and payouts is None else [],
    )
    chips = read_stack_list(plain["stacks"])
    if len(chips) != players:
        raise InputError(
            f"{counted(len(chips), 'stack')} for {players} players: give one for each, "
            "the hero first."
        )
    lost = [read_chips(each, "A folded bet") for each in plain["folded"]]
    if max(lost, default=0) > max(chips):
        raise InputError(
            f"A player folded after putting in {max(lost):,.10g}, more than any stack: give only "
            f"what was matched, and any antes as in {option('pot', 3)}."
        )
    dead_money, taken = (
        read_chips(plain["pot"][0], "The pot"),
        read_chips(plain["rake"][0], "The rake"),
    )
    total = sum(each.chips for each in split_pots(chips, dead_money, lost))
    if taken >= total * (1 - 1e-12):
        raise InputError(
            f"A rake of {taken:,.10g} leaves nothing of pots of {total:,.10g}: give the chips "
            "that the house takes from this hand."
        )
    outside, prizes = read_tournament(plain["others"], payouts, players, progressive)
    given = plain["bounties"] or given
    heads = read_bounties(given, progressive, players, len(outside), None if prizes else 1)
    paid = None if put_in is None else read_chips(plain["put_in"][0], "The put-in")
    all_in = AllIn(chips, dead_money, lost, taken, outside, prizes, paid, unit, heads, progressive)
    _check_fold(all_in)
    return all_in


def _check_fold(all_in: AllIn) -> None:
    if all_in.put_in is None:
        return
    hero, *villains = all_in.stacks
    given = option("put_in", f"{all_in.put_in:.10g}{all_in.unit}")
    if all_in.put_in >= min(hero, max(villains)):
        raise InputError(
            f"With {given} the hero has nothing left to call, since the all-in is for "
            f"{min(hero, max(villains)):,.10g}: give only what a fold would lose, such as a blind."
        )
    if max(all_in.folded, default=0) > max(villains):
        raise InputError(
            f"A player folded after putting in more than any villain has, so the hero has no "
            f"all-in to call: leave out {given}."
        )
    if all_in.rake and (all_in.payouts or all_in.progressive):
        raise InputError(
            f"The rake after a fold is unknown, and would change the prizes: leave out the rake, "
            f"or {given}."
        )
