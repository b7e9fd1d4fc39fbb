"""An output file that grows beside its place, with a record of how much of it is sound.

`out.csv.partial` holds the rows so far and `out.csv.resume` the record. A record is written only
after the rows that it counts are on the disk, so whatever stops a run, the last one is true.
"""

import codecs
import json
import os
import shlex
import shutil
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from simulator.files import exports
from simulator.files.locked import retry_while_locked
from simulator.poker.errors import InputError, counted, listed

FORMAT = 1
_SAVE_SECONDS = 0.5
_START_OVER = "--restart starts over"


class Mark(NamedTuple):
    """How far a run has come."""

    rows: int = 0
    failed: int = 0
    size: int = 0
    crc32: int = 0


class Record(NamedTuple):
    version: str
    input: str  # a digest of the cells
    options: dict[str, Any]
    seed: int
    mark: Mark = Mark()
    spare_commas: str | None = None  # a digest of which rows have them; release 0.1.0 kept none


def resume_files(target: Path) -> tuple[Path, Path]:
    return target.with_name(f"{target.name}.partial"), target.with_name(f"{target.name}.resume")


def read_record(target: Path) -> Record | None:
    path = resume_files(target)[1]
    try:
        saved = json.loads(retry_while_locked(path.read_bytes))
        if saved["format"] > FORMAT:
            raise InputError(f"{path} is from a later release: upgrade, or {_START_OVER}.")
        saved = {"spare_commas": None} | saved
        record = Record._make(saved[name] for name in Record._fields)
        record = record._replace(mark=Mark(**saved["mark"]))
        if any(type(n) is not int or n < 0 for n in (record.seed, *record.mark)):
            raise TypeError
        return record._replace(options=dict(record.options))
    except FileNotFoundError:
        return None
    except InputError:
        raise
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{path} is damaged; {_START_OVER}.") from None


def check_not_running(target: Path) -> None:
    with _locked(target):
        pass


def check_same_run(earlier: Record, now: Record) -> None:
    if earlier.input != now.input or earlier.spare_commas not in (None, now.spare_commas):
        raise InputError(
            f"Cannot resume: the input has changed since the run began; {_START_OVER}."
        )
    before, after = (run.options | {"seed": run.seed} for run in (earlier, now))
    villains = now.options.get("villains")
    if isinstance(before.get("villains"), str) and isinstance(villains, list):
        after["villains"] = " ".join(villains)  # as release 0.1.0 recorded them
    changed = [
        _as_typed(name, before.get(name))
        for name in before | after
        if before.get(name) != after.get(name)
    ]
    if changed:
        raise InputError(f"Cannot resume: the run began with {listed(changed)}; {_START_OVER}.")


def _as_typed(name: str, value: Any) -> str:
    """
    >>> _as_typed("villains", ["AA KK", "QQ"]), _as_typed("exact", True), _as_typed("dead", None)
    ("--villains 'AA KK' QQ", '--exact', 'no --dead')
    """
    if value is None:
        return f"no --{name}"
    if value is True:
        return f"--{name}"
    return f"--{name} {shlex.join(map(str, value)) if isinstance(value, list) else value}"


class Journal:
    def __init__(self, file: BinaryIO, record: Record, target: Path) -> None:
        self._file, self._record, self._target = file, record, target
        self.mark, self._due = record.mark, 0.0

    def add(self, text: str, rows: int = 1, failed: int = 0) -> None:
        data, mark = text.encode(), self.mark
        self._file.write(data)
        crc32 = zlib.crc32(data, mark.crc32)
        self.mark = Mark(mark.rows + rows, mark.failed + failed, mark.size + len(data), crc32)
        if time.monotonic() > self._due:
            try:
                self.save()
            except InputError as error:  # while its file is blocked, the last record is still true
                if not isinstance(error.__context__, PermissionError):
                    raise
                self._due = time.monotonic() + 20 * _SAVE_SECONDS

    def save(self) -> None:
        self._file.flush()
        os.fsync(self._file.fileno())
        saved = {"format": FORMAT, **self._record._asdict(), "mark": self.mark._asdict()}
        with exports.whole_file(resume_files(self._target)[1], precious=False) as file:
            file.write(f"{json.dumps(saved, indent=1)}\n".encode())
        self._due = time.monotonic() + _SAVE_SECONDS


@contextmanager
def journal(target: Path, record: Record, *, byte_order_mark: bool = False) -> Iterator[Journal]:
    """Go on from the record's mark. The file takes its place when the context ends well.

    If it is to have a `byte_order_mark`, it gains one then, should the run have begun without.
    """
    with _locked(target):
        yield from _journal(target, record, byte_order_mark)


def _journal(target: Path, record: Record, byte_order_mark: bool) -> Iterator[Journal]:
    partial, state = resume_files(target)
    if not partial.exists() and _is_complete(target, record.mark):
        # The run was stopped between its last two steps.
        retry_while_locked(lambda: target.replace(partial))
    file = partial.open("a+b")
    try:
        _cut_back(file, record.mark, partial)
        log = Journal(file, record, target)
        try:
            log.save()
            yield log
        except BaseException:
            with suppress(OSError, InputError):
                log.save()
            raise
        log.save()
        file.seek(0)
        lacks_bom = byte_order_mark and file.read(3) != codecs.BOM_UTF8
        if lacks_bom:
            file.seek(0)
            with exports.whole_file(target) as copy:
                copy.write(codecs.BOM_UTF8)
                shutil.copyfileobj(file, copy)
    finally:
        with suppress(OSError):  # what a full disk would not take is beyond the record
            file.close()
    if lacks_bom:
        retry_while_locked(state.unlink)
        retry_while_locked(partial.unlink)
        return
    with suppress(OSError):
        shutil.copymode(target, partial)
    retry_while_locked(lambda: partial.replace(target))
    retry_while_locked(state.unlink)


@contextmanager
def _locked(target: Path) -> Iterator[None]:
    """The system frees the lock when its process ends, however that happens."""
    from filelock import FileLock, Timeout

    path = target.with_name(f".{target.name}.lock")
    lock = FileLock(path, timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise InputError(
            f"Another batch is running, and is writing {target}: wait for it to end, or choose "
            "another name."
        ) from None
    except (OSError, NotImplementedError):
        pass  # a file system without locks
    try:
        yield
    finally:
        if lock.is_locked:
            with suppress(OSError):  # on Windows, releasing it removes it
                path.unlink()
            lock.release()


def _is_complete(target: Path, mark: Mark) -> bool:
    if not (mark.size and target.is_file() and target.stat().st_size == mark.size):
        return False
    with target.open("rb") as file:
        return _holds(file, mark)


def _holds(file: BinaryIO, mark: Mark) -> bool:
    file.seek(0)
    left, crc32 = mark.size, 0
    while data := file.read(min(left, 2**20)):
        left, crc32 = left - len(data), zlib.crc32(data, crc32)
    return not left and crc32 == mark.crc32


def _cut_back(file: BinaryIO, mark: Mark, partial: Path) -> None:
    if not _holds(file, mark):
        raise InputError(
            f"Cannot resume: {partial} no longer holds the {counted(mark.rows, 'row')} that were "
            f"done; {_START_OVER}."
        )
    file.truncate(mark.size)
    file.seek(mark.size)
