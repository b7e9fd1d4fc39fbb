"""A hand that is folded round to the blinds: their chips, and the ways it can end."""

from __future__ import annotations

import logging
import re
from typing import Any, NamedTuple

from simulator.poker.errors import InputError, option, quote
from simulator.poker.games import HOLDEM
from simulator.poker.names import Library
from simulator.poker.numbers import read_chips
from simulator.poker.prizes import one_or_more, read_list
from simulator.poker.ranges import Range
from simulator.poker.units import check_units, read_amount

_DEEPEST = 10**9  # big blinds; beyond this, rounding would swallow the blinds

_log = logging.getLogger(__name__)


class Blinds(NamedTuple):
    """Pairs have the small blind first. Stacks are counted before posting."""

    stacks: tuple[float, float]
    blinds: tuple[float, float]
    ante: float
    pot: float  # what other players have left in the middle
    others: list[float]  # the stacks that are not in the hand

    @property
    def forced(self) -> tuple[bool, bool]:
        """Whether each player has already posted all that can be matched, and so cannot fold."""
        small, big = (min(self.stacks) <= (self.ante + b) * (1 + 1e-12) for b in self.blinds)
        return small, big

    def winnings(self) -> list[tuple[float, float]]:
        """The change in each stack if the small blind folds, steals, wins, chops or loses.

        Chips that the shorter stack cannot match go back.
        """
        all_in, pot = min(self.stacks), self.pot
        small, big = (
            all_in if forced else self.ante + blind
            for blind, forced in zip(self.blinds, self.forced, strict=True)
        )
        showdowns = [(all_in + pot, -all_in), (pot / 2, pot / 2), (-all_in, all_in + pot)]
        return [(-small, small + pot), (big + pot, -big), *showdowns]


def read_blinds(
    stacks: object, blinds: object, ante: object, pot: object, others: object
) -> Blinds:
    small, big = read_sizes(blinds)
    given = one_or_more(stacks, "stacks")
    if len(given) not in (1, 2):
        raise InputError(
            f"Give one stack for both blinds, or the small blind's and then the big blind's, not "
            f"{len(given)}. Any more go in {option('others', 1500, 500)}."
        )
    outside = read_list(others, "others", "[1500, 500]")
    check_units(big, stacks=given, others=outside, ante=[ante], pot=[pot])
    chips = read_stacks(given, big)
    if len(given) == 1 and re.fullmatch(r"\d{3},[1-9]\d\d", str(given[0])):
        _log.info("%s is read as one stack. Give two stacks separately.", quote(given[0]))
    antes, dead = read_amount(ante, "The ante", big), read_amount(pot, "The pot", big)
    field = [read_amount(stack, "A stack", big) for stack in outside]
    return Blinds((chips[0], chips[-1]), (small, big), antes, dead, field)


def read_stacks(given: list[object], big: float) -> list[float]:
    chips = [read_amount(stack, "A stack", big) for stack in given]
    if not all(chips):
        raise InputError("A stack of 0 cannot play: give the chips held before posting.")
    if max(chips, default=0) > _DEEPEST * big:
        raise InputError(
            f"A stack of {max(chips):g} is over {_DEEPEST:,} big blinds of {big:g}: give the "
            f"blinds in the same chips, as in {option('blinds', 50, 100)}."
        )
    return chips


def read_played(hands: Any, name: str, library: Library | None) -> Range:
    """The hands with which a player puts chips in. `empty` is one who always folds."""
    if isinstance(hands, str) and hands.strip().lower() == "empty":
        return Range("AA") * 0
    return _read_holdem(hands, f"The range that {name}", library)


def read_hero(hero: Any, library: Library | None) -> Range:
    if not (hands := _read_holdem(hero, "The hero's hand", library)):
        raise InputError(f"The hero has no hands: give one, as in {option('hero', 'AJo')}.")
    return hands


def _read_holdem(hands: Any, whose: str, library: Library | None) -> Range:
    try:
        return Range(hands, game=HOLDEM.name, library=library)
    except InputError as error:
        raise InputError(f"{whose}: {error}") from None


def read_sizes(blinds: object) -> tuple[float, float]:
    given = one_or_more(blinds, "blinds")
    if len(given) == 1 and isinstance(given[0], str):
        given = [*given[0].split("/")]
    if len(given) != 2:
        raise InputError(
            f"Give the small blind and the big, as in {option('blinds', 50, 100)}, not "
            f"{quote('/'.join(map(str, given)))}."
        )
    small, big = read_chips(given[0], "The small blind"), read_chips(given[1], "The big blind")
    if not big or small > big:
        raise InputError(
            f"Blinds of {small:g}/{big:g} make no sense: the big blind comes second, and is above "
            "0 and at least the small."
        )
    return small, big
