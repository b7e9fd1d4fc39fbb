"""Main and side pots. Chips may be floats or, for exact money, all `Decimal` or all `Fraction`."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

Chips = TypeVar("Chips", float, Decimal, Fraction)


class Pot(NamedTuple, Generic[Chips]):
    chips: Chips
    seats: tuple[int, ...]  # who can win it


def called_chips(stacks: Sequence[Chips], folded: Sequence[Chips] = ()) -> list[Chips]:
    """What stays in the pots of each stack, then of each folded player's chips. The rest goes back.

    >>> called_chips([20, 100], folded=[35])
    [20, 35, 35]
    """
    put_in: list[Chips] = list(stacks) + list(folded)
    most: Chips = sorted(put_in)[-2] if len(put_in) > 1 else put_in[0] * 0
    return [min(chips, most) for chips in put_in]


def split_pots(
    stacks: Sequence[Chips],
    dead_money: Chips | int = 0,
    folded: Sequence[Chips] = (),
    rake: Chips | int = 0,
) -> list[Pot[Chips]]:
    """The main pot, then each side pot. Chips that nobody called are in none.

    `stacks` are what the players still in the hand put in, and `folded` what the others did, which
    fills the pots from the bottom as a stack does. A pot may thus have one seat. `dead_money` joins
    the main pot. `rake`, which must not exceed the pots, leaves each in proportion, unrounded.

    >>> split_pots([20, 50, 100], 5)
    [Pot(chips=65, seats=(0, 1, 2)), Pot(chips=60, seats=(1, 2))]
    >>> split_pots([20, 100], folded=[30], rake=8)
    [Pot(chips=54.0, seats=(0, 1)), Pot(chips=18.0, seats=(1,))]
    """
    called = called_chips(stacks, folded)
    live, nothing = called[: len(stacks)], called[0] * 0
    pots: list[Pot[Chips]] = []
    below = nothing
    for level in sorted(set(live)):
        top = max(called) if level == max(live) else level  # the last pot takes all that is left
        layer = sum((min(chips, top) - below for chips in called if chips > below), nothing)
        if not pots:
            layer += dead_money
        if layer:
            pots.append(Pot(layer, tuple(seat for seat, own in enumerate(live) if own >= level)))
        below = level
    if not rake:
        return pots
    total = sum((pot.chips for pot in pots), nothing)
    return [Pot(pot.chips * (total - rake) / total, pot.seats) for pot in pots]
