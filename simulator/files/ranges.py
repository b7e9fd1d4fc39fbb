"""Range files."""

import os

from simulator.files.exports import FilePath
from simulator.files.text import read_text
from simulator.poker.cards import Cards
from simulator.poker.errors import InputError, quote
from simulator.poker.games import find_game
from simulator.poker.library import Library
from simulator.poker.ranges import Range
from simulator.poker.ranges.text.by_game import notation_of


def read_range_file(
    path: FilePath, game: str, board: "Cards | None", library: "Library | None"
) -> Range:
    limit = notation_of(find_game(game)).max_file_bytes
    if not isinstance(path, str | os.PathLike) or not os.fspath(path):
        raise InputError(f"A range file needs a name such as 'open.txt', not {quote(path)}.")
    text = read_text(path, limit)
    try:
        return Range(text, game=game, board=board, library=library)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
