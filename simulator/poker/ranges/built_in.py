"""The ranges that `@name` finds with no library."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from simulator.poker.errors import quote
from simulator.poker.names import NAME, SavedText, matching, suggest

BUILT_IN_FILE = Path(__file__).parents[2] / "data" / "ranges.txt"
CAUTION = "rough, model-written starting points, not solver output"
_GROUPS = {"6max": "Six players", "9max": "Nine players", "hu": "Heads-up"}
_SEATS = {"utg1": "UTG+1", "utg2": "UTG+2"}
_ACTIONS = {"open": "open", "call": "call v", "3bet": "3-bet v", "call_3bet": "call 3-bet v"}


class MenuItem(NamedTuple):
    name: str  # as it is written after @
    group: str
    label: str


@cache
def built_in_texts() -> dict[str, SavedText]:
    """The file is a library that is also plain INI, so this layer can read it."""
    from configparser import ConfigParser

    file = ConfigParser(delimiters="=")
    file.read_string(BUILT_IN_FILE.read_text(encoding="utf-8"))
    texts = {f"{group}/{name}": text for group in file for name, text in file[group].items()}
    return {name: SavedText.at("built in", text) for name, text in texts.items()}


def starts_with_built_in(text: str) -> bool:
    return bool((name := NAME.match(text)) and matching(name[0][1:], built_in_texts()))


def no_built_in(name: str) -> str:
    return f"No built-in range is {quote('@' + name, 80)}: {suggest(name, [*built_in_texts()])}"


def built_in_menu() -> list[MenuItem]:
    """Each range in the file's order, with a label such as `BB call v BTN`."""
    items = []
    for name in built_in_texts():
        group, seat, *action = name.replace("/", "_").split("_")
        against = action.pop().upper() if len(action) > 1 else ""
        label = f"{_SEATS.get(seat, seat.upper())} {_ACTIONS['_'.join(action)]} {against}"
        items.append(MenuItem(name, _GROUPS[group], label.strip()))
    return items
