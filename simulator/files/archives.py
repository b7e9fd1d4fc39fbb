"""The files in folders and zip archives."""

import lzma
import os
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import IO, NamedTuple

from simulator.poker.errors import InputError, quote

MOST_UNPACKED = 4 * 10**9
#: What opening or reading a damaged, locked or encrypted file can raise.
READ_ERRORS: tuple[type[Exception], ...] = (
    OSError,
    EOFError,
    RuntimeError,
    ValueError,
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
)
with suppress(ImportError):  # zipfile reads Zstandard from Python 3.14, if that was built with it
    READ_ERRORS += (import_module("compression.zstd").ZstdError,)
_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")


class Source(NamedTuple):
    path: Path
    size: int


def find_files(paths: object) -> list[Source]:
    """The files that are named, and those below any folder but for hidden ones, each once."""
    given = [paths] if isinstance(paths, str | os.PathLike) else paths
    if not isinstance(given, Iterable) or isinstance(given, bytes):
        raise InputError(f"paths takes a file or folder, or a list of them, not {quote(paths)}.")
    found: dict[Path, Source] = {}
    for name in given:
        if not isinstance(name, str | os.PathLike) or name == "":
            raise InputError(f"{quote(name)} is not the name of a file or folder.")
        try:
            path = Path(name).expanduser()
            for file in _files_below(path) if path.is_dir() else [path]:
                found.setdefault(file.resolve(), Source(file, file.stat().st_size))
        except (OSError, ValueError, RuntimeError) as error:
            place, cause = getattr(error, "filename", name), getattr(error, "strerror", error)
            raise InputError(f"Cannot read {place}: {cause}.") from None
    return list(found.values())


def _files_below(top: Path) -> Iterator[Path]:
    def fail(error: OSError) -> None:
        raise error

    seen = {top.resolve()}
    for folder, folders, names in os.walk(top, onerror=fail, followlinks=True):
        below = {Path(folder, name).resolve(): name for name in folders if not _is_hidden(name)}
        folders[:] = sorted(name for path, name in below.items() if path not in seen)
        seen |= below.keys()
        files = (Path(folder, name) for name in sorted(names) if not _is_hidden(name))
        yield from filter(Path.is_file, files)


def _is_hidden(name: str) -> bool:
    return (name.startswith(".") and name != "..") or name == "__MACOSX"


def is_archive(file: IO[bytes]) -> bool:
    return file.read(4).startswith(_ZIP_MARKS)


def members(archive: zipfile.ZipFile, name: object) -> list[zipfile.ZipInfo]:
    """`zipfile` reads no more of a member than its stated size, so the limit cannot be dodged."""
    found = [
        member
        for member in archive.infolist()
        if member.filename[-1:] not in "/" and not any(map(_is_hidden, Path(member.filename).parts))
    ]
    if (size := sum(member.file_size for member in found)) > MOST_UNPACKED:
        raise InputError(
            f"{name} unpacks to {size / 1e9:,.1f} GB, and the limit is {MOST_UNPACKED / 1e9:g}: "
            "unpack it, and give the folder."
        )
    return found
