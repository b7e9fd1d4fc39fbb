"""The stacks and blinds of a table, checked once."""

from collections.abc import Iterable, Mapping

from simulator.poker.errors import InputError, quote
from simulator.poker.numbers import whole_number

MAX_SEATS = 9
MAX_STACK = 10**9
MAX_BLIND = 10**7


def read_stacks(stacks: Iterable[object]) -> tuple[int, ...]:
    given = _items(stacks, "stacks must be a list such as [200, 200]")
    if not 2 <= len(given) <= MAX_SEATS:
        raise InputError(f"A table takes 2 to {MAX_SEATS} stacks, one a seat, not {len(given)}.")
    return tuple(whole_number(stack, "A stack", 1, MAX_STACK) for stack in given)


def read_blinds(blinds: Iterable[object]) -> tuple[int, int]:
    given = _items(blinds, "blinds must be a pair such as (1, 2)")
    if len(given) != 2:
        raise InputError(f"There are two blinds, the small and the big, not {len(given)}.")
    small = whole_number(given[0], "The small blind", 1, MAX_BLIND)
    big = whole_number(given[1], "The big blind", 1, MAX_BLIND)
    if small >= big:
        raise InputError(
            f"The small blind comes first and must be less than the big blind, not {small}/{big}."
        )
    return small, big


def _items(values: Iterable[object], rule: str) -> list[object]:
    if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
        raise InputError(f"{rule}, not {quote(values)}.")
    return list(values)
