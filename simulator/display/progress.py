"""A progress bar with the time left, for terminals and notebooks. Short jobs never show it."""

import sys
import time
from collections.abc import Callable
from typing import Any, TypeAlias

from simulator.engine.settings import Progress
from simulator.poker.errors import InputError, quote

ProgressOption: TypeAlias = bool | Progress | None

_QUIET_SECONDS = 0.5
_REDRAW_SECONDS = 0.1
_BAR_WIDTH = 30


class ProgressBar:
    """A context that gives the engine's `Progress` callback for a user's `progress=` option."""

    def __init__(self, option: ProgressOption) -> None:
        if not (option is None or isinstance(option, bool) or callable(option)):
            raise InputError(f"progress must be True, False or a function, not {quote(option)}.")
        self._option = option
        self._start: tuple[float, int] | None = None
        self._due = 0.0
        self._draw: Callable[[str], None] | None = None

    def __enter__(self) -> Progress:
        return self._option if callable(self._option) else self._update

    def __exit__(self, *_: object) -> None:
        if self._draw:
            self._draw("")

    def _update(self, done: int, total: int) -> None:
        now = time.monotonic()
        if self._start is None:  # timed from the first block, so that compiling does not count
            self._start, self._due = (now, done), now + _QUIET_SECONDS
        if now < self._due or self._option is False or done <= self._start[1]:
            return
        self._due = now + _REDRAW_SECONDS
        self._draw = self._draw or _find_screen(always=self._option is True)
        left = round((total - done) * (now - self._start[0]) / (done - self._start[1]))
        bar = "#" * (_BAR_WIDTH * done // total)
        self._draw(f"[{bar:-<{_BAR_WIDTH}}] {done / total:4.0%}  {left // 60}:{left % 60:02} left")


def _find_screen(*, always: bool) -> Callable[[str], None]:
    ipython: Any = sys.modules.get("IPython")
    if ipython and hasattr(ipython.get_ipython(), "kernel"):
        from IPython.display import display

        handle = display({"text/plain": ""}, raw=True, display_id=True)
        return lambda text: handle.update({"text/plain": text}, raw=True)
    if always or (sys.stderr and sys.stderr.isatty()):
        return lambda text: print(f"\r{text:<55}\r", end="", file=sys.stderr, flush=True)
    return lambda text: None
