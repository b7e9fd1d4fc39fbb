"""Where a range's text ends and the filters of its streets begin."""

import re
from typing import TYPE_CHECKING, NamedTuple

from simulator.poker.errors import InputError, quote
from simulator.poker.names import NAME

if TYPE_CHECKING:
    from simulator.poker.ranges import Range

STREETS = {"flop": 3, "turn": 4, "river": 5}  # and the board's cards on each
STREET_MARK = re.compile(r"(?<![^\s,;)])((?ai:flop|turn|river))[ \t]*+:")
_PREFLOP = re.compile(r"^\s*+pre-?flop[ \t]*+:", re.IGNORECASE)
_GAPS = " \t\r\n\xa0,;"


class UnreachedStreetError(InputError):
    """A filter for a street that this board has not reached, though another board may."""


class Filter(NamedTuple):
    street: str
    holdings: str

    def __str__(self) -> str:
        return f"{self.street}: {on_one_line(self.holdings)}"


class FilteredFile(str):
    """`@FILE flop: ...` from the command line: the file is read, and the filters await a board."""

    hands: "Range"

    @classmethod
    def of(cls, text: str, hands: "Range") -> "FilteredFile":
        made = cls(text)
        made.hands = hands
        return made


def needs_context(text: str) -> bool:
    """Whether a range's text has names or street filters."""
    return bool(("@" in text and NAME.search(text)) or (":" in text and STREET_MARK.search(text)))


def split_streets(text: str) -> tuple[str, list[Filter]]:
    """The hands, which are empty for any hand, and each street's filter.

    >>> hands, filters = split_streets("22+ Flop:set, fd, turn: set")
    >>> hands, [str(each) for each in filters]
    ('22+', ['flop: set, fd', 'turn: set'])
    """
    hands, *rest = STREET_MARK.split(text)
    filters: list[Filter] = []
    for word, holdings in zip(rest[::2], rest[1::2], strict=True):
        street = word.lower()
        if filters and STREETS[street] <= STREETS[filters[-1].street]:
            raise InputError(
                f"In {quote(text)}, {street}: comes after {filters[-1].street}: give each street "
                "once, in the order flop, turn, river."
            )
        if not holdings.strip(_GAPS):
            raise InputError(
                f"Nothing follows {street}: in {quote(text)}: write a filter, as in "
                f"'{street}: top pair+, fd', with quotes round the whole range."
            )
        filters.append(Filter(street, holdings.strip(_GAPS)))
    return (_PREFLOP.sub("", hands).strip(_GAPS) if filters else text), filters


def on_one_line(text: str) -> str:
    """A line's end parts two items, as a comma does."""
    lines = (" ".join(line.split()).strip(",; ") for line in text.splitlines())
    return ", ".join(filter(None, lines))
