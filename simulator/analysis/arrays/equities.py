"""`equity_many`: the hero's equity in each row of arrays of cards."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import prod
from numbers import Real
from typing import Any, SupportsFloat, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from simulator.analysis.arrays.checks import check_in_deck, check_no_repeats, integer_rows
from simulator.display.progress import ProgressOption, progress_bar
from simulator.engine.rows.routes import exact_equities
from simulator.engine.rows.sampling import CardRows
from simulator.engine.rows.spots import sampled_equities
from simulator.engine.settings import Workers, read_settings
from simulator.poker.board import read_board
from simulator.poker.cards import Card, Cards, read_cards
from simulator.poker.errors import InputError, quote
from simulator.poker.games import DEFAULT_GAME, Game
from simulator.poker.names import Library, check_library
from simulator.poker.players import check_not_weights
from simulator.poker.ranges import Range
from simulator.poker.refusals import check_seats
from simulator.poker.spot import Spot, game_for, read_spot
from simulator.poker.streets import needs_context
from simulator.poker.tensors import as_array

_DEFAULT_TRIALS = 10_000


def equity_many(
    hands: ArrayLike,
    boards: ArrayLike | None = None,
    villains: int | ArrayLike | Range | Sequence[str | Range] = 1,
    trials: SupportsFloat | str | None = None,
    *,
    board: Cards | None = None,
    dead: ArrayLike | None = None,
    game: str = DEFAULT_GAME,
    precision: float | None = None,
    exact: bool | None = None,
    seed: SupportsIndex | None = None,
    workers: Workers | SupportsIndex = None,
    progress: ProgressOption = None,
    library: Library | None = None,
) -> NDArray[np.float64]:
    """The hero's equity in each row. A card is 4 * rank + suit, or -1 if not yet dealt.

    Parameters
    ----------
    hands
        Shape (n, hole cards).
    boards, dead
        Shape (n, cards), with up to five cards on a board. Dead cards as text hold for every row.
    board
        One board for every row, as in `simulate`, instead of `boards`.
    villains
        A number of random hands, or their cards: (n, hole cards) or (n, villains, hole cards).
        Or, the same for every row: a range, its text, or a list of those and "random".
    trials
        For each row; 10,000 by default. The standard error is at most 0.5 / sqrt(trials).
    precision
        Take enough trials that this bounds every row's standard error.
    exact
        True counts every deal instead of sampling, and refuses a job that is too big.
    game, seed, workers, progress, library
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
    settings = read_settings(trials, precision, exact, seed, workers)
    if trials is None and precision is None:
        settings = settings._replace(trials=None if settings.exact else _DEFAULT_TRIALS)
    heroes = _seats(hands, "hands", rules, None)
    rows, count = len(heroes), len(ranges) or _villain_count(villains)
    others = _seats(villains, "villains", rules, rows) if count is None else None  # type: ignore[arg-type]
    shared = read_board(board, rules)
    if board is not None:
        if boards is not None:
            raise InputError("board and boards contradict each other: give only one.")
        boards = _in_every_row(shared, rows)
    if isinstance(dead, str):
        dead = _in_every_row(read_cards(dead), rows)
    shown = _cards(boards, "boards", rules, rows)
    out = _without_padding(_cards(dead, "dead", rules, rows))
    if shown.shape[1] > rules.board_cards:
        most = rules.board_cards or "none"
        raise InputError(f"boards has {shown.shape[1]} cards a row; {rules.name} deals {most}.")
    if others is not None:
        count = others.shape[1] // rules.hole_cards
    if ranges:
        shape = _against(
            ranges, rules, shared, library, own_boards=board is None and shown.size > 0
        )
    else:
        shape = read_spot("random", count, game=rules.name)
    check_seats(len(shape.players), out.shape[1], rules)

    held = (
        heroes if others is None else np.hstack([heroes, others], dtype=np.int8, casting="unsafe")
    )
    cards = CardRows(shown, held, out)
    check_no_repeats(*cards)
    answer = exact_equities if settings.exact else sampled_equities
    with progress_bar(progress) as report:
        return answer(shape, cards, settings, report)


def _ranges_among(villains: Any) -> list[Any]:
    """The villains, if they are the same for every row; else none.

    A column of text is not taken for a list, since it was surely meant as a villain for each row.
    """
    listed = list(villains) if isinstance(villains, list | tuple) else [villains]
    is_range = [isinstance(each, str | Range | Mapping) for each in listed]
    if any(is_range) and not all(is_range):
        raise InputError(
            "villains mixes ranges with counts or cards: give each as a range, text or 'random'."
        )
    return listed if any(is_range) else []


def _against(
    ranges: list[Any],
    game: Game,
    board: tuple[Card, ...],
    library: Library | None,
    *,
    own_boards: bool,
) -> Spot:
    """An unknown hero against these villains. The board serves only their street filters."""

    def narrowed(villain: Any) -> Any:
        if not (isinstance(villain, str) and needs_context(villain)):
            return villain
        try:
            return Range(villain, game=game.name, board=board, library=library)
        except InputError as error:
            if not (own_boards and "board" in str(error)):
                raise
            raise InputError(
                f"{quote(villain)} must be one range for every row, so it cannot be filtered on "
                "boards: give one board as board=, or use simulate_batch."
            ) from None

    return read_spot("random", list(map(narrowed, ranges)), game=game.name, library=library)


def _in_every_row(cards: tuple[Card, ...], rows: int) -> NDArray[np.int8]:
    return np.broadcast_to(np.array(cards, np.int8), (rows, len(cards)))


def _villain_count(villains: Any) -> Any:
    """None if they are given by their cards."""
    if isinstance(villains, np.ndarray) and not villains.ndim:
        villains = villains.item()
    if isinstance(villains, Real):
        return villains
    try:
        has_rows = as_array(villains).ndim > 1
    except ValueError:  # of different lengths, which is refused with the cards
        has_rows = True
    if not has_rows:
        check_not_weights(villains)
        raise InputError(
            "villains takes one count for all rows, a range or a list of them, or a row of cards "
            "for each hand. For ranges or counts that differ by row, use simulate_batch."
        )
    return None


def _without_padding(dead: NDArray[Any]) -> NDArray[Any]:
    """Only as wide as the row with the most cards, since -1 takes none from the deck."""
    most = int((dead >= 0).sum(1).max(initial=0))
    return dead if most == dead.shape[1] else np.sort(dead)[:, dead.shape[1] - most :]


def _cards(values: ArrayLike | None, name: str, game: Game, rows: int | None) -> NDArray[Any]:
    if values is None:
        return np.empty((rows or 0, 0), np.int8)
    cards = integer_rows(values, name, by_player=name == "villains")
    if rows is not None and len(cards) != rows:
        raise InputError(f"hands has {rows:,} rows and {name} has {len(cards):,}: they must match.")
    check_in_deck(cards, name, game.lowest_card, gaps=True)
    return cards


def _seats(values: ArrayLike, name: str, game: Game, rows: int | None) -> NDArray[Any]:
    """The hole cards of one player or several, a row for each spot."""
    cards = _cards(values, name, game, rows)
    if cards.shape[-1] != game.hole_cards:
        raise InputError(
            f"A hand of {game.name} has {game.hole_cards} cards, and those of {name} have "
            f"{cards.shape[-1]}: give the game, or -1 for each card not yet dealt."
        )
    return cards.reshape(len(cards), prod(cards.shape[1:]))
