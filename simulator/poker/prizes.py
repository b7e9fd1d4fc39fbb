"""Reading a tournament's stacks and payouts."""

import logging
import re
from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import islice, pairwise

from simulator.poker.errors import InputError, counted, option, quote
from simulator.poker.numbers import MAX_CHIPS, read_chips, read_number
from simulator.poker.units import in_one_unit, read_amount

MAX_FIELD = 100_000

_ONE_OR_SEVERAL = re.compile(r"[1-9]\d\d([, ][1-9]\d\d)+")
_SIGN = re.compile(r"(?:^|(?<=^[-+\u2212]))[$€£¥₹]|[$€£¥₹%]$")
_QUOTE_DOLLARS = "A shell eats a $ and the next digit unless they are in single quotes."

_log = logging.getLogger(__name__)


def one_or_more(values: object, name: str) -> list[object]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        return [values]
    return read_list(values, name, "[50, 100]")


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

    >>> read_payouts([50, "30", 20, 0], players=3), read_payouts(["65%", "35%"], players=3)
    ((50.0, 30.0, 20.0), (65.0, 35.0))
    """
    given = [_read_prize(prize) for prize in read_list(payouts, "payouts", "[50, 30, 20]")]
    prizes, signs = [prize for prize, _ in given], {sign for prize, sign in given if prize}
    if not any(prizes):
        raise InputError(
            f"The payouts hold no prize: give them as in {option('payouts', 50, 30, 20)}. "
            f"{_QUOTE_DOLLARS}"
        )
    if len(signs if "%" in signs else signs - {""}) > 1:
        raise InputError("The payouts mix units: give all as percentages, or all in one currency.")
    if "%" in signs and abs(sum(prizes) - 100) > 1:  # as when each is rounded
        if sum(prizes) > 100:
            raise InputError(f"The payouts add up to {sum(prizes):g}%, more than the whole pool.")
        _log.info("The payouts add up to %g%%: prizes are percentages of the pool.", sum(prizes))
    for place, (better, worse) in enumerate(pairwise(prizes), 1):
        if worse > better:
            raise InputError(
                f"The payouts give place {place + 1} more than place {place}, {worse:,.10g} "
                f"against {better:,.10g}: list them from first place down."
            )
    while not prizes[-1]:
        prizes.pop()
    if len(prizes) > players:
        raise InputError(
            f"{counted(len(prizes), 'payout')} for {counted(players, 'player')}: give the stack of "
            "everyone left in the tournament, and leave out prizes that have been paid."
        )
    if prizes[-1] < 0 and len(prizes) < players:
        raise InputError(
            f"{counted(len(prizes), 'payout')} for {players:,} players would give 0 to the last "
            f"place, more than {prizes[-1]:,.10g}: give one for every place."
        )
    return tuple(prizes)


def prize_span(payouts: Sequence[float]) -> float:
    """The width of a scale that holds 0 and every prize: first prize, unless some are negative."""
    return max(payouts[0], 0) - min(payouts[-1], 0)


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
    others: object, payouts: object, in_hand: int, progressive: bool = False
) -> tuple[list[float], tuple[float, ...] | None]:
    """The stacks of the players outside a hand, and the payouts, or None if it is for chips."""
    stacks = read_stack_list(others, "others")
    if payouts is not None:
        return stacks, read_payouts(payouts, in_hand + len(stacks))
    if stacks and not progressive:
        raise InputError(
            f"The others' stacks matter only to prizes: add {option('payouts', 50, 30, 20)}, or "
            "leave them out."
        )
    return stacks, None


def read_bounties(
    bounties: object, progressive: bool, players: int, others: int, big_blind: float | None
) -> tuple[float, ...]:
    """Those of the players and then the others, if any. Without `big_blind` they are prize money.

    >>> read_bounties("2bb", False, 2, 1, 100), read_bounties(["$5", 8], False, 2, 1, None)
    ((200.0, 200.0, 200.0), (5.0, 8.0, 0.0))
    """
    if bounties is None and not progressive:
        return ()
    if isinstance(bounties, str) or not isinstance(bounties, Iterable):
        bounties = [] if bounties is None else [bounties]
    heads = [
        read_amount(each, "A bounty", big_blind) if big_blind else _read_prize(each, "bounty")[0]
        for each in read_list(bounties, "bounties", "[5, 8]")
    ]
    if len(heads) not in (1, players, players + others) or min(heads) < 0:
        raise InputError(
            f"Give one bounty for everyone, as in {option('bounties', 5)}, or one for each of the "
            f"{players} players{' and then the others' if others else ''}. None may be negative."
        )
    if progressive and 1 < len(heads) < players + others:
        _log.info("The others have no bounties: list theirs after the players' to count them.")
    return (*heads, *[heads[0] if len(heads) == 1 else 0.0] * (players + others - len(heads)))


def _read_prize(prize: object, noun: str = "payout") -> tuple[float, str]:
    """The number as written, and its currency or percent sign, if any."""
    bare, sign, plural = prize, "", "payouts" if noun == "payout" else "bounties"
    if isinstance(prize, str) and re.match(r"0\d|,\d", prize):
        raise InputError(f"A {noun} of {quote(prize)} has lost its start. {_QUOTE_DOLLARS}")
    if isinstance(prize, str) and (found := _SIGN.search(prize.strip())):
        sign = found[0]
        bare = prize if sign == "%" else prize.replace(sign, "", 1)
    number = read_number(bare, f"A {noun}", percent=sign == "%")
    if number is None or not -MAX_CHIPS <= number <= MAX_CHIPS:
        raise InputError(
            f"A {noun} must be a plain number up to {MAX_CHIPS:.0e}, not {quote(prize)}: "
            f"give each by itself, as in {option(plural, 50, 30, 20)}."
        )
    return float(number * (100 if sign == "%" else 1)), sign
