"""A game's starting hands, and the share of a range that falls in each."""

from collections.abc import Iterable

import numpy as np

from simulator.poker.errors import InputError
from simulator.poker.games import Game
from simulator.poker.ranges.classes import CLASS_NAMES, CLASS_SIZES, class_indices
from simulator.poker.ranges.range import Range


def game_classes(game: Game) -> list[str]:
    """The classes that the game's deck can deal: a square grid, row by row."""
    return [CLASS_NAMES[n] for n in sorted(set(_classes(Range("random", game=game.name))))]


def split_by_class(hands: Range) -> list[Range]:
    """The combos of each class, in the grid's order. Only weights within a class matter.

    >>> [str(part) for part in split_by_class(Range("KK+,AQs:0.5,AhKh"))]
    ['AA', 'AhKh', 'AQs', 'KK']
    """
    classes = np.array(_classes(hands))
    parts = [(hands._masks[classes == n], hands._weights[classes == n]) for n in np.unique(classes)]
    return [Range._of(masks, weights / weights.max(), hands._game) for masks, weights in parts]


def has_whole_classes(hands: Range) -> bool:
    """Whether the range treats all suits alike."""
    return hands._game.hole_cards == 2 and all(
        part.total_weight == CLASS_SIZES[_classes(part)[0]] for part in split_by_class(hands)
    )


def grid_places(hands: Iterable[str], game: Game) -> list[int] | None:
    """Each hand's place in `game_classes`, or None unless each has one cell to itself."""
    if game.hole_cards != 2:
        return None
    names, places = game_classes(game), []
    for hand in hands:
        first, *others = set(_classes(Range(hand, game=game.name)))
        if others or (place := names.index(CLASS_NAMES[first])) in places:
            return None
        places.append(place)
    return places


def _classes(hands: Range) -> list[int]:
    if hands._game.hole_cards != 2:
        raise InputError(
            f"{hands._game.title} has no grid of starting hands: give a list of hands."
        )
    return list(class_indices(hands._masks).tolist())
