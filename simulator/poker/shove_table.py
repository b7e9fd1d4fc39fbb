"""A table of short stacks, each of which goes all in or folds."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from simulator.poker.blinds import one_or_more, read_played, read_sizes, read_stacks
from simulator.poker.errors import InputError, counted, listed, option, quote
from simulator.poker.names import Library
from simulator.poker.numbers import whole_number
from simulator.poker.prizes import read_bounties, read_list, read_tournament
from simulator.poker.units import check_units, read_amount

Weights = NDArray[np.float64]  # of the 1,326 combos, as in `Range.to_numpy`
Decision = tuple[int, tuple[int, ...]]  # a seat, and the seats all in before it acts, in order

_POSITIONS = ("UTG", "UTG+1", "UTG+2", "LJ", "HJ", "CO", "BTN", "SB", "BB")
SPAN = re.compile(r"(\d+)\s*(?:bb)?\s*[-\u2013]\s*(\d+)\s*bbs?", re.IGNORECASE)
_MOST_DEPTHS = 50


class Opened(NamedTuple):
    seat: int
    amount: float  # the total raised to, less any ante
    weights: Weights


class ShoveTable(NamedTuple):
    """Seats are in the order of acting. Amounts are in chips, and stacks are before posting."""

    stacks: tuple[float, ...]
    blinds: tuple[float, float]
    ante: float
    bb_ante: float
    payouts: tuple[float, ...] | None
    others: tuple[float, ...]
    bounties: tuple[float, ...]  # none, or one for each seat and then for each of the others
    progressive: bool
    opened: Opened | None
    locked: Mapping[Decision, Weights]

    @property
    def positions(self) -> tuple[str, ...]:
        last = _POSITIONS[-len(self.stacks) :]
        return ("UTG", *last[1:]) if len(last) >= 6 else last

    @property
    def posted(self) -> tuple[float, ...]:
        """Each seat's ante and blind, or the opener's raise, as far as its stack goes."""
        bets = [0.0] * (len(self.stacks) - 2) + [*self.blinds]
        if self.opened:
            bets[self.opened.seat] = self.opened.amount
        return tuple(map(min, self.stacks, (self.ante + bet for bet in bets)))

    @property
    def dead(self) -> float:
        """The big-blind ante, paid after the blind. It goes to the main pot, and is not matched."""
        return min(self.bb_ante, self.stacks[-1] - self.posted[-1])

    @property
    def live(self) -> tuple[float, ...]:
        """What each seat has in the pot once it is all in, besides `dead`."""
        return (*self.stacks[:-1], self.stacks[-1] - self.dead)

    @property
    def forced(self) -> tuple[bool, ...]:
        """Whether posting has put each seat all in."""
        return tuple(a <= b * (1 + 1e-12) for a, b in zip(self.live, self.posted, strict=True))

    def seat(self, position: object) -> int:
        """From a position, or a seat's number."""
        seats = {key: seat for seat, name in enumerate(self.positions) for key in (name, str(seat))}
        if len(self.stacks) == 6:
            seats["LJ"] = 0
        if (seat := seats.get(str(position).strip().upper())) is None:
            raise InputError(
                f"{quote(position)} is no position at a table of {len(self.stacks)}: give "
                f"{listed(self.positions, 'or')}."
            )
        return seat

    def seats(self, positions: object) -> tuple[int, ...]:
        """From a list, or text such as `BTN SB`."""
        items = (
            word
            for item in one_or_more(positions, "facing")
            for word in one_or_more(item, "facing")
        )
        words = " ".join(map(str, items)).replace(",", " ").split()
        return tuple(sorted(set(map(self.seat, words))))

    def names(self, seats: tuple[int, ...]) -> str:
        return " ".join(self.positions[seat] for seat in seats)

    def decision(self, position: object, facing: object) -> Decision:
        """It is refused if the order of acting rules it out."""
        seat, shovers = self.seat(position), self.seats(facing)
        order = [*range(len(self.stacks))]
        if opened := self.opened:
            order = [*(s for s in order if s > opened.seat or self.forced[s]), opened.seat]
        is_in_turn = seat in order and set(shovers) <= set(order[: order.index(seat)])
        if not is_in_turn or len(shovers) > 2 or (seat == order[-1] and not shovers):
            raise self.no_decision(seat, shovers)
        return seat, shovers

    def no_decision(self, seat: int, facing: tuple[int, ...]) -> InputError:
        return InputError(
            f"{self.positions[seat]} has no decision facing {self.names(facing) or 'nobody'}: a "
            "player with chips behind faces up to two who acted earlier, and the last faces some."
        )


