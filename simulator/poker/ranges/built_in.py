"""The ranges that `@name` finds with no library."""

from functools import cache
from pathlib import Path

from simulator.poker.errors import InputError, option
from simulator.poker.names import Library, find_name, matching

BUILT_IN_FILE = Path(__file__).parents[2] / "data" / "ranges.txt"
CAUTION = "rough, model-written starting points, not solver output"
_GROUPS = {"6max": "Six players", "9max": "Nine players", "hu": "Heads-up"}
_WORDS = {"open": "open", "call": "call", "3bet": "3-bet", "utg1": "UTG+1", "utg2": "UTG+2"}


@cache
def built_in_texts() -> dict[str, str]:
    """The file is a library that is also plain INI, so this layer can read it."""
    from configparser import ConfigParser

    file = ConfigParser(delimiters="=")
    file.read_string(BUILT_IN_FILE.read_text(encoding="utf-8"))
    return {f"{group}/{name}": text for group in file for name, text in file[group].items()}


def full_name(name: str, library: "Library | None") -> str:
    """The entry that `@name` means: the library's if any fits, and otherwise a built-in one."""
    if library and matching(name, library):
        return find_name(name, library)
    try:
        return find_name(name, [*(library or ()), *built_in_texts()])
    except InputError as error:
        flag, python = option("ranges", "PATH"), "give library= or use Range.from_file"
        way = f"add {flag}. An @FILE stands alone" if flag.startswith("--") else python
        raise InputError(f"{error} For your own, {way}." if library is None else error) from None


def built_in_menu() -> list[dict[str, str]]:
    """Each range's `name`, `group`, and a `label` such as "BB call v BTN"."""
    items = []
    for name in built_in_texts():
        group, _, line = name.partition("/")
        words = [_WORDS.get(word, word.upper()) for word in line.split("_")]
        if len(words) > 2:
            words.insert(-1, "v")
        items.append({"name": name, "group": _GROUPS[group], "label": " ".join(words)})
    return items
