"""What one cell of a batch says, whatever a spreadsheet or pandas has done to it."""

import re
from collections.abc import Sequence
from typing import Any

from simulator.analysis.batch.naming import columns_option
from simulator.engine.settings import MAX_TRIALS
from simulator.poker.cards import Card, read_cards, write_cards
from simulator.poker.errors import InputError, quote
from simulator.poker.games import Game
from simulator.poker.names import NAME
from simulator.poker.numbers import whole_number
from simulator.poker.spot import MAX_VILLAINS, villains_from_text
from simulator.poker.streets import STREET_MARK

_KEPT_AS_TEXT = re.compile(r"""'?="(.*)"|'([^']*)""", re.DOTALL)
_WHOLE = re.compile(r"(\d+)[.,]00?")  # as a spreadsheet or a column of floats holds it
_SCIENTIFIC = re.compile(r"(\d)(?:[.,]0+)?e\+?00?|([1-9])[.,](\d)0*e\+?0?1", re.IGNORECASE)
_NOT_DEALT = ("na", "n/a", "nan", "none", "null")  # as R, NumPy and databases write it
_DECIMAL_COMMA = re.compile(r"\d+,(\d\d?|\d+e\+?\d+)", re.IGNORECASE)
_TRUE = ("true", "1", "wahr", "vrai", "verdadero", "vero", "waar")


def read_cell(cell: Any) -> Any:
    """None for an empty cell, and text for a number. Ranges and lists of cards stay as they are.

    >>> read_cell(22.0), read_cell("'22"), read_cell('="22"'), read_cell(" ")
    ('22', '22', '22', None)
    """
    if type(cell) not in (str, int, float):
        return cell
    text = str(cell).strip()
    if text.isalnum() and text[-1].isalpha():  # as most cards are
        return text
    if marked := _KEPT_AS_TEXT.fullmatch(text):
        text = (marked[1] or marked[2] or "").strip()
    if small := _SCIENTIFIC.fullmatch(text):  # below 100, so no digit was rounded away
        return "".join(small.groups(""))
    return (whole[1] if (whole := _WHOLE.fullmatch(text)) else text) or None


def is_true(cell: Any) -> bool:
    return str(read_cell(cell)).lower() in _TRUE


def read_trials(cell: Any) -> int:
    if isinstance(cell, str) and _DECIMAL_COMMA.fullmatch(cell):
        cell = cell.replace(",", ".")
    return whole_number(cell, "trials", 1, MAX_TRIALS)


def join_cards(cells: Sequence[Any], labels: Sequence[Any], role: str) -> str | None:
    """The cards of several columns. A street may repeat the board so far, but may not skip one.

    >>> join_cards(["Ks 9h 4h", "Ks 9h 4h 2c", "7d"], ["flop", "turn", "river"], "board")
    'Ks9h4h2c7d'
    """
    cards: tuple[Card, ...] = ()
    empty = []
    for cell, label in zip(cells, labels, strict=True):
        is_missing = role == "board" and isinstance(cell, str) and cell.lower() in _NOT_DEALT
        try:
            more = () if is_missing else read_cards(cell)
        except InputError as error:
            raise InputError(f"In the column {quote(label)}: {error}") from None
        if not more:
            empty.append(label)
        elif role == "board" and empty:
            raise InputError(f"The board has cards in {quote(label)} but not in {quote(empty[0])}.")
        repeats = role == "board" and len(more) > len(cards) >= 3 and more[: len(cards)] == cards
        cards = more if repeats else cards + more
    return write_cards(cards) or None


def join_players(cells: Sequence[Any], labels: Sequence[Any]) -> list[Any] | None:
    """A villain for each column."""
    if any(isinstance(cell, str) and _card_count(cell) == 1 for cell in cells):
        raise InputError(
            "Single cards could be a villain each or one villain's hand: write "
            f"{columns_option({'villain': labels})} for one hand, or map villain1, villain2..."
        )
    return [cell for cell in cells if cell is not None] or None


def read_villains(cell: Any, game: Game) -> Any:
    """A count, or players separated by `|`."""
    if not isinstance(cell, str):
        return cell
    if cell.isalnum() and cell[-1].isalpha():  # one player, and no count
        return [cell]
    players = [part.strip() for part in cell.split("|")]
    if not all(players):
        raise InputError(f"villains {quote(cell)} has an empty player beside a |.")
    if len(players) == 1:
        _check_one_player(cell, game)
    return read_players(players)


def read_players(players: list[Any]) -> Any:
    """A hand for each, unless they are one count."""
    if all(isinstance(hand, str) for hand in players):
        count = villains_from_text(players)
        if isinstance(count, int):
            return count
    return players


def _check_one_player(text: str, game: Game) -> None:
    """`QdQc JhJd` is two players on the command line, and would be one range here."""
    words = text.replace(";", " ").split()
    if "," in text or not 1 < len(words) <= MAX_VILLAINS:
        return
    are_whole = all(_card_count(w) == game.hole_cards or NAME.fullmatch(w) for w in words)
    if are_whole or ("random" in map(str.lower, words) and not STREET_MARK.search(text)):
        raise InputError(
            f"villains {quote(text)} could be several players or one range: put | between "
            "players, or commas inside a range."
        )


def _card_count(text: str) -> int:
    try:
        return len(read_cards(text))
    except InputError:
        return 0
