"""Many hands at once, as NumPy arrays."""

from __future__ import annotations

from math import prod
from numbers import Real
from typing import Any, SupportsFloat, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from simulator.analysis.arrays.checks import check_in_deck, check_no_repeats, integer_rows
from simulator.display.progress import ProgressBar, ProgressOption
from simulator.engine.sampling.card_rows import CardRows, equities
from simulator.engine.sampling.sampler import most_trials
from simulator.engine.settings import Workers, read_settings, read_workers
from simulator.engine.strengths import strengths
from simulator.poker.cards import Card, Cards, read_cards
from simulator.poker.errors import InputError
from simulator.poker.games import Game, find_game
from simulator.poker.refusals import check_seats
from simulator.poker.spot import read_board, read_spot

_DEFAULT_TRIALS = 10_000


def evaluate_many(
    cards: ArrayLike, *, game: str = "holdem", workers: Workers | SupportsIndex = None
) -> NDArray[np.uint32]:
    """A strength for each row of five to seven cards, where a card is 4 * rank + suit.

    Higher is better and equal strengths chop. They are comparable within a release only. In
    Omaha a row is the hole cards and then five board cards, and in a draw game it is a whole hand.
    A hi/lo game gives the high hand.

    >>> royal, wheel = evaluate_many([[51, 47, 43, 39, 35], [48, 1, 4, 8, 12]])
    >>> bool(royal > wheel)
    True
    """
    rules, pool = find_game(game), read_workers(workers)
    hands = integer_rows(cards, "cards")
    most = rules.hole_cards + rules.board_cards
    fewest = most if rules.must_play or rules.draws else 5
    if not fewest <= hands.shape[1] <= most:
        needed = f"{fewest} to {most}" if fewest < most else most
        raise InputError(f"Each row needs {needed} cards in {rules.name}, not {hands.shape[1]}.")
    result = strengths(hands, rules, pool)
    if result is None:  # only then is the fault looked for
        check_in_deck(hands, "cards", rules.lowest_card)
        check_no_repeats(hands)
    assert result is not None
    return result


def equity_many(
    hands: ArrayLike,
    boards: ArrayLike | None = None,
    villains: int | ArrayLike = 1,
    trials: SupportsFloat | str | None = None,
    *,
    board: Cards | None = None,
    dead: ArrayLike | None = None,
    game: str = "holdem",
    precision: float | None = None,
    exact: bool | None = None,
    seed: SupportsIndex | None = None,
    workers: Workers | SupportsIndex = None,
    progress: ProgressOption = None,
) -> NDArray[np.float64]:
    """The hero's equity in each row, sampled. A card is 4 * rank + suit, or -1 if not yet dealt.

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
    trials
        For each row; 10,000 by default. The standard error is at most 0.5 / sqrt(trials).
    precision
        Take enough trials that this bounds every row's standard error.
    exact
        Cannot be True here; `simulate_batch` counts exactly.
    game, seed, workers, progress
        As in `simulate`.

    Examples
    --------
    >>> aces, deuces, no_board, flop = [51, 50], [0, 1], [-1, -1, -1], [2, 3, 20]
    >>> equity_many([aces, deuces], [no_board, flop], trials=1e5, seed=1).round(2)
    array([0.85, 1.  ])
    """
    rules = find_game(game)
    if exact is True:
        raise InputError("equity_many only samples: for exact answers use simulate_batch.")
    trials = _DEFAULT_TRIALS if trials is None and precision is None else trials
    settings = read_settings(trials, precision, exact, seed, workers)
    heroes = _seats(hands, "hands", rules, None)
    rows, count = len(heroes), _villain_count(villains)
    others = _seats(villains, "villains", rules, rows) if count is None else None
    if board is not None:
        if boards is not None:
            raise InputError("board and boards contradict each other: give only one.")
        boards = _in_every_row(read_board(board, rules), rows)
    if isinstance(dead, str):
        dead = _in_every_row(read_cards(dead), rows)
    shown = _cards(boards, "boards", rules, rows)
    out = _without_padding(_cards(dead, "dead", rules, rows))
    if shown.shape[1] > rules.board_cards:
        most = rules.board_cards or "none"
        raise InputError(f"boards has {shown.shape[1]} cards a row; {rules.name} deals {most}.")
    if others is not None:
        count = others.shape[1] // rules.hole_cards
    shape = read_spot("random", count, game=rules.name)
    check_seats(len(shape.players), out.shape[1], rules)

    held = (
        heroes if others is None else np.hstack([heroes, others], dtype=np.int8, casting="unsafe")
    )
    cards = CardRows(shown, held, out)
    check_no_repeats(np.hstack(cards, dtype=np.int8, casting="unsafe"))
    with ProgressBar(progress) as report:
        return equities(
            shape, cards, most_trials(settings), settings.seed, settings.workers, report
        )


def _in_every_row(cards: tuple[Card, ...], rows: int) -> NDArray[np.int8]:
    return np.broadcast_to(np.array(cards, np.int8), (rows, len(cards)))


def _villain_count(villains: Any) -> Any:
    """None if they are given by their cards."""
    if isinstance(villains, np.ndarray) and not villains.ndim:
        villains = villains.item()
    if isinstance(villains, Real):
        return villains
    try:
        has_rows = np.ndim(villains) > 1
    except ValueError:  # of different lengths, which is refused with the cards
        has_rows = True
    if not has_rows:
        raise InputError(
            "villains takes one count for all rows, or a row of cards for each hand. For ranges, "
            "or counts that differ by row, use simulate_batch."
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
