"""A table of short stacks, each of which goes all in or folds."""

from __future__ import annotations

import logging
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from simulator.poker.blinds import read_played, read_sizes, read_stacks
from simulator.poker.errors import InputError, counted, listed, option, quote
from simulator.poker.masks import Weights
from simulator.poker.names import Library
from simulator.poker.numbers import whole_number
from simulator.poker.prizes import one_or_more, read_bounties, read_list, read_tournament
from simulator.poker.ranges import Range
from simulator.poker.ranges.starting_hands import has_whole_classes
from simulator.poker.units import check_units, read_amount

Decision = tuple[int, tuple[int, ...]]  # a seat, and the seats all in before it acts, in order

_POSITIONS = ("UTG", "UTG+1", "UTG+2", "LJ", "HJ", "CO", "BTN", "SB", "BB")
_DEPTH = r"(\d\d?(?:\.\d+)?)"
SPAN = re.compile(rf"{_DEPTH}\s*(?:bb)?\s*[-\u2013]\s*{_DEPTH}\s*bbs?", re.IGNORECASE)

_log = logging.getLogger(__name__)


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

    def seats(self, *positions: object) -> tuple[int, ...]:
        """In order, from positions or seat numbers, lists of them, or text such as `BTN SB`."""
        known = {key: seat for seat, name in enumerate(self.positions) for key in (name, str(seat))}
        known = {"LJ": 0, **known} if len(self.stacks) == 6 else known
        text = " ".join(str(word) for each in positions for word in one_or_more(each, "A seat"))
        words = set(text.upper().replace(",", " ").split())
        if unknown := words - known.keys():
            raise InputError(f"{quote(min(unknown))} is not {listed(self.positions, 'or')}.")
        return tuple(sorted({known[word] for word in words}))

    def seat(self, position: object) -> int:
        if len(found := self.seats(position)) != 1:
            raise InputError(f"Give one position, such as SB, not {quote(position)}.")
        return found[0]

    def names(self, seats: tuple[int, ...]) -> str:
        return " ".join(self.positions[seat] for seat in seats)

    def shovers(self, *facing: object) -> tuple[int, ...]:
        """Everybody faces an opener, who is not all in, so naming that seat changes nothing."""
        return tuple(s for s in self.seats(*facing) if not self.opened or s != self.opened.seat)

    def decision(self, position: object = "", *facing: object) -> Decision:
        seat, shovers = self.seat(position), self.shovers(*facing)
        last = self.opened.seat if self.opened else len(self.stacks) - 1
        order = [s for s, forced in enumerate(self.forced) if not self.opened or s > last or forced]
        before = {s for s in order if s != seat and (s < seat or seat == last)}
        can_act = (shovers if seat == last else seat in order) and not self.forced[seat]
        if not can_act or len(shovers) > 2 or set(shovers) - before:
            raise InputError(
                f"{self.positions[seat]} has no decision facing {self.names(shovers) or 'nobody'}: "
                "a player with chips behind faces up to two who acted earlier."
            )
        return seat, shovers


def read_tables(stacks: object, **question: Any) -> list[ShoveTable]:
    """A table for each stack of a span, or else one."""
    given = one_or_more(stacks, "stacks")
    if not (span := SPAN.fullmatch(text := " ".join(map(str, given)).strip())):
        return [read_table(given, **question)]
    if "." in text:
        raise InputError(f"A span takes whole big blinds, as in 8-15bb, not {quote(text)}.")
    first, last = sorted(map(int, span.groups()))
    return [read_table(f"{depth}bb", **question) for depth in range(first, last + 1)]


def read_table(
    stacks: object,
    *,
    players: object = None,
    blinds: Any = (0.5, 1),
    ante: Any = 0,
    bb_ante: Any = 0,
    payouts: Any = None,
    others: Any = (),
    bounties: Any = None,
    progressive: bool = False,
    locked: object = None,
    opened: object = None,
    library: Library | None = None,
) -> ShoveTable:
    """From the arguments of `solve_shoves`, less a span of stacks."""
    blinds, given = read_sizes(blinds), one_or_more(stacks, "stacks")
    seats = len(given) if players is None else whole_number(players, "players", 2, len(_POSITIONS))
    if len(given) not in (1, seats) or not 2 <= seats <= len(_POSITIONS):
        raise InputError(
            f"{counted(len(given), 'stack')} cannot fill a table of {players or '2 to 9'}: give "
            f"one for each seat, or one for all with {option('players', 6)}."
        )
    big, others = blinds[1], read_list(others, "others", "[1500, 500]")
    check_units(big, stacks=given, others=others, ante=[ante], bb_ante=[bb_ante])
    chips = tuple(read_stacks(given, big)) * (seats // len(given))
    ante = read_amount(ante, "The ante", big)
    bb_ante = read_amount(bb_ante, "The big-blind ante", big)
    if ante and bb_ante:
        raise InputError("Give an ante for everybody or a big-blind ante, not both.")
    if bb_ante and not big / 4 <= bb_ante <= 4 * big:
        raise InputError(f"A big-blind ante of {bb_ante / big:g}bb is odd: write it as in 1bb.")
    grow = bool(progressive)
    field, prizes = read_tournament(read_stacks(others, big), payouts, seats, grow)
    heads = read_bounties(bounties, grow, seats, len(field), None if prizes else big)
    table = ShoveTable(chips, blinds, ante, bb_ante, prizes, tuple(field), heads, grow, None, {})
    if opened is not None:
        table = table._replace(opened=_read_opened(table, opened, library))
    return table._replace(locked=_read_locked(table, locked or {}, library))


def _read_range(given: object, role: str, library: Library | None) -> Range:
    if (hands := read_played(given, role, library)) and not has_whole_classes(hands):
        _log.info("Suits do not count at a whole table, so AsKs is taken as a quarter of AKs.")
    return hands


def _read_opened(table: ShoveTable, opened: object, library: Library | None) -> Opened:
    if len(given := one_or_more(opened, "opened")) != 3:
        raise InputError(f"Give a seat, raise and range: {option('opened', 'CO', '2bb', '25%')}.")
    seat, big = table.seat(given[0]), table.blinds[1]
    amount, hands = read_amount(given[1], "The raise", big), _read_range(given[2], "opens", library)
    if table.positions[seat] == "BB" or not hands:
        raise InputError("The opener must sit before the big blind, and have some hands.")
    if not 2 * big <= amount < table.stacks[seat] - table.ante:
        raise InputError(f"A raise to {amount / big:g}bb must be 2bb or more, and leave chips.")
    return Opened(seat, amount, hands.to_numpy())


def _read_locked(
    table: ShoveTable, locked: Any, library: Library | None
) -> dict[Decision, Weights]:
    if not isinstance(locked, Mapping):
        raise InputError("locked must be a dict, such as {'BTN': '30%', ('BB', 'BTN'): '9%'}.")
    ranges = {}
    for key, hands in locked.items():
        if (decision := table.decision(*one_or_more(key, "A locked decision"))) in ranges:
            raise InputError(f"The decision {quote(key)} is locked twice: give it one range.")
        ranges[decision] = _read_range(hands, f"is locked for {quote(key)}", library).to_numpy()
    return ranges
