"""Tables of hands and weights, with or without a header, and Monker's pairs of lines."""

import re

from simulator.poker.errors import InputError, quote
from simulator.poker.ranges.formats.headers import Columns, find_columns, names_hands, names_weights
from simulator.poker.ranges.formats.lines import (
    MOST_TITLES,
    Line,
    cells_of,
    lines_of,
    separator_of,
    title_notes,
)
from simulator.poker.ranges.formats.rows import Row, in_percent, is_ranks, read_rows, reader_of
from simulator.poker.ranges.text.grammar import Parsed
from simulator.poker.ranges.text.notation import Notation
from simulator.poker.ranges.text.tokens import NUMBER, refusal

# What can only be a weight, whereas 55 or 10% could be hands.
_FRACTION = rf"(?i:nan|(?=[01](?![0-9%])|[0-9]*+\.){NUMBER})"
_FIGURE = rf"(?i:nan|[-+]?{NUMBER}%?)"
_HAND = r"(?:[^\s:@=]++|(?:\w\w0? ++)++\w\w0?)"  # in one piece, or card by card
_LONGEST_HEADER = 5000


def read_table(text: str, notation: Notation) -> Parsed | None:
    """A table or a Monker file, if the text is one."""
    if "\n" not in text and not re.search(r"(?i)[\s,;|][\"0-9.n]|weight", text):
        return None
    lines = [line for line in lines_of(text) if line.content]
    header = _find_header(lines)
    for top in range(min(len(lines), MOST_TITLES + 1)) if header is None else [header]:
        if header is not None:
            read = _read_headed
        elif top + 1 < len(lines) and _monker_weight(lines[top + 1]):
            read = _read_monker
        elif _row(lines[top], separator_of(lines[top].text)):
            read = _read_headless
        else:
            continue
        titles = title_notes(lines[:top], notation, headed=header is not None)
        if titles is None:
            if header is None and read is _read_headless:
                # This refuses the first line, unless the text is a list of hands.
                return _read_headless(text, lines, notation)
            break
        if top and read is _read_headless:
            _refuse_unknown_header(text, lines[top - 1], separator_of(lines[top].text))
        if table := read(text, lines[top:], notation):
            return table._replace(notes=[*titles, *table.notes])
        break
    return None


def _find_header(lines: list[Line]) -> int | None:
    """The first line that names both columns, or else the last that names the hands."""
    found = None
    for index, line in enumerate(lines[: MOST_TITLES + 1]):
        if len(line.text) > _LONGEST_HEADER:
            break
        separator = separator_of(line.text)
        header = cells_of(line.text, separator)
        if names_hands(header) and names_weights(header):
            return index
        below = lines[index + 1].text if index + 1 < len(lines) else ""
        # A title such as `Opening range` is not cut up like the rows below it.
        is_alike = separator_of(below) == separator and len(cells_of(below, separator)) == len(
            header
        )
        if names_hands(header) and is_alike and (separator != " " or names_hands(header[:1])):
            found = index
    return found


def _refuse_unknown_header(text: str, line: Line, separator: str) -> None:
    """Taken for a title, it could pass off a column of equities as weights."""
    names = [cell for cell in cells_of(line.text, separator) if cell]
    if separator != " " and len(names) > 1 and names[1].isalpha() and not names_weights(names[1:2]):
        advice = "name the columns hand and weight, or take the line out if it is a title."
        raise refusal(text, line.start, line.content, advice)


def _monker_weight(line: Line) -> str | None:
    weight = line.content.partition(";")[0].strip(' "')
    if ";" in line.content:
        weight = weight.replace(",", ".")
    return weight if line.content.count(";") < 2 and re.fullmatch(_FRACTION, weight) else None


def _read_monker(text: str, lines: list[Line], notation: Notation) -> Parsed | None:
    """A line with the hand, then a line with `weight;ev`."""
    rows = []
    for index in range(0, len(lines), 2):
        hand = lines[index]
        weight = index + 1 < len(lines) and _monker_weight(lines[index + 1])
        if not weight:
            advice = "in a Monker file, each hand is followed by a line such as 0.5;120.0."
            raise refusal(text, hand.start, hand.content, advice)
        rows.append((hand.start, hand.content, weight))
    return read_rows(text, rows, notation, notation.read_monker)


def _read_headed(text: str, lines: list[Line], notation: Notation) -> Parsed | None:
    if len(lines) == 1:
        raise InputError("The table is empty: add rows of hands and weights below its header.")
    separator = separator_of(lines[0].text)
    header = _trimmed(cells_of(lines[0].text, separator))
    columns = find_columns(header)
    rows = [_headed_row(text, line, separator, columns, len(header)) for line in lines[1:]]
    percent = in_percent(rows, declared=columns.percent)
    table = read_rows(text, rows, notation, reader_of(text, notation), percent=percent)
    if table and "decision" in header:
        table.notes.append("Read every row of the table, whatever its decision.")
    return table


