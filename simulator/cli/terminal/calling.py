"""Calling ranges on a terminal, as text that can be pasted back."""

import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress

import numpy as np

from simulator.cli.terminal.screen import escape_controls
from simulator.poker.errors import InputError, counted
from simulator.poker.library import Library
from simulator.poker.players import Player
from simulator.poker.ranges.range import Range, combos_in, range_of, rules_of
from simulator.poker.ranges.text.by_game import notation_of
from simulator.poker.spot import Spot
from simulator.poker.table_cells import Heroes

#: The decisions whose hands are listed. The rest fold.
HEADINGS = {
    "call": "Calling range",
    "break even": "Break even",
    "too close": "Too close for this sample",
}
_LONGEST_ON_SCREEN = 4000  # characters of an Omaha range, which can run to millions


def show_hands(decision: str, text: str, whom: str = "") -> None:
    """On one line, which rich would fold. Only the calling range is shown when it is empty."""
    if text or decision == "call":
        print(escape_controls(f"{HEADINGS[decision]}{whom}: {text or 'none'}"))


def pastable(hands: Range) -> str:
    """The range as text; or why not, if that would flood the screen or could not be read back."""
    text, game = str(hands) if hands else "", rules_of(hands)
    combos = counted(len(hands), "combo")
    if len(text) > notation_of(game).max_characters:
        return f"{combos}, too many to paste. --csv lists them."
    if game.hole_cards > 2 and len(text) > _LONGEST_ON_SCREEN and sys.stdout.isatty():
        return f"{combos}, too many for a screen. Add > FILE to the command to get them as text."
    return text


def _union(parts: Sequence[Range], spot: Spot) -> Range:
    """As `|` gives, in one pass over what may be thousands of classes."""
    if not parts:
        return range_of([], [], spot.game)
    masks, weights = map(np.concatenate, zip(*map(combos_in, parts), strict=True))
    heaviest_first = np.argsort(-weights)
    masks, places = np.unique(masks[heaviest_first], return_index=True)
    return range_of(masks, weights[heaviest_first][places], spot.game)


def write_rows(
    heroes: Mapping[int, Player], typed: Heroes, spot: Spot, library: "Library | None"
) -> str:
    """Some of a table's hands, by their row, as one range. `typed` is what the rows came from."""
    if not spot.game.board_cards:  # no ranges here, so these are for --hands
        return " ".join(map(str, heroes.values()))
    if isinstance(typed, list):
        parts = [_as_typed([hero], typed[row], spot, library) for row, hero in heroes.items()]
        return pastable(_union(parts, spot))
    return pastable(_as_typed(list(heroes.values()), typed, spot, library))


def _as_typed(
    heroes: Sequence[Player], typed: object, spot: Spot, library: "Library | None"
) -> Range:
    """The combos of these rows of a table, with the weights that were typed for them.

    A row itself keeps only the ratios of its weights, since nothing else changes its equity.
    """
    game = spot.game.name
    hands = _union([hero.range or Range(str(hero), game=game) for hero in heroes], spot)
    if isinstance(typed, str | Range):
        with suppress(InputError):  # cards may be spelled in ways that a range may not
            return hands & Range(typed, game=game, board=spot.board, library=library) or hands
    return hands
