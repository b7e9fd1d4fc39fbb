"""The lines and cells of a table or a grid, and the titles above them."""

import csv
import re
from typing import NamedTuple

from simulator.poker.errors import InputError, quote
from simulator.poker.ranges.text.grammar import parse
from simulator.poker.ranges.text.notation import Notation

MOST_TITLES = 6  # lines
_LONGEST_TITLE = 300
_FILLER = ' \t,;|"'
# A slip of the finger puts one stray letter in a hand; a word has more, or names a seat.
_STRAY_LETTER = r"[^\W\d_tjqkacdhsoxyz]"
_WORD = rf"(?i){_STRAY_LETTER}[^\W\d_]*?{_STRAY_LETTER}|\b(?:co|hj|lj|sb|vs|hero|chart)\b|^#"


class Line(NamedTuple):
    start: int
    text: str

    @property
    def content(self) -> str:
        return self.text.strip(_FILLER)


def lines_of(text: str) -> list[Line]:
    """Without empty lines, a spreadsheet's `sep=` hint, or the rule below a header."""
    return [
        Line(line.start(), line[0])
        for line in re.finditer(".+", text)
        if not re.fullmatch(r" *+|sep=.?|[ |:+]*+[-=]{3}[-= |:+]*+", line[0])
    ]


def separator_of(line: str) -> str:
    if re.fullmatch(r" *+[^\s,;|]++ ++[0-9]++,[0-9]++ ?%? *+", line):  # AA 0,5
        return " "
    outside_quotes = re.sub('"[^"]*+"', "", line).strip(" ") or line
    if "\t" not in outside_quotes.strip() and re.search("[;|,]", outside_quotes.strip(_FILLER)):
        outside_quotes = outside_quotes.strip()  # the tabs only indent it
    return next((mark for mark in "\t;|," if mark in outside_quotes), " ")


def cells_of(line: str, separator: str) -> list[str]:
    """A comma that does not part the cells is a decimal comma, and becomes a point.

    >>> cells_of('AA,"0,5"', ","), cells_of("AA  50 %", " ")
    (['AA', '0.5'], ['AA', '50%'])
    """
    line = line.replace(" %", "%")
    if separator == " ":
        cells = line.replace('"', " ").split()
    elif '"' in line and len(line) < csv.field_size_limit():
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        if len(cells) == 1:  # the whole row was pasted into one cell
            cells = cells[0].split(separator)
    else:
        cells = line.split(separator)
    return [cell.strip().replace(",", ".") for cell in cells]


def title_notes(lines: list[Line], notation: Notation, *, headed: bool) -> list[str] | None:
    """A note for each title, or None if any of the lines may be part of the range.

    Only a header shows that a line that starts with a hand is no mistyped first row.
    """
    notes = []
    for line in lines:
        title = line.content
        if len(title) > _LONGEST_TITLE or not (re.search(_WORD, title) or not title.isascii()):
            return None
        first, *others = re.split(r'[\s,;|"]++', title)
        is_short_row = len(first) <= 3 and re.fullmatch("[0-9.%]+", "".join(others))
        is_row = re.fullmatch(r'[^\t,;|]++[\t,;|][ "]*+[0-9.,]++%?', title)
        if _is_range(title, notation):
            return None
        starts_with_hand = "%" not in first and _is_range(first, notation)
        if not headed and (is_row or is_short_row or starts_with_hand):
            return None
        notes.append(f"Read {quote(title)} as a title.")
    return notes


def _is_range(text: str, notation: Notation) -> bool:
    try:
        parse(text, notation)
    except InputError:
        return False
    return True
