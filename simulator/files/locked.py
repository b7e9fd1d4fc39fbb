"""Files that another program has open. On Windows they can be neither replaced nor removed."""

import itertools
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from simulator.poker.errors import InputError

ADVICE = "another program, such as Excel, may have it open"
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5)  # seconds; a virus scanner soon lets go

T = TypeVar("T")


class SavedElsewhereError(InputError):
    """A file could not be replaced, and what was meant for it has another name."""


def retry_while_locked(action: Callable[[], T]) -> T:
    """Try again for a few seconds while permission is denied."""
    for pause in _PAUSES:
        try:
            return action()
        except PermissionError:
            time.sleep(pause)
    return action()


def check_replaceable(target: Path) -> None:
    """Renaming a file to its own name changes nothing, but needs what replacing it does."""

    def try_it() -> None:
        target.open("r+b").close()
        target.rename(target)

    try:
        retry_while_locked(try_it)
    except FileNotFoundError:
        return
    except PermissionError:
        raise InputError(
            f"Cannot write {target}: {ADVICE}. Close it, or choose another name."
        ) from None


def save_beside(draft: Path, target: Path) -> SavedElsewhereError:
    """Give a finished draft a free name near its target, and return the error that says so."""
    names = (target.with_stem(f"{target.stem}-{number}") for number in itertools.count(2))
    other = next(name for name in names if not name.exists())
    try:
        draft.rename(other)
    except OSError:
        other = draft
    return SavedElsewhereError(f"Cannot replace {target}: {ADVICE}. The result is in {other}.")