def _headed_row(text: str, line: Line, separator: str, columns: Columns, width: int) -> Row:
    cells = cells_of(line.text, separator)
    is_short = len(cells) <= max(columns.hand, columns.weight or 0)
    if is_short or any(cells[width:]) or not cells[columns.hand]:
        raise _bad_row(text, line, width)
    return line.start, cells[columns.hand], "1" if columns.weight is None else cells[columns.weight]


def _bad_row(text: str, line: Line, width: int) -> InputError:
    advice = f"a row has {width} columns like the first, with a hand and a weight like 0.5."
    return refusal(text, line.start, line.text.strip(), advice)


def _trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _row(line: Line, separator: str) -> list[str]:
    """The cells of a line that is a hand and then numbers; none for any other line."""
    cells = cells_of(line.text.lstrip(f" {separator}"), separator)
    if len(_trimmed(cells)) < 2 or not re.fullmatch(_HAND, cells[0]) or "." in cells[0]:
        return []
    return cells if all(re.fullmatch(_FIGURE, cell) for cell in cells[1:]) else []


def _read_headless(text: str, lines: list[Line], notation: Notation) -> Parsed | None:
    """Rows of `hand,weight` or `hand,weight,ev`, unless they are a list of hands after all."""
    first_row = next(line for line in lines if _row(line, separator_of(line.text)))
    separator = separator_of(first_row.text)
    table = [_row(line, separator) for line in lines]
    if not _holds_weights(text, lines, table, separator):
        return None
    width = len(table[0]) or 2
    for line, cells in zip(lines, table, strict=True):
        if not cells and cells_of(line.text, separator)[:2] == [line.content, ""]:
            cells += [line.content, ""]
        if not 2 <= len(cells) <= width:
            raise _bad_row(text, line, width)
    if width > 3 or (table[0][-1].endswith("%") and width == 3):
        advice = "it is unclear which number is the weight; add a header with hand and weight."
        raise refusal(text, lines[0].start, lines[0].content, advice)
    if separator == ",":
        _refuse_split_decimals(text, lines, table)
    rows = [(line.start, cells[0], cells[1]) for line, cells in zip(lines, table, strict=True)]
    percent = width == 2 and in_percent(rows)
    return read_rows(text, rows, notation, reader_of(text, notation), percent=percent)


def _holds_weights(text: str, lines: list[Line], table: list[list[str]], separator: str) -> bool:
    """Commas, spaces and line ends also part hands, and 75 and 10% are hands too."""
    rows = [cells for cells in table if cells]
    if not rows or (len(lines) == 1 and re.fullmatch(NUMBER, rows[0][0])):
        return False
    # In `AA;22,33` the comma was no decimal comma.
    are_ranks = all(
        all(map(is_ranks, cell.split("."))) or re.fullmatch("[2-9]{4,6}|10(?:10|[2-9])", cell)
        for cells in rows
        for cell in cells[1:]
    ) and not any("." in line.text for line in lines)
    if not are_ranks:
        is_fraction = table[0] and len(table[0]) <= 3 and re.fullmatch(_FRACTION, table[0][1])
        return bool(is_fraction) or len(rows) > 1 or (separator in "\t|" and len(lines) == 1)
    if len(rows) < len(lines) or (len(rows) == 1 and separator != "\t"):
        return False
    digits = [cells[0].isdigit() for cells in rows]
    are_pairs = all(re.fullmatch(r"(.)\1", cell) for cells in rows for cell in cells)
    if all(digits) or (are_pairs and any(digits)) or any(len(cells[1]) != 2 for cells in rows):
        return False
    if any(len(cells) > 2 for cells in rows):
        return False
    hand, number = rows[0]
    advice = (
        f"{number} may be a weight or a hand; write {quote(f'{hand},{number}%')} in each row for "
        f"weights, or {quote(f'{hand}, {number}')} and the rest on one line for hands."
    )
    raise refusal(text, lines[0].start, lines[0].content, advice)


def _refuse_split_decimals(text: str, lines: list[Line], table: list[list[str]]) -> None:
    """`AA,1,0` and `KK,0,5` are either weights and EVs, or weights with decimal commas."""
    numbers = [".".join(cells[1:]) for cells in table]
    if not all(re.fullmatch(r"0(?:\.[0-9]++)?|1(?:\.0++)?", number) for number in numbers):
        return
    for line, cells, number in zip(lines, table, numbers, strict=True):
        if len(cells) == 3 and 0 < float(number) < 1:
            weight, with_ev = (quote(f"{cells[0]},{end}") for end in (number, f"0.0,{cells[2]}"))
            advice = f"that looks like a decimal comma; write {weight}, or {with_ev} for an EV."
            raise refusal(text, line.start, line.content, advice)
