"""Reading a text file, however it was saved."""

import codecs
import os
import sys
from pathlib import Path

from simulator.poker.errors import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_text(path: str | os.PathLike[str], limit: int) -> str:
    """The text of a file of at most `limit` bytes, with plain line ends. `-` is standard input."""
    try:
        if path == "-":
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with Path(path).expanduser().open("rb") as file:
                data = file.read(limit + 1)
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(f"Cannot read {path}: {getattr(error, 'strerror', error)}.") from None
    if len(data) > limit:
        raise InputError(f"{path} is too large: the limit is {limit / 1e6:g} MB.")
    check_not_workbook(data, path)
    encoding = marked_encoding(data)
    for attempt in [encoding] if encoding else ["utf-8", "cp1252"]:
        try:
            text = data.decode(attempt)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    raise InputError(f"{path} is not a text file: save it as UTF-8.")


def check_not_workbook(start: bytes, name: object) -> None:
    if start.startswith(_WORKBOOKS):
        raise InputError(f"{name} is a workbook or an archive: save it as CSV or plain text.")


def marked_encoding(start: bytes) -> str | None:
    """The encoding that a file's first bytes give away, by a mark or by UTF-16's zero bytes."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    even, odd = start[:200:2].count(0), start[1:200:2].count(0)
    if max(even, odd) * 4 > len(start[:200]):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None
