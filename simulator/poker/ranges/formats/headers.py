"""Which columns of a table hold the hands and the weights."""

import re
from typing import NamedTuple

from simulator.poker.errors import InputError, listed, quote

# The most exact name comes first: `combos` may also be a count.
_HANDS = ("combo", "hand", "hands", "holding", "holecards", "cards", "startinghand", "class")
_LOOSE_HANDS = ("range", "combos")
_WEIGHTS = ("weights", "wt", "freq", "frequency", "prob", "probability", "share", "")
_ACTIONS = ("raise", "call", "open", "bet", "check", "limp", "push", "shove", "value")
_PERCENT = "%|percent(?:age)?|pct"


class Columns(NamedTuple):
    hand: int
    weight: int | None  # None in a list of hands alone
    percent: bool


def names_hands(header: list[str]) -> bool:
    return any(_name(cell) in _HANDS + _LOOSE_HANDS for cell in header)


def names_weights(header: list[str]) -> bool:
    return any(cell and _name(cell) in ("weight", *_WEIGHTS) for cell in header)


def find_columns(header: list[str]) -> Columns:
    """For a header that `names_hands`. Equities and the like are never taken for weights."""
    names = {index: _name(cell) for index, cell in enumerate(header) if cell}
    hand = next(i for wanted in _HANDS + _LOOSE_HANDS for i in names if names[i] == wanted)
    del names[hand]
    if not names:
        return Columns(hand, None, percent=False)
    weights = [i for i in names if names[i] == "weight"] or [
        i for i in names if names[i] in _WEIGHTS or (len(names) == 1 and names[i] in _ACTIONS)
    ]
    if len(weights) != 1:
        choices = listed([quote(header[index]) for index in list(weights or names)[:4]], "or")
        raise InputError(
            f"It is unclear whether the table's weights are in {choices}: name one column weight, "
            "or keep the hands alone."
        )
    return Columns(hand, weights[0], bool(re.search(_PERCENT, header[weights[0]].lower())))


def _name(cell: str) -> str:
    """`Freq. (%)` is `freq`, and `Percent` is empty, like `%`."""
    name = re.sub(rf"{_PERCENT}|[\s_.()\[\]-]", "", cell.lower())
    return name if name or re.search(_PERCENT, cell.lower()) else cell
