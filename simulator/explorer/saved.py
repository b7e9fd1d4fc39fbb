"""The ranges that users save, in a library file that `--ranges` reads too."""

import os
import re
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

from simulator.files.exports import FilePath, whole_file
from simulator.files.libraries import library_texts
from simulator.files.library_formats import Entry, entries_in
from simulator.files.text import read_text
from simulator.poker.errors import InputError, quote
from simulator.poker.names import NAME, Library, as_typed

_HEADER = "# Saved ranges, format 1"  # to other readers, a comment
_ANY_HEADER = re.compile(r"(?m)^# Saved ranges, format \d+")
_MOST_BYTES, _LONGEST_NAME, _WAIT_SECONDS = 25_000_000, 80, 10


def saved_path() -> Path:
    folder = user_data_path("poker-equity-simulator", appauthor=False)
    return Path(os.environ.get("SIMULATOR_SAVED_RANGES") or folder / "ranges.txt").expanduser()


def saved_ranges(path: FilePath) -> Library:
    """Empty until something is saved."""
    return library_texts(path) if entries_in(_text_of(path), str(path)) else {}


def save_range(path: FilePath, name: str, text: str, replace: bool = False) -> str:
    """Save one line of range text, and return the `@name` that reads it."""
    name, file = name.strip().removeprefix("@"), Path(path).expanduser().resolve()
    is_plain = name.isprintable() and not re.search(r"""[=#]|//|^["']|["']$""", name)
    if not is_plain or len(name) > _LONGEST_NAME or not NAME.fullmatch(f"@{as_typed(name)}"):
        raise InputError(
            f"Give a name of up to {_LONGEST_NAME} characters that starts with a letter or a "
            "digit, without =, # or quotes."
        )
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{file}.lock", _WAIT_SECONDS):
            changed = _with_entry(_text_of(file), Entry(name, str(file), text.strip()), replace)
            with whole_file(file) as draft:
                draft.write(changed.encode())
    except OSError as error:
        raise InputError(f"Cannot write {file}: {error.strerror or 'it is in use'}.") from None
    return f"@{as_typed(name)}"


def _text_of(path: FilePath) -> str:
    return read_text(path, _MOST_BYTES) if Path(path).expanduser().exists() else ""


def _with_entry(before: str, new: Entry, replace: bool) -> str:
    """The new entry goes first, where no [group] of the user's can claim it."""
    path, entries = new.origin, entries_in(before, new.origin)
    if (header := _ANY_HEADER.search(before)) and header[0] != _HEADER:
        raise InputError(f"A later version wrote {path}: upgrade the simulator to save there.")
    lines, kept = before.split("\n"), {}
    for old in entries:
        if as_typed(old.name).casefold() != as_typed(new.name).casefold():
            kept[old.name] = old.text
        elif replace:
            lines = _without(lines, old)
        else:
            raise InputError(f"{quote(old.name, 100)} is already saved: replace it, or rename.")
    rest = [line for line in lines if line != _HEADER]
    after = "\n".join([_HEADER, f"@{new.name} = {new.text}", *rest])
    if {e.name: e.text for e in entries_in(after, path)} != kept | {new.name: new.text}:
        raise InputError(f"Cannot add this range to {path} as a line of the form name = range.")
    return after


def _without(lines: list[str], old: Entry) -> list[str]:
    """The comments on its lines and between them stay."""
    start = old.origin.rpartition(", line ")[2]
    kept, left = [], old.text.count("\n") + 1
    for number, line in enumerate(lines, 1):
        hands, mark, comment = re.split(r"(^\s*;|#|(?<!\S)//|$)", line, maxsplit=1)
        if start.isdigit() and number >= int(start) and left and hands.strip():
            left -= not hands.strip().endswith("=")
            kept += [mark + comment] if mark else []
        else:
            kept.append(line)
    return kept
