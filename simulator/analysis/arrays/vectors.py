"""`equity_vectors` and `equity_histograms`: every combo's exact equity, as arrays."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from simulator.analysis.arrays import checks
from simulator.analysis.arrays.checks import CardRowsLike, RangesLike
from simulator.engine.exact.vectors import combo_equities, combo_histograms
from simulator.engine.settings import Workers, read_workers
from simulator.engine.workers.memory import within_memory
from simulator.poker.errors import InputError, counted
from simulator.poker.games import DEFAULT_GAME
from simulator.poker.masks import masks_of_rows
from simulator.poker.numbers import whole_number
from simulator.poker.ranges.vectors import check_two_cards
from simulator.poker.refusals import check_seats
from simulator.poker.spot import game_for

_Count = Callable[..., NDArray[np.float64]]
_MOST_BINS = 10_000
_UNCHECKED_BYTES = 2**25  # asking what is free would slow a small call


def equity_vectors(
    boards: CardRowsLike,
    villain: RangesLike = "random",
    *,
    normalize: bool = True,
    dead: CardRowsLike | None = None,
    game: str = DEFAULT_GAME,
    workers: Workers | SupportsIndex = None,
) -> NDArray[np.float64]:
    """Every combo's exact equity against a range, on each board.

    Parameters
    ----------
    boards
        Shape (n, cards), where a card is 4 * rank + suit and -1 is not yet dealt; or text, a board
        for each row. A board has three to five cards, or none.
    villain
        A range or its text; or weights of shape (1326,) on any scale. (k, 1326) gives k ranges for
        every board, and (n, k, 1326) gives each board its own.
    normalize
        False gives the weight won instead: the equity times the weight that the combo leaves.
    dead
        A row of cards for each board, or one text for all. Before the flop they take seconds.
    game
        Hold'em or a short deck.
    workers
        As in `simulate`.

    Returns
    -------
    ndarray
        Shape (n, 1326), or (n, k, 1326), in the order of `COMBOS`. NaN where a combo uses a board
        or dead card, and, if normalised, where it blocks the whole range.

    Examples
    --------
    >>> equities = equity_vectors(["Ks9h4h2c7d", "Ks9h4h"], "QQ+,AK")
    >>> equities.shape, equities[:, -1].round(3).tolist()  # the last combo is AsAh
    ((2, 1326), [0.781, 0.74])
    """
    count = partial(combo_equities, normalize=bool(normalize))
    return _answer(count, boards, dead, villain, game, workers)


def equity_histograms(
    boards: CardRowsLike,
    villain: RangesLike = "random",
    *,
    bins: SupportsIndex = 50,
    dead: CardRowsLike | None = None,
    game: str = DEFAULT_GAME,
    workers: Workers | SupportsIndex = None,
) -> NDArray[np.float64]:
    """How each combo's equity on the river is spread over the runouts of each board.

    The arguments are those of `equity_vectors`, with three to five cards on a board.

    Returns
    -------
    ndarray
        Shape (n, 1326, bins), or (n, k, 1326, bins). Bin b has the share of the runouts on which
        the equity is from b / bins up to (b + 1) / bins, and the last includes 1. Each runout that
        the combo and some of the range allow counts once. NaN where there is none.

    Examples
    --------
    >>> equity_histograms(["Ks9h4h"], bins=4)[0, -1].round(2).tolist()  # AsAh
    [0.0, 0.0, 0.04, 0.96]
    """
    wanted = whole_number(bins, "bins", 1, _MOST_BINS)
    count = partial(combo_histograms, bins=wanted)
    return _answer(count, boards, dead, villain, game, workers, wanted)


def _answer(
    count: _Count, boards: Any, dead: Any, villain: Any, game: str, workers: Any, bins: int = 0
) -> NDArray[np.float64]:
    """Read the arguments and `count`. Only without `bins` may a board be empty."""
    rules = game_for(game, villain if isinstance(villain, list | tuple) else [villain])
    check_two_cards(rules)
    shown = checks.integer_rows(boards, "boards")
    masks = np.zeros((len(shown), 2), np.int64, "F")
    masks[:, 0] = checks.board_masks(shown, rules, preflop=not bins)
    if dead is not None:
        out = checks.card_rows(dead, "dead", rules, len(shown))
        checks.check_no_repeats(shown, out)
        check_seats(2, int((out >= 0).sum(1).max(initial=0)), rules)
        masks[:, 1] = masks_of_rows(out)
    weights = checks.read_weights(villain, "villain", rules)
    if weights.ndim == 3 and len(weights) != len(masks):
        raise InputError(
            f"boards has {len(masks):,} rows and villain has {len(weights):,}: they must match."
        )
    by_row = weights[(None,) * (3 - weights.ndim)]
    make = partial(count, masks, by_row, rules, read_workers(workers))
    found = _if_room(make, len(masks), by_row, bins or 1)
    return found[:, 0] if weights.ndim == 1 else found


def _if_room(make: _Count, rows: int, weights: NDArray[Any], bins: int) -> NDArray[np.float64]:
    ranges = weights.shape[1]
    if (needed := 8 * rows * ranges * 1326 * bins) < _UNCHECKED_BYTES:
        return make()
    advice = "ask for fewer boards at a time" + (", or fewer bins" if bins > 1 else "")
    if len(weights) == 1 and ranges == rows > 1:
        advice = (
            f"for one range on each board, give weights[:, None], of shape ({rows}, 1, 1326); "
            f"otherwise {advice}"
        )
    what = f"The results of {counted(ranges, 'range')} on each of {counted(rows, 'board')}"
    return within_memory(make, needed, what, advice)
