"""The stacks, blinds and actions that a table takes, and why it refuses others."""

from collections.abc import Iterable, Mapping

from simulator.play.view import Action, View, price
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


def checked(action: Action, view: View) -> Action:
    """The action, if it is legal for the seat whose turn it is."""
    if not isinstance(action, Action) or action.kind not in ("fold", "call", "raise"):
        raise InputError(
            "An action is Action('fold'), Action('call') or Action('raise', to=CHIPS), "
            f"not {quote(action)}. To check, call; to bet, raise."
        )
    if action.kind == "raise":
        return read_raise(action.to, view)
    if action.to is not None:
        raise InputError(f"Only a raise takes an amount: use Action({action.kind!r}).")
    if action.kind == "fold" and not view.to_call:
        raise InputError("There is no bet to fold to: check with Action('call').")
    return action


def raise_limits(view: View) -> tuple[int, int]:
    """The least and the most that the seat may raise to, or the reason that it may not."""
    if view.min_raise is not None and view.max_raise is not None:
        return view.min_raise, view.max_raise
    if view.to_call == view.stacks[view.seat]:
        reason = "calling takes all your chips"
    elif call_is_all_in(view):
        reason = "nobody has the chips to call it"
    else:
        reason = "an all-in of less than a full raise does not reopen the betting"
    raise InputError(f"You cannot raise: {reason}. Call or fold.")


def call_is_all_in(view: View) -> bool:
    """Whether a call stakes all that the seat can lose."""
    covered = all(view.stacks[seat] + view.bets[seat] <= price(view) for seat in view.rivals)
    return covered or view.to_call == view.stacks[view.seat]


def read_raise(amount: object, view: View) -> Action:
    least, most = raise_limits(view)
    name, to = ("raise", "to ") if any(view.bets) else ("bet", "")
    try:
        chips = whole_number(amount, "The amount", 0, MAX_SEATS * MAX_STACK)
    except InputError:
        raise InputError(
            f"A {name} is {to}a whole number of chips from {least:,} to {most:,}, "
            f"not {quote(amount)}."
        ) from None
    if chips < least:
        raise InputError(f"The smallest {name} is {to}{least:,}.")
    if chips > most:
        raise InputError(f"The largest {name} is {to}{most:,}, which is all in.")
    return Action("raise", chips)
