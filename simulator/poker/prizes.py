"""Reading a tournament's stacks and payouts."""

import re
from collections.abc import Iterable, Mapping, Set
from itertools import islice, pairwise

from simulator.poker.errors import InputError, counted, option, quote
from simulator.poker.numbers import MAX_CHIPS, read_chips
from simulator.poker.units import in_one_unit

MAX_FIELD = 100_000

_ONE_OR_SEVERAL = re.compile(r"[1-9]\d\d([, ][1-9]\d\d)+")


def read_list(values: object, name: str, example: str) -> list[object]:
    """The items of a list whose order matters."""
    is_list = isinstance(values, Iterable) and getattr(values, "ndim", 1) == 1
    if not is_list or isinstance(values, str | bytes | Mapping | Set):
        raise InputError(f"{name} must be a list such as {example}, not {quote(values)}.")
    assert isinstance(values, Iterable)
    items = list(islice(values, MAX_FIELD + 1))
    if len(items) > MAX_FIELD:
        raise InputError(f"{name} is too long: give at most {MAX_FIELD:,} numbers.")
    if len(items) == 1 and isinstance(items[0], str) and _ONE_OR_SEVERAL.fullmatch(items[0]):
        parts = [int(part) for part in re.split("[, ]", items[0])]
        raise InputError(
            f"{quote(items[0])} could be one number or several: write {option(name, *parts)}, or "
            f"{''.join(map(str, parts))}."
        )
    return items


def read_stack_list(stacks: object, name: str = "stacks") -> list[float]:
    """Any number of stacks, each above 0."""
    chips = [read_chips(stack, "A stack") for stack in read_list(stacks, name, "[20, 50]")]
    if not all(chips):
        raise InputError("A stack must be above 0: leave out a player who has no chips.")
    return chips


def read_payouts(payouts: object, players: int) -> tuple[float, ...]:
    """The prizes still to be won by so many players, first place first, less any last zeros.

    >>> read_payouts([50, "30", 20, 0], players=3)
    (50.0, 30.0, 20.0)
    """
    prizes = [_read_prize(prize) for prize in read_list(payouts, "payouts", "[50, 30, 20]")]
    if not any(prizes):
        raise InputError(
            f"The payouts hold no prize: give them as in {option('payouts', 50, 30, 20)}."
        )
    for place, (better, worse) in enumerate(pairwise(prizes), 1):
        if worse > better:
            raise InputError(
                f"The payouts give place {place + 1} more than place {place}, {worse:,.10g} "
                f"against {better:,.10g}: list them from first place down."
            )
    paid = tuple(filter(None, prizes))
    if len(paid) > players:
        raise InputError(
            f"{counted(len(paid), 'payout')} for {counted(players, 'player')}: give the stack of "
            "everyone left in the tournament, and leave out prizes that have been paid."
        )
    return paid


def read_field(stacks: object, payouts: object) -> tuple[list[float], tuple[float, ...]]:
    """The stacks of everyone left in a tournament, and its payouts."""
    plain, _ = in_one_unit(stacks=read_list(stacks, "stacks", "[20, 50]"))
    chips = read_stack_list(plain["stacks"])
    if len(chips) < 2:
        raise InputError(
            f"{counted(len(chips), 'stack')} cannot make a tournament: give one for each player "
            f"left, as in {option('stacks', 5000, 3000, 2000)}."
        )
    return chips, read_payouts(payouts, len(chips))


def read_tournament(
    others: object, payouts: object, in_hand: int
) -> tuple[list[float], tuple[float, ...] | None]:
    """The stacks of the players outside a hand, and the payouts, or None if it is for chips."""
    stacks = read_stack_list(others, "others")
    if payouts is not None:
        return stacks, read_payouts(payouts, in_hand + len(stacks))
    if stacks:
        raise InputError(
            f"The others' stacks matter only to prizes: add {option('payouts', 50, 30, 20)}, or "
            "leave them out."
        )
    return stacks, None


def _read_prize(prize: object) -> float:
    try:
        return read_chips(prize, "A payout")
    except InputError:
        raise InputError(
            f"A payout must be a plain number from 0 to {MAX_CHIPS:.0e}, not {quote(prize)}: "
            f"give each by itself, as in {option('payouts', 50, 30, 20)}."
        ) from None
