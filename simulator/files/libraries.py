"""Range files, and libraries of named ranges: a folder of them, or one file that holds many."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from simulator.files.exports import FilePath
from simulator.files.library_formats import Entry, entries_in
from simulator.files.text import read_text
from simulator.poker.board import read_board
from simulator.poker.cards import Cards
from simulator.poker.errors import InputError, counted, listed, quote
from simulator.poker.games import find_game
from simulator.poker.names import NAME, Library, SavedText, as_typed, find_name
from simulator.poker.ranges import Range
from simulator.poker.ranges.range import as_range
from simulator.poker.ranges.sources import TextReader
from simulator.poker.ranges.text.by_game import notation_of

_SUFFIXES = (".txt", ".rng", ".range", ".csv", ".tsv", ".json", "")
_NOT_RANGES = ("readme", "license", "licence", "__macosx", "thumbs", "desktop")
_MOST_RANGES, _FILE_BYTES, _FOLDER_BYTES = 20_000, 25_000_000, 250_000_000

_log = logging.getLogger(__name__)


class RangeLibrary(Mapping[str, Range]):
    """Ranges by name. As after `@`, the end of a path will do if only one range has it."""

    def __init__(self, ranges: dict[str, Range]) -> None:
        self._ranges = ranges

    def __getitem__(self, name: str) -> Range:
        if name in self._ranges or not isinstance(name, str):
            return self._ranges[name]
        try:
            return self._ranges[find_name(name.removeprefix("@"), self._ranges)]
        except InputError as error:
            raise KeyError(str(error)) from None

    def __iter__(self) -> Iterator[str]:
        return iter(self._ranges)

    def __len__(self) -> int:
        return len(self._ranges)

    def __repr__(self) -> str:
        return f"<{counted(len(self), 'range')}: {', '.join(self)}>"


def read_ranges(
    path: FilePath, *, game: str = "holdem", board: Cards | None = None
) -> Mapping[str, Range]:
    """Read a library of named ranges, to give as `library=`.

    Parameters
    ----------
    path
        A folder of range files; or a file of `name = range` lines, of JSON, or from Equilab.
    game
        The game whose hands the ranges name.
    board
        For entries that have street filters.

    Returns
    -------
    Mapping
        A `Range` for each name. Folders and groups are part of a name, as in `opens/btn`.
    """
    rules = find_game(game)
    notation_of(rules)  # which refuses a game without ranges
    texts = library_texts(path)
    reader = TextReader(rules, read_board(board, rules), texts)
    ranges = {name: as_range(reader.entry(name)) for name in texts}
    for note in dict.fromkeys(note for hands in ranges.values() for note in hands.notes):
        _log.info("%s", note)
    return RangeLibrary(ranges)


def library_texts(path: FilePath) -> dict[str, SavedText]:
    """Each name's text, which is not yet read as a range."""
    if not isinstance(path, str | os.PathLike) or not os.fspath(path):
        raise InputError(f"A library needs a path such as 'ranges.txt', not {quote(path)}.")
    folder = _as_folder(path)
    entries = _in_folder(folder) if folder else entries_in(read_text(path, _FILE_BYTES), str(path))
    texts: dict[str, SavedText] = {}
    for name, origin, text in entries:
        if not NAME.fullmatch(f"@{as_typed(name)}"):
            raise InputError(f"{origin}: start the name {quote(name)} with a letter or a digit.")
        if name in texts:
            raise InputError(
                f"{quote(name)} is in both {texts[name].origin} and {origin}: rename one."
            )
        if len(texts) == _MOST_RANGES:
            raise InputError(f"{path} has over {_MOST_RANGES:,} ranges: give a part of it.")
        texts[name] = SavedText.at(origin, text)
    if not texts:
        kinds = listed(filter(None, _SUFFIXES), "or")
        advice = f"put {kinds} files in it" if folder else "write lines such as open = 22+,AK"
        raise InputError(f"{path} holds no ranges: {advice}.")
    return texts


def library_files(path: FilePath) -> list[str]:
    """The files that a library is read from."""
    folder = _as_folder(path)
    return [str(file) for file in _range_files(folder)] if folder else [str(path)]


def _as_folder(path: FilePath) -> Path | None:
    whole = os.path.expanduser(path)  # noqa: PTH111  (unlike Path's, these never raise)
    return Path(whole) if os.path.isdir(whole) else None  # noqa: PTH112


def _in_folder(folder: Path) -> Iterator[Entry]:
    size = 0
    for file in _range_files(folder):
        text = read_text(file, _FILE_BYTES)
        if (size := size + len(text)) > _FOLDER_BYTES:
            raise InputError(f"{folder} holds over {_FOLDER_BYTES / 1e6:g} MB: give a part of it.")
        name = file.relative_to(folder).as_posix()
        yield Entry(name[: len(name) - len(_suffix(file))], str(file), text)


def _range_files(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise InputError(f"Cannot read {error.filename}: {error.strerror}.")

    def is_wanted(name: str) -> bool:
        return not name.startswith((".", "~$")) and Path(name).stem.lower() not in _NOT_RANGES

    for place, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(filter(is_wanted, folders))
        files = (Path(place, name) for name in sorted(filter(is_wanted, names)))
        yield from (file for file in files if _suffix(file) in _SUFFIXES and file.is_file())


def _suffix(file: Path) -> str:
    """The .5x of `btn_2.5x` is part of the name."""
    return "" if file.suffix[1:2].isdigit() and file.stem[-1].isdigit() else file.suffix.lower()


def read_range_file(
    path: FilePath, game: str, board: Cards | None, library: Library | None
) -> Range:
    limit = notation_of(find_game(game)).max_file_bytes
    if not isinstance(path, str | os.PathLike) or not os.fspath(path):
        raise InputError(f"A range file needs a name such as 'open.txt', not {quote(path)}.")
    text = read_text(path, limit)
    try:
        return Range(text, game=game, board=board, library=library)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
