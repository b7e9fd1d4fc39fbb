"""What a report is made of. Every figure in it is already written out, and no text is markup."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias


class Title(NamedTuple):
    text: str


class Fact(NamedTuple):
    """A finding, or a part of the question, in a sentence."""

    text: str


class Verdict(NamedTuple):
    """The answer that the user came for."""

    text: str


class Note(NamedTuple):
    """How the figures were made, or how to read them."""

    text: str
    hint: str = ""  # a `Hint` that follows on the same line


class Hint(NamedTuple):
    """What to type next. It names flags, so only the command line shows it."""

    text: str


class Copyable(NamedTuple):
    """Text to paste elsewhere, such as a range, which must reach the user in one piece."""

    label: str
    text: str


class Row(NamedTuple):
    cells: Sequence[str]
    group: str = ""  # the heading that it stands under, with its neighbours
    levels: Sequence[float | None] = ()  # of the cells after the first, as in a signed `Grid`


class Table(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Row]
    align: str  # `<` or `>` for each column
    is_tight: bool = False  # it has many narrow columns


class GridCell(NamedTuple):
    hand: str
    figure: str = ""  # at most five characters
    level: float | None = None  # its place on the grid's scale; None if it is left out
    mark: str = ""  # one character, which a note explains


class Grid(NamedTuple):
    """The square of starting hands, row by row."""

    cells: Sequence[GridCell]
    is_signed: bool = False  # levels run from -1 to 1, and otherwise from 0 to 1


Part: TypeAlias = Title | Fact | Verdict | Note | Hint | Copyable | Table | Grid
#: Parts that belong together.
Section: TypeAlias = list[Part]
Report: TypeAlias = list[Section]


def table(lines: Sequence[Sequence[str]], align: str) -> Table:
    """A table without groups, from a header and then its rows."""
    return Table(lines[0], list(map(Row, lines[1:])), align)
