"""The rows that screens and plots show for a board: each made hand once, then the draws."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from simulator.poker.cards import Card
from simulator.poker.games import Game
from simulator.poker.holdings.classifier import Flags, Holdings, classify
from simulator.poker.holdings.names import NO_PAIR, UNPAIRED_ROWS, rungs_and_draws, shown_name
from simulator.poker.holdings.words import read_word
from simulator.poker.masks import Masks


class HoldingRow(NamedTuple):
    kind: str  # "rung" for a made hand, of which a combo has just one; or "draw" or "low"
    label: str
    word: str  # the filter that keeps exactly the row's combos


def shown_rows(game: Game, board_cards: int) -> list[HoldingRow]:
    rows = []
    for kind, name in rungs_and_draws(game, board_cards):
        words = UNPAIRED_ROWS if name == NO_PAIR else {shown_name(name): shown_name(name).lower()}
        rows += [HoldingRow(kind, label, word) for label, word in words.items()]
    return rows


def holding_rows(
    masks: Masks, board: tuple[Card, ...], game: Game
) -> tuple[list[HoldingRow], NDArray[np.int64]]:
    """The rows in order, and for each combo a number whose bit n says whether it is in row n.

    No combo may use a card of the board.
    """
    rows = shown_rows(game, len(board))
    return rows, row_bits(masks, [(row.kind, row.label) for row in rows], board, game)


def row_bits(
    masks: Masks, rows: list[tuple[str, str]], board: tuple[Card, ...], game: Game
) -> NDArray[np.int64]:
    bits = np.zeros(len(masks), np.int64)
    for part, held in classify(masks, board, game):
        bits[part] = sum(in_row(held, *row) * (1 << n) for n, row in enumerate(rows))
    return bits


def in_row(held: Holdings, kind: str, name: str) -> Flags:
    """Whether each combo is in a row that is shown, or in a row of a frame."""
    if kind == "made":
        return held.makes(name)
    if name in UNPAIRED_ROWS and (is_ace_high := read_word("ace high", held.pairs.game)):
        return is_ace_high(held) if name == "Ace high" else held.has(NO_PAIR) & ~is_ace_high(held)
    return held.has("Both cards paired" if name == "Two pair" else name)


def shown_hands(game: Game) -> list[tuple[str, str]]:
    """The kind and label of the made hands. The other rows are the same as in frames."""
    return [row[:2] for row in shown_rows(game, 3) if row.kind == "rung"]
