"""`equity_many`: the hero's equity in each row of arrays of cards."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from math import prod
from typing import Any, SupportsFloat, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from simulator.analysis.arrays import checks
from simulator.analysis.arrays.checks import CardRowsLike, RangesLike, card_rows
from simulator.analysis.arrays.columns import read_columns
from simulator.display.progress import ProgressOption, progress_bar
from simulator.engine.rows.routes import row_equities
from simulator.engine.rows.sampling import CardRows
from simulator.engine.settings import Workers, read_settings
from simulator.poker.board import read_board
from simulator.poker.cards import Card, Cards, write_cards
from simulator.poker.errors import InputError, quote
from simulator.poker.games import DEFAULT_GAME, Game
from simulator.poker.names import Library, check_library
from simulator.poker.numbers import Seed
from simulator.poker.ranges import Range
from simulator.poker.refusals import check_seats
from simulator.poker.spot import MAX_VILLAINS, Spot, game_for, read_spot
from simulator.poker.streets import needs_context
from simulator.poker.tensors import as_array, as_rows

_DEFAULT_TRIALS = 10_000
_COMBOS = 1326
_COUNTS = range(1, MAX_VILLAINS + 1)


def equity_many(
    hands: CardRowsLike,
    boards: CardRowsLike | None = None,
    villains: RangesLike | Sequence[object] = 1,  # mypy takes a mixed list for objects
    trials: SupportsFloat | str | None = None,
    *,
    board: Cards | None = None,
    dead: CardRowsLike | None = None,
    game: str = DEFAULT_GAME,
    precision: float | None = None,
    exact: bool | None = None,
    seed: Seed = None,
    workers: Workers | SupportsIndex = None,
    progress: ProgressOption = None,
    library: Library | None = None,
    device: str = "cpu",
) -> NDArray[np.float64]:
    """The hero's equity in each row. A card is 4 * rank + suit, or -1 if not yet dealt.

    Parameters
    ----------
    hands
        Shape (n, hole cards), or a text for each row.
    boards, dead
        Shape (n, cards), or a text for each row, or one text for all.
    board
        One board for every row, as in `simulate`, instead of `boards`.
    villains
        A number of random hands, or an integer for each row, or their cards: (n, hole cards) or
        (n, villains, hole cards). Or, the same for every row: a range, its text, 1,326 weights as
        floats, or a list of those and "random".
    trials
        For each row. The standard error is at most 0.5 / sqrt(trials).
    precision
        Take enough trials that this bounds every row's standard error.
    exact
        True counts every deal, or refuses if there are too many; False samples. With none of these
        three, a row is exact where that is usually quicker, and otherwise from 10,000 trials.
    game, seed, workers, progress, library, device
        As in `simulate`.

    Returns
    -------
    ndarray
        Shape (n,). NaN where a row's cards leave the ranges no deal.

    Examples
    --------
    >>> aces, deuces, no_board, flop = [51, 50], [0, 1], [-1, -1, -1], [2, 3, 20]
    >>> equity_many([aces, deuces], [no_board, flop], trials=1e5, seed=1).round(2)
    array([0.85, 1.  ])
    >>> equity_many([aces, deuces], [no_board, flop], "KK", exact=True).round(3)
    array([0.819, 0.999])
    """
    ranges = _ranges_among(villains)
    rules = game_for(game, ranges)
    check_library(library)
    settings = read_settings(trials, precision, exact, seed, workers, device)
    if trials is None and precision is None:
        settings = settings._replace(trials=None if settings.exact else _DEFAULT_TRIALS)
    heroes = _seats(hands, "hands", rules, None)
    rows = len(heroes)
    counts = len(ranges) or _villain_counts(villains, rows)
    others = _seats(villains, "villains", rules, rows) if counts is None else None
    shared = read_board(board, rules)
    if board is not None:
        if boards is not None:
            raise InputError("board and boards contradict each other: give only one.")
        boards = write_cards(shared)
    shown = card_rows(boards, "boards", rules, rows)
    out = _without_padding(card_rows(dead, "dead", rules, rows))
    if shown.shape[1] > rules.board_cards:
        most = rules.board_cards or "none"
        raise InputError(f"boards has {shown.shape[1]} cards a row; {rules.name} deals {most}.")
    if others is not None:
        counts = others.shape[1] // rules.hole_cards
    if ranges:
        ranges = [_as_range(villain, rules, rows) for villain in ranges]
        shape = _against(ranges, rules, shared, library, board is None and shown.size > 0)
        is_hand_each = len(ranges) == rows > 1 and all(each.cards for each in shape.players[1:])
        if is_hand_each and isinstance(as_rows(hands).flat[0], str):
            raise InputError(
                "villains could be a hand for each row, or all of them in every row: write "
                "cards_to_array(villains) for the first, or cards_to_array(hands) for the second."
            )
        shapes = [(shape, np.arange(rows))]
    else:
        each_row = np.broadcast_to(counts, rows)
        shapes = [  # the biggest first, so that a refusal comes at once
            (read_spot("random", count, game=rules.name), np.flatnonzero(each_row == count))
            for count in np.unique(counts)[::-1].tolist()
        ]
    for shape, _ in shapes:
        check_seats(len(shape.players), out.shape[1], rules)

    if others is not None:
        heroes = np.hstack([heroes, others], dtype=np.int8, casting="unsafe")
    cards = CardRows(shown, heroes, out)
    checks.check_no_repeats(*cards)
    with progress_bar(progress) as report:
        return row_equities(shapes, cards, settings, report)


def _ranges_among(villains: Any) -> list[Any]:
    """The villains, if they are the same for every row; else none.

    A column of text is not taken for a list, since it was surely meant as a villain for each row.
    """
    is_list = isinstance(villains, list | tuple) and not _is_weights(villains)
    listed = list(villains) if is_list else [villains]
    is_range = [isinstance(each, str | Range | Mapping) or _is_weights(each) for each in listed]
    if any(is_range) and not all(is_range):
        raise InputError(
            "villains mixes ranges with counts or cards: give a range, text or floats for each."
        )
    return listed if any(is_range) else []


def _is_weights(given: Any) -> bool:
    try:
        array = as_array(given if len(given) == _COMBOS else ())
    except (TypeError, ValueError):  # a number, or rows of different lengths
        return False
    return array.shape == (_COMBOS,) and array.dtype.kind in "fb"


def _as_range(villain: Any, game: Game, rows: int) -> Any:
    if not _is_weights(villain):
        return villain
    weights = as_array(villain)
    if rows == _COMBOS and weights.max() > 1 and np.isin(weights, _COUNTS).all():
        raise InputError(
            "villains could be weights or a count for each row: use Range.from_weights(villains) "
            "or villains.astype(int)."
        )
    return Range.from_weights(villain, game=game.name)


def _against(
    ranges: list[Any], game: Game, board: tuple[Card, ...], library: Library | None, by_row: bool
) -> Spot:
    """An unknown hero against these villains. The board serves only their street filters."""

    def narrowed(villain: Any) -> Any:
        if not (isinstance(villain, str) and needs_context(villain)):
            return villain
        try:
            return Range(villain, game=game.name, board=board, library=library)
        except InputError as error:
            if not (by_row and "board" in str(error)):
                raise
            raise InputError(
                f"{quote(villain)} must be one range for every row, so it cannot be filtered on "
                "boards: give one board as board=, or use simulate_batch."
            ) from None

    return read_spot("random", list(map(narrowed, ranges)), game=game.name, library=library)


def _villain_counts(villains: Any, rows: int) -> Any:
    """One for all rows, or one for each. None if they are given by their cards."""
    try:
        counts = as_array(villains)
    except ValueError:  # of different lengths, which is refused with the cards
        return None
    if not counts.ndim and counts.dtype.kind in "iuf" and not isinstance(villains, Card):
        return counts
    if counts.ndim > 1 and counts.shape[-1] != _COMBOS:
        return None
    with suppress(InputError):
        if counts.ndim == 1 and counts.dtype.kind in "OUT" and read_columns(counts[:100]).size:
            return None  # a column of hands, by its first rows
    is_whole = counts.shape == (rows,) and (counts.dtype.kind in "iu" or not rows)
    if (
        not is_whole
        or checks.is_masked(villains)
        or (rows and isinstance(next(iter(villains)), Card))
    ):
        raise InputError(
            "villains takes one count for all rows, an integer or a row of cards for each hand, or "
            "a range, 1,326 floats or a list of those. For a range in each row, use simulate_batch."
        )
    if len(wrong := np.flatnonzero(~np.isin(counts, _COUNTS))):
        raise InputError(
            f"Row {wrong[0]} has {counts[wrong[0]]} villains: a count runs from 1 to "
            f"{MAX_VILLAINS}, and weights must be floats."
        )
    return counts


def _without_padding(dead: NDArray[Any]) -> NDArray[Any]:
    """Only as wide as the row with the most cards, since -1 takes none from the deck."""
    most = int((dead >= 0).sum(1).max(initial=0))
    return dead if most == dead.shape[1] else np.sort(dead)[:, dead.shape[1] - most :]


def _seats(values: Any, name: str, game: Game, rows: int | None) -> NDArray[Any]:
    """The hole cards of one player or several, a row for each spot."""
    cards = card_rows(values, name, game, rows)
    if cards.shape[-1] != game.hole_cards:
        raise InputError(
            f"A hand of {game.name} has {game.hole_cards} cards, and those of {name} have "
            f"{cards.shape[-1]}: give the game, or -1 for each card not yet dealt."
        )
    return cards.reshape(len(cards), prod(cards.shape[1:]))
