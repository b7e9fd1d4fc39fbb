"""A CSV file of spots, however it was saved. It is read a row at a time, as often as needed."""

import codecs
import csv
import hashlib
import io
import logging
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path
from typing import IO, Any, NamedTuple, Protocol

from simulator.files.exports import FilePath
from simulator.files.text import check_not_workbook, encoding_of, rereadable
from simulator.poker.errors import InputError

_DELIMITERS = ",;\t"
_HEADER_WITHIN = 100  # lines
_LONGEST_LINE = 10**6
_MOST_FILLED_IN_A_ROW = 1000  # cells that short rows lack, on average,
_MOST_FILLED = 10**7  # unless they lack fewer than this in all
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_SEPARATOR_LINE = re.compile(r'"?sep=([^\w"\n])\W*', re.IGNORECASE)  # Excel's

_log = logging.getLogger(__name__)


class Names(Protocol):
    def role(self, label: str) -> str | None:
        """The part of a spot that a column with this label holds, if any."""

    def name(self, label: str) -> str:
        """The label in its usual spelling."""


class Row(NamedTuple):
    line: int
    cells: Sequence[Any]  # one for each column
    surplus: Sequence[str] = ()  # any beyond them that are not empty
    spare_comma: bool = False  # whether it has more commas than the header and the other rows


class _Header(NamedTuple):
    line: int
    delimiter: str
    labels: list[str]


@contextmanager
def open_sheet(path: FilePath, names: Names) -> Iterator["Sheet"]:
    """`-` is standard input. A pipe is first copied to a temporary file."""
    name = "standard input" if path == "-" else os.fspath(path)
    with ExitStack() as stack:
        try:
            file: IO[bytes]
            if path != "-":
                file = stack.enter_context(Path(path).expanduser().open("rb"))
            elif (piped := getattr(sys.stdin, "buffer", None)) is not None:
                file = piped
            else:
                raise ValueError("there is none here, so give a file's name")
            file = stack.enter_context(rereadable(file, is_piped=path == "-"))
        except (OSError, ValueError, RuntimeError) as error:
            raise InputError(f"Cannot read {name}: {getattr(error, 'strerror', error)}.") from None
        yield Sheet(file, name, names)


