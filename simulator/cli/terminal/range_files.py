"""What `@` means on the command line: a range file, a name from `--ranges`, or a built-in one."""

import os
import re

from simulator.poker.errors import InputError, quote
from simulator.poker.games import find_game
from simulator.poker.names import NAME, Library, matching
from simulator.poker.players import Hand
from simulator.poker.refusals import no_ranges
from simulator.poker.streets import FilteredFile, split_streets


def read_library(path: str | None) -> "Library | None":
    """An entry is read as a range only when it is used, for that spot's game and board."""
    if path is None:
        return None
    from simulator.files.libraries import library_texts

    return library_texts(path)


def read_hand(
    text: str, game: str, library: "Library | None" = None, board: str | None = None
) -> Hand:
    """A hand as it was typed, but with `@FILE` read. Give it on with the library and the board."""
    if not text.startswith("@"):
        return text
    if not (rules := find_game(game)).board_cards:
        raise InputError(no_ranges(rules))
    path = _path_in(text)
    if library is not None:
        if not _is_file(path):
            return text
        if NAME.fullmatch(f"@{path}") and matching(path, library):
            raise InputError(
                f"{quote('@' + path)} is both a file and a name in the library: write "
                f"{quote('@./' + path, 100)} for the file, or "
                f"{quote(f'(@{path})', 100)} for the name."
            )
    from simulator.poker.ranges import Range
    from simulator.poker.ranges.built_in import full_name

    try:
        hands = Range.from_file(path, game=game, board=board, library=library)
    except InputError as error:
        if _is_file(path) or not (name := NAME.match(text)) or re.search(r"\.[A-Za-z]", path):
            raise
        try:
            full_name(name[0][1:], None)
        except InputError as unknown:
            raise InputError(f"{error} {unknown}") from None
        return text
    return hands if path == text[1:] else FilteredFile.of(text, hands)


def files_read(texts: list[str], ranges: str | None) -> list[str]:
    """The files behind these hands and `--ranges`, which no output may replace."""
    files = [_path_in(text) for text in texts if text.startswith("@")]
    if ranges is None:
        return files
    from simulator.files.libraries import library_files

    return files + library_files(ranges)


def _path_in(text: str) -> str:
    return text[1:] if _is_file(text[1:]) else split_streets(text)[0][1:]


def _is_file(path: str) -> bool:
    """Pipes count. Unlike `Path`'s methods, these never raise."""
    whole = os.path.expanduser(path)  # noqa: PTH111
    return path == "-" or (os.path.exists(whole) and not os.path.isdir(whole))  # noqa: PTH110, PTH112
