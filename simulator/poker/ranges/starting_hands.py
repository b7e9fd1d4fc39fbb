"""A game's starting hands, and the share of a range that falls in each."""

from collections.abc import Iterable

import numpy as np

from simulator.poker.errors import InputError, quote
from simulator.poker.games import Game
from simulator.poker.masks import Masks
from simulator.poker.ranges.omaha import classes as omaha_classes
from simulator.poker.ranges.range import Range, combos_in, range_of, rules_of
from simulator.poker.ranges.two_card.classes import (
    CLASS_NAMES,
    CLASS_SIZES,
    class_indices,
    game_classes,
)

MAX_CLASSES = 20_000  # room for all of four-card Omaha


def class_names(masks: Masks, game: Game) -> list[str]:
    """Each combo's starting hand, as text that reads back as all of that hand's combos."""
    if game.hole_cards > 2:
        return omaha_classes.class_names(masks)
    return [CLASS_NAMES[index] for index in class_indices(masks).tolist()]


def split_by_class(hands: Range) -> list[Range]:
    """The combos of each class, from the aces down. Only weights within a class matter.

    >>> [str(part) for part in split_by_class(Range("KK+,AQs:0.5,AhKh"))]
    ['AA', 'AhKh', 'AQs', 'KK']
    >>> [str(part) for part in split_by_class(Range("AAKK", game="omaha"))]
    ['(AK)(AK)', '(AK)AK', 'AAKKr']
    """
    (masks, weights), places = combos_in(hands), _class_places(hands)
    order = np.argsort(places, kind="stable")
    parts = np.split(order, np.flatnonzero(np.diff(places[order])) + 1)
    game = rules_of(hands)
    return [range_of(masks[part], weights[part] / weights[part].max(), game) for part in parts]


def _class_places(hands: Range) -> Masks:
    if rules_of(hands).hole_cards == 2:
        return class_indices(combos_in(hands).masks)
    if len(hands) <= 24 * MAX_CLASSES:  # no class has more combos than the suits have orders
        places = omaha_classes.class_places(combos_in(hands).masks)
        if places.max() < MAX_CLASSES:
            return places
    raise InputError(
        f"{quote(str(hands))} has more than {MAX_CLASSES:,} starting hands, too many for a row "
        "each: narrow it, or give a list of ranges."
    )


def class_shares(hands: Range) -> dict[str, float]:
    """How much of each of `game_classes` a two-card range holds, from 0 to 1."""
    masks, weights = combos_in(hands)
    totals = np.bincount(class_indices(masks), weights, len(CLASS_NAMES))
    shares = dict(zip(CLASS_NAMES, (totals / CLASS_SIZES).tolist(), strict=True))
    return {name: shares[name] for name in game_classes(rules_of(hands))}


def has_whole_classes(hands: Range) -> bool:
    """Whether a two-card range treats all suits alike."""
    return all(
        part.total_weight == CLASS_SIZES[class_indices(combos_in(part).masks)[0]]
        for part in split_by_class(hands)
    )


def grid_places(hands: Iterable[str], game: Game) -> list[int] | None:
    """Each hand's place in `game_classes`, or None unless each has one cell to itself."""
    if game.hole_cards != 2:
        return None
    names, places = game_classes(game), []
    for hand in hands:
        try:
            first, *others = set(class_names(combos_in(Range(hand, game=game.name)).masks, game))
        except InputError:  # an equity table without its game column may be of another game
            return None
        if others or (place := names.index(first)) in places:
            return None
        places.append(place)
    return places
