"""A game's starting hands, and the share of a range that falls in each."""

from collections.abc import Iterable

import numpy as np

from simulator.poker.errors import InputError, quote
from simulator.poker.games import Game
from simulator.poker.ranges import omaha_classes
from simulator.poker.ranges.classes import CLASS_NAMES, CLASS_SIZES, class_indices, game_classes
from simulator.poker.ranges.combo_sets import Masks
from simulator.poker.ranges.range import Range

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
    places = _class_places(hands)
    order = np.argsort(places, kind="stable")
    parts = np.split(order, np.flatnonzero(np.diff(places[order])) + 1)
    return [
        Range._of(
            hands._masks[part], hands._weights[part] / hands._weights[part].max(), hands._game
        )
        for part in parts
    ]


def _class_places(hands: Range) -> Masks:
    if hands._game.hole_cards == 2:
        return class_indices(hands._masks)
    if len(hands) <= 24 * MAX_CLASSES:  # no class has more combos than the suits have orders
        places = omaha_classes.class_places(hands._masks)
        if places.max() < MAX_CLASSES:
            return places
    raise InputError(
        f"{quote(str(hands))} has more than {MAX_CLASSES:,} starting hands, too many for a row "
        "each: narrow it, or give a list of ranges."
    )


def has_whole_classes(hands: Range) -> bool:
    """Whether a two-card range treats all suits alike."""
    return all(
        part.total_weight == CLASS_SIZES[class_indices(part._masks)[0]]
        for part in split_by_class(hands)
    )


def grid_places(hands: Iterable[str], game: Game) -> list[int] | None:
    """Each hand's place in `game_classes`, or None unless each has one cell to itself."""
    if game.hole_cards != 2:
        return None
    names, places = game_classes(game), []
    for hand in hands:
        try:
            first, *others = set(class_names(Range(hand, game=game.name)._masks, game))
        except InputError:  # a table from CSV no longer says that it is of another game
            return None
        if others or (place := names.index(first)) in places:
            return None
        places.append(place)
    return places
