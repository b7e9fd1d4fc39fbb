"""Writing files whole or not at all."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeAlias

from simulator.files.locked import check_replaceable, retry_while_locked, save_beside
from simulator.poker.errors import InputError

FilePath: TypeAlias = str | os.PathLike[str]


def check_not_input(path: FilePath, source: str) -> None:
    """Refuse to write over a file that is read, whatever link or redirection leads to it."""
    target = Path(path).expanduser()
    try:
        theirs = os.fstat(sys.stdin.fileno()) if source == "-" else Path(source).expanduser().stat()
        same = target.is_file() and os.path.samestat(target.stat(), theirs)
    except (OSError, ValueError, RuntimeError):  # reading it will say what is wrong
        return
    if same:
        raise InputError(f"Cannot write {path}: it is read as input. Choose another name.")


def check_writable(path: FilePath) -> None:
    """Refuse a path that `whole_file` would fail on, and leave no trace."""
    with _refusing(path):
        target = resolve(path)
        if not is_stream(target):
            draft = _draft(target)
            draft.touch(exist_ok=False)
            retry_while_locked(draft.unlink)
            check_replaceable(target)


@contextmanager
def whole_file(path: FilePath, *, precious: bool = True) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is complete.

    If that place stays blocked, a `precious` file is kept under another name.
    """
    with _refusing(path):
        target = resolve(path)
        if is_stream(target):
            with target.open("wb") as stream:
                yield stream
            return
        draft, is_whole = _draft(target), False
        try:
            with draft.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            is_whole = True
            with suppress(OSError):
                shutil.copymode(target, draft)
            retry_while_locked(lambda: draft.replace(target))
        except BaseException as error:
            if is_whole and precious and isinstance(error, OSError):
                raise save_beside(draft, target) from None
            with suppress(OSError):
                draft.unlink()
            raise


def resolve(path: FilePath) -> Path:
    """The file or stream that writing to `path` should reach."""
    target = Path(path).expanduser()
    if target.is_dir() or os.fspath(path).endswith(("/", os.sep)):
        raise InputError(f"Cannot write {path or 'to an empty path'}: it is a folder, not a file.")
    if not target.parent.is_dir():
        raise InputError(f"Cannot write {path}: the folder {target.parent} does not exist.")
    if target.exists() and not os.access(target, os.W_OK):
        raise InputError(f"Cannot write {path}: it is read-only.")
    return target if is_stream(target) else target.resolve()


def is_stream(path: Path) -> bool:
    """A device or a pipe, which must be written to and never replaced."""
    if sys.platform == "win32" and path.name.upper() in ("NUL", "CON"):
        return True
    return path.exists() and (not path.is_file() or path.parent in (Path("/dev"), Path("/dev/fd")))


def _draft(target: Path) -> Path:
    return target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}.part")


@contextmanager
def _refusing(path: FilePath) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}.") from None
