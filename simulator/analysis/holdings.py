"""`range_holdings`: the made hands and draws in a range."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from simulator.analysis.flopped_holdings import frame_rows, holdings_frame, holdings_over_flops
from simulator.analysis.frames import frame_about
from simulator.poker.cards import Card, Cards, read_cards, write_cards
from simulator.poker.errors import InputError, quote
from simulator.poker.games import DEFAULT_GAME
from simulator.poker.holdings.boards import live_part, read_flop_or_later
from simulator.poker.holdings.classifier import Holdings, classify
from simulator.poker.holdings.names import holding_names, rungs
from simulator.poker.holdings.pairs import pairs_on
from simulator.poker.holdings.rows import holding_rows, in_row, row_bits
from simulator.poker.names import Library
from simulator.poker.players import Hand, Player
from simulator.poker.ranges import Range
from simulator.poker.ranges.combo_sets import write_combo
from simulator.poker.ranges.range import combos_in, range_of, rules_of
from simulator.poker.ranges.starting_hands import class_names
from simulator.poker.ranking import CATEGORIES
from simulator.poker.spot import Spot

if TYPE_CHECKING:
    import pandas as pd

_MOST_ROWS = 500_000  # a file of more might be too large to read back


def range_holdings(
    hands: Hand,
    board: Cards | None = None,
    by: str | None = None,
    *,
    dead: Cards | None = None,
    game: str = DEFAULT_GAME,
    library: Library | None = None,
) -> pd.DataFrame:
    """What does this range hold on this board?

    Parameters
    ----------
    hands
        A range such as "QQ+,AKs", a `Range`, one hand, or "random".
    board
        A flop, turn or river. With none, the rows say how often the range flops each holding.
    by
        "combo" gives a row for each combo instead.
    dead
        Cards that the range cannot hold, such as your own.
    game
        A game with a board. A hi/lo game has rows of the kind "low" too.
    library
        Ranges by name, for `@name` in text.

    Returns
    -------
    DataFrame
        A row per `kind` and `holding`, with its `combos`, their `weight`, and its `share` of the
        weight left after card removal. The "made" rows are the nine categories and add up to 1.
        The "pair" rows say how the hole cards pair: a set, an overpair, top pair and so on. The
        "draw" rows overlap, and are left out on the river.

        By combo: `combo, hand, weight, category, rung`, and `draws` and `lows` as text.

    Examples
    --------
    >>> frame = range_holdings("QQ+,AKs", "Qh7h2c").set_index("holding")
    >>> frame.loc[["Set", "Overpair", "Flush draw"], "combos"].tolist()
    [3, 12, 1]
    """
    if by not in (None, "combo"):
        raise InputError(f"by must be 'combo' or left out, not {quote(by)}.")
    board = None if board is None else read_cards(board)
    text = hands if isinstance(hands, str | Range) else write_cards(read_cards(hands))
    whole, gone = Range(text, game=game, board=board, library=library), read_cards(dead)
    rules = rules_of(whole)
    if board is None and by is None:
        return holdings_over_flops(whole, gone)
    shared = read_flop_or_later(board, rules)
    live = live_part(whole, shared, gone)
    spot = Spot(rules, (Player(range=whole, name=whole.name),), shared, gone)
    return frame_about(spot, _by_combo(live, shared)) if by else _totals(live, spot)


def _totals(live: Range, spot: Spot) -> pd.DataFrame:
    (masks, weights), rows = combos_in(live), frame_rows(spot.game, len(spot.board))
    combos, weight = np.zeros(len(rows), int), np.zeros(len(rows))
    for part, held in classify(masks, spot.board, spot.game):
        for n, flags in enumerate(in_row(held, *row) for row in rows):
            combos[n] += np.count_nonzero(flags)
            weight[n] += weights[part][flags].sum()
    return holdings_frame(spot, combos, weight, weight / live.total_weight)


def _check_listable(hands: Range) -> None:
    if len(hands) > _MOST_ROWS:
        raise InputError(
            f"Too many combos to list: the range has {len(hands):,}, and the limit is "
            f"{_MOST_ROWS:,}. Narrow the range."
        )


def combo_rows(hands: Range) -> list[dict[str, Any]]:
    """A row for each combo, with no board to judge it on."""
    _check_listable(hands)
    names = class_names(combos_in(hands).masks, rules_of(hands))
    return [
        {"combo": combo, "hand": name, "weight": weight, "game": hands.game}
        for (combo, weight), name in zip(hands, names, strict=True)
    ]


def _by_combo(live: Range, board: tuple[Card, ...]) -> dict[str, Any]:
    """The best made hands first."""
    _check_listable(live)
    (masks, weights), game = combos_in(live), rules_of(live)
    order = np.lexsort((masks, Holdings(masks, pairs_on(board, game)).strength))[::-1]
    held, names = Holdings(masks[order], pairs_on(board, game)), holding_names(game, len(board))

    def joined(kind: str) -> NDArray[Any]:
        bits = row_bits(held.masks, [(kind, name) for name in names[kind]], board, game)
        sets, places = np.unique(bits, return_inverse=True)
        texts = [", ".join(n for k, n in enumerate(names[kind]) if s >> k & 1) for s in sets]
        return np.array(texts, object)[places]

    return {
        "combo": list(map(write_combo, held.masks.tolist())),
        "hand": class_names(held.masks, game),
        "weight": weights[order],
        "category": np.array(CATEGORIES, object)[held.category],
        "rung": np.array(rungs(game), object)[held.rung],
        "draws": joined("draw"),
        **({"lows": joined("low")} if game.hi_lo else {}),
    }


def ranges_by_holding(live: Range, board: tuple[Card, ...]) -> Iterator[tuple[str, str, Range]]:
    """The kind, the label and the combos of each shown row that a range has."""
    _check_listable(live)
    (masks, weights), game = combos_in(live), rules_of(live)
    rows, bits = holding_rows(masks, board, game)
    for place, row in enumerate(rows):
        if (has := bits >> place & 1 == 1).any():
            yield row.kind, row.label, range_of(masks[has], weights[has], game)