class Sheet:
    """Making one reads the whole file, so that any fault in its form shows before work starts.

    `digest` stands for the cells, and `spare_commas` for the rows that end in too many commas.
    """

    def __init__(self, file: IO[bytes], name: str, names: Names) -> None:
        self._file, self.name, self._names = file, name, names
        self._stamp = self._stamp_now()
        start = file.read(4)
        check_not_workbook(start, name)
        self.has_byte_order_mark = start.startswith(_MARKS)
        self._encoding = encoding_of(file)
        if self._encoding is None:
            raise InputError(f"{name} is not CSV text: save it as UTF-8 CSV.")
        self._header = self._find_header()
        labels = self._header.labels
        self._spaced = len(labels) > 1 and all(label[:1] in ("", " ") for label in labels[1:])
        self._survey(next(self._records())[1])

    def _survey(self, labels: list[str]) -> None:
        width = len(labels)
        self._usual_width = self._find_usual_width(width)
        self.row_count, self.games = 0, set[str]()
        used = max((place for place, label in enumerate(labels, 1) if label.strip()), default=1)
        games = [place for place, label in enumerate(labels) if self._names.role(label) == "game"]
        digest, commas, present = hashlib.sha256(), hashlib.sha256(), 0
        for _, record in self._filled_records():
            self.row_count += 1
            cells, surplus = record[:width], [cell for cell in record[width:] if cell.strip()]
            present += len(cells)
            if any(cells[used:]):  # a column without a name
                used = max(place for place, cell in enumerate(cells, 1) if cell)
            self._check_filling(used, used * self.row_count - present)
            if games and len(self.games) < 10_000:
                self.games.add(cells[games[0]] if games[0] < len(cells) else "")
            cells += [""] * min(width - len(cells), _MOST_FILLED_IN_A_ROW)
            digest.update(repr((cells, surplus)).encode())
            if self._has_spare_comma(record):
                commas.update(b"%d " % self.row_count)
        self._check_unchanged()
        self._width = used
        self.labels = list(map(self._names.name, labels[:used]))
        digest.update(repr(self.labels).encode())
        self.digest, self.spare_commas = digest.hexdigest(), commas.hexdigest()

    def _check_filling(self, columns: int, lacking: int) -> None:
        """Filling out short rows could turn a small file into a vast one."""
        if lacking > max(_MOST_FILLED, _MOST_FILLED_IN_A_ROW * self.row_count):
            raise InputError(
                f"{self.name} has {columns:,} columns, and its rows lack over {_MOST_FILLED:,} of "
                "their cells, the most that are filled in: remove the columns that are empty."
            )

    def rows(self) -> Iterator[Row]:
        """The rows below the header that are not empty."""
        width = self._width
        for line, cells in self._filled_records():
            surplus = [cell for cell in cells[width:] if cell.strip()]
            spare_comma = self._has_spare_comma(cells)
            yield Row(line, cells[:width] + [""] * (width - len(cells)), surplus, spare_comma)
        self._check_unchanged()

    def _has_spare_comma(self, cells: list[str]) -> bool:
        return self._header.delimiter == "," and len(cells) > self._usual_width

    def _check_unchanged(self) -> None:
        if self._stamp_now() != self._stamp:
            raise InputError(f"{self.name} changed while it was being read: run the batch again.")

    def _filled_records(self) -> Iterator[tuple[int, list[str]]]:
        return (record for record in islice(self._records(), 1, None) if "".join(record[1]).strip())

    def _find_usual_width(self, header: int) -> int:
        """The header's, unless every row ends in the same empty cells beyond it."""
        if self._header.delimiter != ",":
            return header
        width = rows = 0
        for _, cells in self._filled_records():
            width, rows = width or len(cells), rows + 1
            if len(cells) != width or width <= header or "".join(cells[header:]).strip():
                return header
        if rows < 2:
            return header
        _log.warning(
            "Every row of %s ends in more commas than the header. They are ignored, so a cell that "
            "holds commas must be in quotes.",
            self.name,
        )
        return width

    def _stamp_now(self) -> tuple[int, int]:
        status = os.fstat(self._file.fileno())
        return status.st_size, status.st_mtime_ns

    def _records(self) -> Iterator[tuple[int, list[str]]]:
        """From the header on, with the line on which each starts."""
        line = first = self._header.line
        reader = csv.reader(
            islice(self._lines(), first - 1, None),
            delimiter=self._header.delimiter,
            skipinitialspace=self._spaced,
            strict=True,
        )
        try:
            for cells in reader:
                yield line, cells
                line = first + reader.line_num
        except csv.Error as error:
            cause = (
                f"a cell is longer than {csv.field_size_limit():,} characters, or its quote is "
                "never closed"
                if "limit" in str(error)
                else "a quote is not closed at the end of its cell. Inside a cell, double a quote"
            )
            raise InputError(f"Line {line} of {self.name}: {cause}.") from None

    def _lines(self) -> Iterator[str]:
        self._file.seek(0)
        text = io.TextIOWrapper(self._file, self._encoding)
        try:
            for number, line in enumerate(iter(lambda: text.readline(_LONGEST_LINE), ""), 1):
                if "\0" in line or len(line) == _LONGEST_LINE:
                    raise InputError(f"Line {number} of {self.name} is not CSV text.")
                yield line.rstrip("\x1a")
        except UnicodeDecodeError:
            raise InputError(f"{self.name} is not readable text: save it as UTF-8 CSV.") from None
        finally:
            if not self._file.closed:
                text.detach()

    def _find_header(self) -> _Header:
        """The first line that names a hero and villains. Failing that, the likeliest."""
        lines, found = list(islice(self._lines(), _HEADER_WITHIN)), []
        named = _SEPARATOR_LINE.fullmatch(lines[0]) if lines else None
        for start in range(1 if named else 0, len(lines)):
            for delimiter in (named[1] if named else "") + _DELIMITERS:
                try:
                    labels = next(csv.reader(lines[start:], delimiter=delimiter))
                except csv.Error:
                    continue
                header = _Header(start + 1, delimiter, labels)
                texts = {label.strip(' "') for label in labels} - {""}
                roles = {role for text in texts if (role := self._names.role(text))}
                if "hero" in roles and any(role.startswith("villain") for role in roles):
                    return header
                if "".join(texts).strip():
                    filled = 0 if roles else sum(map(bool, labels))
                    found.append((("hero" in roles, len(roles), filled, len(labels)), header))
        if not found:
            raise InputError(
                f"{self.name} is empty: it needs a header such as hero,villains,board."
            )
        return max(found, key=lambda candidate: candidate[0])[1]