def read_tables(stacks: object, **question: Any) -> list[ShoveTable]:
    """A table for each stack of a span, or else one."""
    given = one_or_more(stacks, "stacks")
    if not (span := SPAN.fullmatch(" ".join(map(str, given)).strip())):
        return [read_table(given, **question)]
    first, last = sorted(map(int, span.groups()))
    if last - first >= _MOST_DEPTHS:
        raise InputError(f"{quote(span[0])} is too long: give at most {_MOST_DEPTHS} stacks.")
    return [read_table(f"{depth}bb", **question) for depth in range(first, last + 1)]


def read_table(
    stacks: object,
    *,
    players: object = None,
    blinds: object = (0.5, 1),
    ante: object = 0,
    bb_ante: object = 0,
    payouts: object = None,
    others: object = (),
    bounties: object = None,
    progressive: bool = False,
    locked: Any = None,
    opened: Any = None,
    library: Library | None = None,
) -> ShoveTable:
    """From the arguments of `solve_shoves`, less a span of stacks."""
    small, big = read_sizes(blinds)
    given, outside = one_or_more(stacks, "stacks"), read_list(others, "others", "[1500, 500]")
    seats = len(given) if players is None else whole_number(players, "players", 2, len(_POSITIONS))
    if len(given) not in (1, seats) or not 2 <= seats <= len(_POSITIONS):
        raise InputError(
            f"{counted(len(given), 'stack')} cannot fill a table of {players or '2 to 9'}: give "
            f"one for each seat, or one for all with {option('players', 6)}."
        )
    check_units(big, stacks=given, others=outside, ante=[ante])
    chips = read_stacks(given, big) * (seats // len(given))
    antes = read_amount(ante, "The ante", big), read_amount(bb_ante, "The big-blind ante", big)
    if all(antes):
        raise InputError("Give an ante for everybody or a big-blind ante, not both.")
    if antes[1] and not big / 4 <= antes[1] <= 4 * big:
        raise InputError(
            f"A big-blind ante of {antes[1]:g} does not go with a big blind of {big:g}: give both "
            f"in chips, or write {option('bb_ante', '1bb')}."
        )
    field, prizes = read_tournament(read_stacks(outside, big), payouts, seats)
    heads = read_bounties(bounties, progressive, seats, len(field), None if prizes else big)
    table = ShoveTable(
        tuple(chips), (small, big), *antes, prizes, tuple(field), heads, progressive, None, {}
    )
    if opened is not None:
        table = table._replace(opened=_read_opened(table, opened, library))
    return table._replace(locked=_read_locked(table, {} if locked is None else locked, library))


def _read_opened(table: ShoveTable, opened: object, library: Library | None) -> Opened:
    given = one_or_more(opened, "opened")
    if len(given) != 3:
        raise InputError(
            f"Give who raised, to what, and a range, as in {option('opened', 'CO', '2bb', '25%')}."
        )
    seat, big = table.seat(given[0]), table.blinds[1]
    amount, most = read_amount(given[1], "The raise", big), table.stacks[seat] - table.ante
    if seat == len(table.stacks) - 1:
        raise InputError("The big blind cannot open: if everybody folds, the hand is over.")
    if not 2 * big <= amount < most:
        raise InputError(
            f"A raise to {amount / big:g}bb must be at least 2bb, and less than the "
            f"{most / big:g}bb that {table.positions[seat]} can bet."
        )
    if not (hands := read_played(given[2], "opens", library)):
        raise InputError("The range that opens has no hands.")
    return Opened(seat, amount, hands.to_numpy())


def _read_locked(
    table: ShoveTable, locked: object, library: Library | None
) -> dict[Decision, Weights]:
    if not isinstance(locked, Mapping):
        raise InputError(
            "locked gives decisions ranges, as in {'BTN': '30%', ('BB', 'BTN'): '9%'}."
        )
    ranges = {}
    for key, hands in locked.items():
        position, *shovers = one_or_more(key, "A locked decision") or [key]
        decision = table.decision(position, shovers)
        name = table.positions[decision[0]]
        if decision in ranges:
            raise InputError(f"{name} has a decision locked twice: give it one range.")
        ranges[decision] = read_played(hands, f"is locked for {name}", library).to_numpy()
    return ranges
