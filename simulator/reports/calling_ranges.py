"""The hands that make each decision, as text that can be pasted back."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import numpy as np
import pandas as pd

from simulator.poker.errors import InputError, counted
from simulator.poker.names import Library
from simulator.poker.players import Player
from simulator.poker.ranges.range import Range, combos_in, range_of, rules_of
from simulator.poker.ranges.text.by_game import notation_of
from simulator.poker.spot import Spot
from simulator.poker.table_cells import Heroes, TableCells
from simulator.reports.report import Copyable, Note, Part

#: The decisions whose hands are listed. The rest fold.
_HEADINGS = {
    "call": "Calling range",
    "break even": "Break even",
    "too close": "Too close for this sample",
}


def combo_ranges(
    spot: Spot, combos: pd.DataFrame, longest: int | None, headings: dict[str, str] = _HEADINGS
) -> Iterator[Part]:
    """From one player's rows of combos. `longest` limits an Omaha range's text."""
    for decision, heading in headings.items():
        rows = combos[combos["decision"] == decision]
        if len(rows) or decision in ("call", "bet"):
            hands = Range(zip(rows["combo"], rows["weight"], strict=True), game=spot.game.name)
            yield _pastable(heading, hands, longest)


def table_ranges(
    table: TableCells,
    frame: pd.DataFrame,
    typed: Heroes,
    library: "Library | None",
    longest: int | None,
) -> Iterator[Part]:
    """For each count of villains. `typed` is what the table's rows came from."""
    step = len(table.spots)
    for start, spot in enumerate(table.spots):
        cells, decisions = table.cells[start::step], frame["decision"].tolist()[start::step]
        whom = f" against {counted(len(spot.players) - 1, 'villain')}" if step > 1 else ""
        for decision, heading in _HEADINGS.items():
            heroes = {
                row: cell.spot.players[0]
                for row, cell in enumerate(cells)
                if decisions[row] == decision and isinstance(cell.spot, Spot)
            }
            if not heroes and decision != "call":
                continue
            if not spot.game.board_cards:  # it has no ranges, so these are a list of hands
                yield Copyable(heading + whom, " ".join(map(str, heroes.values())) or "none")
                continue
            if isinstance(typed, list):
                parts = [_as_typed([heroes[row]], typed[row], spot, library) for row in heroes]
            else:
                parts = [_as_typed(list(heroes.values()), typed, spot, library)]
            yield _pastable(heading + whom, _union(parts, spot), longest)


def _pastable(label: str, hands: Range, longest: int | None) -> Part:
    """The range as text; or why not, if that would flood the screen or could not be read back."""
    text, game = str(hands) if hands else "none", rules_of(hands)
    too_many = f"{label}: {counted(len(hands), 'combo')}, too many"
    if len(text) > notation_of(game).max_characters:
        return Note(f"{too_many} to paste.", "--csv lists them.")
    if game.hole_cards > 2 and longest and len(text) > longest:
        return Note(f"{too_many} for a screen.", "Add > FILE to the command to get them as text.")
    return Copyable(label, text)


def _as_typed(heroes: list[Player], typed: object, spot: Spot, library: "Library | None") -> Range:
    """The combos of these rows of a table, with the weights that were typed for them.

    A row itself keeps only the ratios of its weights, since nothing else changes its equity.
    """
    game = spot.game.name
    hands = _union([hero.range or Range(str(hero), game=game) for hero in heroes], spot)
    if isinstance(typed, str | Range):
        with suppress(InputError):  # cards may be spelled in ways that a range may not
            return hands & Range(typed, game=game, board=spot.board, library=library) or hands
    return hands


def _union(parts: Sequence[Range], spot: Spot) -> Range:
    """As `|` gives, in one pass over what may be thousands of classes."""
    if not parts:
        return range_of([], [], spot.game)
    masks, weights = map(np.concatenate, zip(*map(combos_in, parts), strict=True))
    heaviest_first = np.argsort(-weights)
    masks, places = np.unique(masks[heaviest_first], return_index=True)
    return range_of(masks, weights[heaviest_first][places], spot.game)
