"""The one writer of tables, as CSV or JSON. It hands on its text as the rows come."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from simulator.files.exports import FilePath, whole_file

if TYPE_CHECKING:
    import pandas as pd

Rows: TypeAlias = "list[dict[str, Any]] | pd.DataFrame"

_ROWS_AT_ONCE = 10_000
_FORMULA = re.compile(r"\s*[-=+@\uff0b\uff0d\uff1d\uff20]|[\t\r]")
_SIGNED_NUMBER = re.compile(  # possessive, or a run of spaces could be shared out in many ways
    r"\s*[-+]([$€£]?[.,]?\d[\d.,' \xa0]*+(e[-+]?\d+)?\s*+[%€]?)?\s*", re.IGNORECASE
)
_NEEDS_QUOTES = re.compile(r'[,;"\t\r\n]')


class TableWriter(ABC):
    """Call `write` for each part of a table, or `start` and then `write_row` for each row."""

    def __init__(self, send: Callable[[str], object]) -> None:
        self._send, self._has_started = send, False

    def write(self, rows: Rows) -> None:
        """The next rows, in the same columns each time."""
        labels: list[Any]
        if isinstance(rows, list):
            labels = list(dict.fromkeys(label for row in rows for label in row))
        else:
            labels = list(rows.columns)
        if not self._has_started:
            self.start(labels)
            self._has_started = True
        if isinstance(rows, list):
            for row in rows:
                self.write_row([None if c != c else c for c in map(row.get, labels)])  # no NaN
        else:
            for first in range(0, len(rows), _ROWS_AT_ONCE):
                self._write_frame(rows.iloc[first : first + _ROWS_AT_ONCE])

    @abstractmethod
    def start(self, labels: Sequence[Hashable]) -> None: ...

    @abstractmethod
    def write_row(self, cells: Sequence[object]) -> None: ...

    @abstractmethod
    def _write_frame(self, frame: "pd.DataFrame") -> None: ...


class CsvWriter(TableWriter):
    def start(self, labels: Sequence[Hashable]) -> None:
        self.write_row(labels)

    def write_row(self, cells: Sequence[object]) -> None:
        self._send(csv_line(cells))

    def _write_frame(self, frame: "pd.DataFrame") -> None:
        columns = [_texts(column, _csv_cell) for _, column in frame.items()]
        self._send("\n".join(map(",".join, zip(*columns, strict=True))) + "\n")


class JsonWriter(TableWriter):
    """A list with an object for each row. Until `finish` it is open, so no program reads a part."""

    _before_row = "["

    def start(self, labels: Sequence[Hashable]) -> None:
        self._keys = list(map(str, distinct_labels(labels)))

    def write_row(self, cells: Sequence[object]) -> None:
        self._add(json.dumps(dict(zip(self._keys, cells, strict=True))))

    def _write_frame(self, frame: "pd.DataFrame") -> None:
        columns = [
            _texts(column, json.dumps, f"{json.dumps(key)}: ")
            for key, (_, column) in zip(self._keys, frame.items(), strict=True)
        ]
        self._add("{" + "},\n {".join(map(", ".join, zip(*columns, strict=True))) + "}")

    def _add(self, objects: str) -> None:
        self._send(self._before_row + objects)
        self._before_row = ",\n "

    def finish(self) -> None:
        self._send("[]\n" if self._before_row == "[" else "]\n")


def write_csv(rows: Rows, path: FilePath) -> None:
    with whole_file(path) as file:
        CsvWriter(lambda text: file.write(text.encode())).write(rows)


def csv_line(cells: Iterable[object]) -> str:
    r"""A row in which a spreadsheet will run no text as a formula.

    >>> csv_line(["=1+1", "-12.5", "a;b", None, 0.5])
    '\'=1+1,-12.5,"a;b",,0.5\n'
    """
    return ",".join([repr(c) if type(c) is float else _csv_cell(c) for c in cells]) + "\n"


def _csv_cell(cell: object) -> str:
    if not isinstance(cell, str):
        return "" if cell is None else str(cell)
    if cell.isalnum():
        return cell
    if _FORMULA.match(cell) and not _SIGNED_NUMBER.fullmatch(cell):
        cell = f"'{cell}"
    return '"' + cell.replace('"', '""') + '"' if _NEEDS_QUOTES.search(cell) else cell


def _texts(column: "pd.Series", spell: Callable[[object], str], prefix: str = "") -> list[str]:
    """Each distinct value is spelled once, which is several times as quick as pandas' writers."""
    import numpy as np

    codes, values = column.factorize()
    distinct = np.asarray(list(map(str, values)) if values.dtype.kind == "M" else values).tolist()
    texts = [prefix + spell(value) for value in [*distinct, None]]  # a missing value's code is -1
    return list(np.array(texts, object)[codes])


def distinct_labels(labels: Sequence[Hashable]) -> list[Hashable]:
    """
    >>> distinct_labels(["note", "", "note", "note", "note.2"])
    ['note', '', 'note.1', 'note.3', 'note.2']
    """
    names: list[Hashable] = []
    taken, numbers = set(labels), dict[Hashable, int]()
    for label in labels:
        name = label
        if label in numbers:
            while name in taken:
                numbers[label] += 1
                name = f"{label}.{numbers[label]}"
            taken.add(name)
        numbers.setdefault(label, 0)
        names.append(name)
    return names
