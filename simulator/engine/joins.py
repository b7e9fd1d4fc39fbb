"""What each player can hold beside the known cards, and those lists joined without clashes."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from simulator.engine.stages import hand_slot
from simulator.engine.weights import LEAST_WEIGHT, scaled_combos
from simulator.kernels.jobs import Bytes, Floats, Integers
from simulator.poker.cards import CLUBS
from simulator.poker.errors import InputError, listed
from simulator.poker.masks import cards_in
from simulator.poker.players import seat_name
from simulator.poker.spot import Spot

SMALL_JOIN = 2**13  # pairs of entries to try, when the result should stay in the CPU's cache
LARGE_JOIN = 2**25  # and when clashes leave no better way
_MOST_ENTRIES = 2**21
_CHUNK = 2**20


class UndealableError(InputError):
    """The ranges allow no deal."""


class Group(NamedTuple):
    """The ways to deal some players their ranges with no card twice."""

    seats: tuple[int, ...]
    hands: Integers  # (entry, player)
    unions: Integers
    weights: Floats

    @property
    def weighted(self) -> bool:
        return bool(np.count_nonzero(self.weights != self.weights[0]))


def group_slots(spot: Spot, group: Group) -> list[int]:
    cards = range(spot.game.hole_cards)
    return [hand_slot(spot, seat) + card for card in cards for seat in group.seats]


def group_cards(spot: Spot, group: Group) -> tuple[list[int], Bytes]:
    """The slots that a group fills, and for each a row with every entry's card."""
    slots = group_slots(spot, group)
    return slots, cards_in(group.hands.T, spot.game.hole_cards).reshape(len(slots), -1)


@lru_cache(8)
def groups(spot: Spot, limit: int) -> tuple[Group, ...]:
    """The ranged players, joined where they clash most, in joins of at most `limit` pairs."""
    found = []
    for seat in spot.ranged_seats:
        masks, weights = scaled_combos(spot, seat)
        found.append(Group((seat,), masks[:, None], masks, weights))
    if len(found) > 2 or limit == LARGE_JOIN:
        _check_enough_cards(found)
    while len(found) > 1 and (joined := _join_one_pair(found, limit)):
        found = [group for group in found if group.seats[0] not in joined.seats] + [joined]
    return tuple(found)


def _join_one_pair(found: list[Group], limit: int) -> Group | None:
    pairs = [(a, b) for a, b in combinations(found, 2) if len(a.unions) * len(b.unions) <= limit]
    if len(pairs) > 1:
        usage = {group.seats: _card_usage(group) for group in found}
        pairs.sort(key=lambda pair: -(usage[pair[0].seats] * usage[pair[1].seats]).sum())
    return next(filter(None, (_join(*pair) for pair in pairs)), None)


def _card_usage(group: Group) -> Floats:
    """About how often the group holds each card."""
    step = len(group.unions) // 2048 | 1
    held = group.unions[::step, None] >> np.arange(52) & 1
    usage: Floats = (held * group.weights[::step, None]).sum(0) / group.weights[::step].sum()
    return usage


def _join(a: Group, b: Group) -> Group | None:
    """None if the result would be too long to keep."""
    rows, parts = max(1, _CHUNK // len(b.unions)), []
    for start in range(0, len(a.unions), rows):
        clashes = a.unions[start : start + rows, None] & b.unions
        parts.append(np.flatnonzero(clashes == 0) + start * len(b.unions))
        if sum(map(len, parts)) > _MOST_ENTRIES:
            return None
    left, right = np.divmod(np.concatenate(parts), len(b.unions))
    weights = a.weights[left] * b.weights[right]
    check_dealt(a.seats + b.seats, len(left), weights.sum(), LEAST_WEIGHT)
    return Group(
        a.seats + b.seats,
        np.hstack([a.hands[left], b.hands[right]]),
        a.unions[left] | b.unions[right],
        weights,
    )


def _check_enough_cards(singles: list[Group]) -> None:
    """Refuse players who must take more cards from some set than it has."""
    reaches = [int(np.bitwise_or.reduce(group.unions)) for group in singles]
    reach = int(np.bitwise_or.reduce(reaches))
    sets = {
        *reaches,
        *(0xF << low for low in range(0, 52, 4)),
        *(-1 << low for low in range(0, 52, 4)),
        *(CLUBS << suit for suit in range(4)),
    }
    ordered = np.array(sorted({cards & reach for cards in sets}, key=int.bit_count))
    needs = np.array([_fewest_from(group.unions, ordered) for group in singles])
    for cards, need in zip(ordered.tolist(), needs.T.tolist(), strict=True):
        if sum(need) > cards.bit_count():
            raise _cannot_deal(
                (group.seats[0] for group, own in zip(singles, need, strict=True) if own),
                f"their ranges need {sum(need)} cards from a set of {cards.bit_count()}",
            )


def _fewest_from(hands: Integers, sets: Integers) -> list[int]:
    if len(hands) * len(sets) > _CHUNK:
        return [int(np.bitwise_count(hands & cards).min()) for cards in sets]
    return list(np.bitwise_count(sets[:, None] & hands).min(1).tolist())


def check_dealt(seats: Iterable[int], deals: int, weight: float, least: float) -> None:
    """Refuse ranges that allow no deal, or none whose weight a float can hold."""
    if not deals:
        raise _cannot_deal(seats, "every deal of their ranges uses a card twice")
    if weight < least:
        raise InputError(
            f"Cannot deal {name_seats(seats)} together: their ranges fit only at weights too small "
            "to count."
        )


def _cannot_deal(seats: Iterable[int], reason: str) -> InputError:
    return UndealableError(f"Cannot deal {name_seats(seats)} together: {reason}.")


def name_seats(seats: Iterable[int]) -> str:
    """
    >>> name_seats([2, 0, 1]), name_seats([3])
    ('the hero and villains 1 and 2', 'villain 3')
    """
    ordered = sorted(seats)
    names = ["the hero"] if 0 in ordered else []
    villains = [seat for seat in ordered if seat]
    names += [f"villains {listed(villains)}"] if len(villains) > 1 else map(seat_name, villains)
    return " and ".join(names)
