"""Reading a text file, however it was saved."""

import io
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO

from simulator.poker.errors import InputError

_ENCODINGS = ("ascii", "cp1252", "utf-8", "utf-8-sig")
_WIDE_ENCODINGS = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_BLOCK_BYTES, _SAMPLED_BLOCKS = 4096, 48  # together, just under what chardet looks at
# Control characters, and the zeros that a crash leaves, would make a short file look binary.
_CONTROLS = re.compile(rb"[\x01-\x08\x0e-\x1f]|\0{8,}")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def encoding_of(file: IO[bytes]) -> str | None:
    """None if the file is not text. It is left at its start.

    chardet is shown the first block and those that are not plain ASCII, wherever they lie. Leaving
    out the others cuts no character in two.
    """
    import chardet

    file.seek(0)
    blocks = iter(partial(file.read, _BLOCK_BYTES), b"")
    wanted = (block for place, block in enumerate(blocks) if place == 0 or not block.isascii())
    sample = b"".join(islice(wanted, _SAMPLED_BLOCKS))
    sample = _CONTROLS.sub(lambda found: b" " * len(found[0]), sample)
    file.seek(0)
    return chardet.detect(sample, include_encodings=_ENCODINGS + _WIDE_ENCODINGS)["encoding"]


@contextmanager
def rereadable(file: IO[bytes], *, is_piped: bool = False) -> Iterator[IO[bytes]]:
    """The file itself, or a temporary copy if it is a pipe."""
    if file.seekable() and not is_piped:
        yield file
        return
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(file, copy)
        copy.seek(0)
        yield copy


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
    stream = io.BytesIO(data)
    with suppress(UnicodeDecodeError):
        if encoding := encoding_of(stream):
            text = io.TextIOWrapper(stream, encoding).read()
            if "\0" not in text:
                return text.rstrip("\x1a")
    raise InputError(f"{path} is not a text file: save it as UTF-8.")


def check_not_workbook(start: bytes, name: object) -> None:
    if start.startswith(_WORKBOOKS):
        raise InputError(f"{name} is a workbook or an archive: save it as CSV or plain text.")
