"""A CSV file of spots, however it was saved. It is read a row at a time, as often as needed."""

import csv
import hashlib
import io
import logging
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeAlias

from simulator.files.exports import FilePath
from simulator.files.text import check_not_workbook, marked_encoding
from simulator.poker.errors import InputError

_DELIMITERS = ",;\t"
_HEADER_WITHIN = 100  # lines
_LONGEST_LINE = 10**6
_UNDECODED = re.compile("[\udc80-\udcff]")
_SEPARATOR_LINE = re.compile(r'"?sep=([^\w"\n])\W*', re.IGNORECASE)  # Excel's

_log = logging.getLogger(__name__)


#: The part of a spot that a column with this label holds, if any.
RoleOf: TypeAlias = Callable[[str], str | None]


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
def open_sheet(path: FilePath, role_of: RoleOf) -> Iterator["Sheet"]:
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
            if path == "-" or not file.seekable():
                source, file = file, stack.enter_context(tempfile.TemporaryFile())
                shutil.copyfileobj(source, file)
                file.flush()
        except (OSError, ValueError, RuntimeError) as error:
            raise InputError(f"Cannot read {name}: {getattr(error, 'strerror', error)}.") from None
        yield Sheet(file, name, role_of)


class Sheet:
    """Making one reads the whole file, so that any fault in its form shows before work starts."""

    def __init__(self, file: IO[bytes], name: str, role_of: RoleOf) -> None:
        self._file, self.name, self._role_of = file, name, role_of
        self._stamp = self._stamp_now()
        self._encoding = self._find_encoding()
        self._header = self._find_header()
        labels = self._header.labels
        self._spaced = len(labels) > 1 and all(label[:1] in ("", " ") for label in labels[1:])
        labels = next(self._records())[1]
        self._width = self._usual_width = len(labels)
        self.row_count, self.games = 0, set[str]()
        used = max(place for place, label in enumerate(labels, 1) if label.strip())
        game = next((place for place, label in enumerate(labels) if role_of(label) == "game"), None)
        digest = hashlib.sha256()
        for _, cells, surplus, _ in self.rows():
            self.row_count += 1
            digest.update(repr((cells, surplus)).encode())
            if any(cells[used:]):  # a column without a name
                used = max(place for place, cell in enumerate(cells, 1) if cell)
            if game is not None and len(self.games) < 10_000:
                self.games.add(cells[game])
        self._width, self._usual_width = used, self._find_usual_width(len(labels))
        self.labels = [role_of(label) or label for label in labels[:used]]
        digest.update(repr(self.labels).encode())
        self.digest = digest.hexdigest()

    def rows(self) -> Iterator[Row]:
        """The rows below the header that are not empty."""
        width, commas = self._width, self._header.delimiter == ","
        for line, cells in self._filled_records():
            surplus = [cell for cell in cells[width:] if cell.strip()]
            spare_comma = commas and len(cells) > self._usual_width
            yield Row(line, cells[:width] + [""] * (width - len(cells)), surplus, spare_comma)
        if self._stamp_now() != self._stamp:
            raise InputError(f"{self.name} changed while it was being read: run the batch again.")

    def _filled_records(self) -> Iterator[tuple[int, list[str]]]:
        return (record for record in islice(self._records(), 1, None) if "".join(record[1]).strip())

    def _find_usual_width(self, header: int) -> int:
        """The header's, unless every row ends in the same empty cells beyond it."""
        if self._header.delimiter != "," or self.row_count < 2:
            return header
        width = 0
        for _, cells in self._filled_records():
            width = width or len(cells)
            if len(cells) != width or width <= header or "".join(cells[header:]).strip():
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
            islice(self._lines(self._encoding), first - 1, None),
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

    def _lines(self, encoding: str, errors: str = "strict") -> Iterator[str]:
        self._file.seek(0)
        text = io.TextIOWrapper(self._file, encoding, errors)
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

    def _find_encoding(self) -> str:
        self._file.seek(0)
        start = self._file.read(200)
        check_not_workbook(start, self.name)
        if encoding := marked_encoding(start):
            return encoding
        first_line: dict[bool, int] = {}  # that is beyond ASCII, by whether it is UTF-8
        for number, line in enumerate(self._lines("utf-8", "surrogateescape"), 1):
            if not line.isascii():
                first_line.setdefault(not _UNDECODED.search(line), number)
        if len(first_line) == 2:
            raise InputError(
                f"Line {first_line[True]} of {self.name} is UTF-8 but line {first_line[False]} is "
                "not: save it as UTF-8 CSV."
            )
        return "cp1252" if False in first_line else "utf-8"

    def _find_header(self) -> _Header:
        """The first line that names a hero and villains. Failing that, the best with a hero."""
        lines, found = list(islice(self._lines(self._encoding), _HEADER_WITHIN)), []
        named = _SEPARATOR_LINE.fullmatch(lines[0]) if lines else None
        for start in range(len(lines)):
            for delimiter in (named[1] if named else "") + _DELIMITERS:
                try:
                    labels = next(csv.reader(lines[start:], delimiter=delimiter))
                except csv.Error:
                    continue
                roles = {role for label in labels if (role := self._role_of(label.strip(' "')))}
                if "hero" in roles:
                    found.append((len(roles), len(labels), _Header(start + 1, delimiter, labels)))
                    if any(role.startswith("villain") for role in roles):
                        return found[-1][2]
        if found:
            return max(found, key=lambda candidate: candidate[:2])[2]
        if not "".join(lines).strip():
            raise InputError(
                f"{self.name} is empty: it needs a header such as hero,villains,board."
            )
        raise InputError(
            f"No column of {self.name} is named hero: one of its first {_HEADER_WITHIN} lines must "
            "be a header such as hero,villains,board, with commas, semicolons or tabs."
        )
