"""Solver exports that are not lists of terms: Pio's numbers and trees, Monker's files, tables."""

import re
from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from simulator.poker.errors import InputError, counted, listed
from simulator.poker.ranges.combo_sets import every_combo
from simulator.poker.ranges.text.grammar import Parsed
from simulator.poker.ranges.text.notation import Notation, Term, comma_list, with_weight
from simulator.poker.ranges.text.tokens import NUMBER, refusal
from simulator.poker.ranges.text.weights import Entry, read_weight

_Row = tuple[int, str, str]  # where it starts, the hand and the weight

_TREE_RANGE = re.compile(r"^[ \t]*+(#Range[0-9]{1,2}#)", re.IGNORECASE | re.MULTILINE)
_TREE_SETTING = re.compile(r"^[ \t]*+#[\w.]++#.*", re.MULTILINE)
_NUMBERS = re.compile(rf"[\s,;\[]*+(?:[-+]?{NUMBER}(?:[\s,;\]]++|$))++")
_FEWEST_NUMBERS = 20
# What can only be a weight, whereas 55 or 10% could be hands.
_WEIGHT = rf"(?=[01](?![0-9%])|[0-9]*+\.){NUMBER}"
_MONKER_WEIGHT = re.compile(rf"({_WEIGHT})(?:;[^;]*)?")
_FIRST_ROW = re.compile(rf"[^\s,;:@]++ *+([,;\t ]) *+{_WEIGHT}(?: *+\1 *+[-+]?{NUMBER})?[\s,;]*")
_DECIMAL_COMMAS = re.compile(r"[^;\t]++[;\t] *+[01][,;\t]")
_HAND_COLUMNS = ("combo", "hand")


def without_tree_settings(text: str) -> str:
    """The range in a PioSOLVER tree, whose lines are `#Name#value`. Lines keep their numbers."""
    labels = _TREE_RANGE.findall(text) if "#" in text else []
    if len(labels) > 1:
        raise InputError(
            f"This PioSOLVER tree holds {len(labels)} ranges, {listed(labels[:3])}: "
            "copy the line of the one you want, and give that alone."
        )
    return _TREE_SETTING.sub("", _TREE_RANGE.sub("", text)) if labels else text


def read_numbers(text: str) -> NDArray[np.float64] | None:
    """PioSOLVER's weight for every combo: 2d2c, 2h2c, 2h2d and so on, as the masks rise."""
    if not _NUMBERS.fullmatch(text):
        return None
    numbers = list(re.finditer(r"[^\s,;\[\]]+", text))
    if len(numbers) < _FEWEST_NUMBERS or all(re.fullmatch("(10|[2-9]){2}", n[0]) for n in numbers):
        return None
    if len(numbers) != len(every_combo(2)):
        raise InputError(
            f"The list has {counted(len(numbers), 'number')}; it needs {len(every_combo(2)):,}, "
            "one for each combo, written with decimal points."
        )
    weights = np.empty(len(numbers))
    for index, number in enumerate(numbers):
        try:
            weights[index] = read_weight(number[0])
        except InputError as advice:
            raise refusal(text, number.start(), number[0], advice) from None
    return weights


def read_rows(text: str, notation: Notation) -> Parsed | None:
    """A Monker file or a table of hands and weights, if the text is one."""
    lines = [
        (line.start(), line[0].strip())
        for line in re.finditer(".+", text)
        if line[0].strip(" \t,;")
    ]
    if lines and re.fullmatch("sep=.?", lines[0][1]):  # a hint for spreadsheets
        del lines[0]
    if not lines:
        return None
    if len(lines) > 1 and _MONKER_WEIGHT.fullmatch(lines[1][1]):
        return _entries(text, _monker_rows(text, lines), notation.read_monker)
    first = lines[0][1]
    separator = next((mark for mark in "\t;," if mark in first), " ")
    header = _cells(first.lower(), separator)
    if _DECIMAL_COMMAS.match(first):
        first = first.replace(",", ".")
    hands = [header.index(name) for name in _HAND_COLUMNS if name in header]
    if hands and "weight" in header:
        if len(lines) == 1:
            raise InputError("The table is empty: add rows of hands and weights below its header.")
        columns = hands[0], header.index("weight")
        rows = _table_rows(text, lines[1:], separator, columns, len(header))
    elif _FIRST_ROW.fullmatch(first) and not _NUMBERS.fullmatch(text if len(lines) < 2 else ""):
        rows = _table_rows(text, lines, separator, (0, 1), len(header))
    else:
        return None
    has_classes = notation.has_patterns and re.search(r"\([2-9TJQKA]++\)", text)
    return _entries(text, rows, notation.read_monker if has_classes else notation.read)


def _cells(line: str, separator: str) -> list[str]:
    cells = line.rstrip(f"{separator} ").split(separator.strip(" ") or None)
    return [cell.strip() for cell in cells]


def _monker_rows(text: str, lines: list[tuple[int, str]]) -> Iterable[_Row]:
    """A line with the hand, then a line with `weight;ev`."""
    for index in range(0, len(lines), 2):
        start, hand = lines[index]
        weight = index + 1 < len(lines) and _MONKER_WEIGHT.fullmatch(lines[index + 1][1])
        if not weight:
            advice = "in a Monker file, each hand is followed by a line such as 0.5;120.0."
            raise refusal(text, start, hand, advice)
        yield start, hand, weight[1]


def _table_rows(
    text: str, lines: list[tuple[int, str]], separator: str, columns: tuple[int, int], width: int
) -> Iterable[_Row]:
    for start, line in lines:
        cells = _cells(line, separator)
        if not max(columns) < len(cells) <= width or not cells[columns[0]]:
            advice = f"a row has {width} columns like the first, with a hand and a weight like 0.5."
            raise refusal(text, start, line, advice)
        # A comma that does not part the columns is a decimal comma.
        yield start, cells[columns[0]], cells[columns[1]].replace(",", ".")


def _entries(text: str, rows: Iterable[_Row], read: Callable[[str], Term]) -> Parsed:
    entries, notes, spellings = [], [], []
    for start, hand, weight in rows:
        source = f"{hand} {weight}"
        try:
            combos, note, spelling = read(hand)
            entries.append(Entry(combos, read_weight(weight), source))
        except InputError as advice:
            raise refusal(text, start, source, advice) from None
        if note:
            notes.append(note)
        if spelling and entries[-1].share:
            spellings.append(with_weight(spelling, entries[-1].share))
    # Rows of single hands are written more briefly from their combos.
    has_patterns = any(isinstance(entry.combos, int) for entry in entries)
    return Parsed(entries, notes, comma_list(spellings) if has_patterns else "")
