"""Standard streams that are closed, or whose reader has left."""

import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TextIO


def open_missing_streams() -> None:
    """Python makes a closed stream None. The null device also keeps its number from a real file."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if (stream := getattr(sys, name)) is None or stream.closed:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115 (kept for good)


def discard(stream: TextIO) -> None:
    """Send what is still to come nowhere, so that Python does not fail on it again as it exits."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class BrokenPipeGuard(io.TextIOBase):
    """A stream that goes on taking text once nobody reads it, for a run with files to write."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    @property
    def encoding(self) -> str:  # type: ignore[override]
        return self._stream.encoding

    def isatty(self) -> bool:
        return self._stream.isatty()

    def fileno(self) -> int:
        return self._stream.fileno()

    def write(self, text: str) -> int:
        self._try(self._stream.write, text)
        return len(text)

    def flush(self) -> None:
        if not self._stream.closed:
            self._try(self._stream.flush)

    def _try(self, action: Callable[..., object], *arguments: str) -> None:
        try:
            action(*arguments)
        except BrokenPipeError:
            discard(self._stream)
