"""A progress bar with the time left, for terminals and notebooks. Short jobs never show it."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TypeAlias

from simulator.engine.settings import Progress
from simulator.poker.errors import InputError, quote

ProgressOption: TypeAlias = bool | Progress | None

_QUIET_SECONDS = 0.5
_REDRAW_SECONDS = 0.1


class ProgressBar:
    """A context that gives the engine's `Progress` callback for a user's `progress=` option."""

    def __init__(self, option: ProgressOption) -> None:
        if not (option is None or isinstance(option, bool) or callable(option)):
            raise InputError(f"progress must be True, False or a function, not {quote(option)}.")
        self._option = option
        self._due: float | None = None
        self._draw: Progress | None = None
        self._cleanup = ExitStack()

    def __enter__(self) -> Progress:
        return self._option if callable(self._option) else self._update

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def _update(self, done: int, total: int) -> None:
        now = time.monotonic()
        if self._due is None:  # timed from the first block, so that compiling does not count
            self._due = now + _QUIET_SECONDS
        if now >= self._due and self._option is not False:
            self._due = now + _REDRAW_SECONDS
            if self._draw is None:
                bar = _bar(done, total, always=self._option is True)
                self._draw = self._cleanup.enter_context(bar)
            self._draw(done, total)


@contextmanager
def _bar(done: int, total: int, *, always: bool) -> Iterator[Progress]:
    from rich import console, progress

    screen = console.Console(stderr=True, force_terminal=always or None)
    bar = progress.Progress(
        progress.BarColumn(30),
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(),
        "left",
        console=screen,
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task, notebook = bar.add_task("", completed=done, total=total), None

    def draw(done: int, total: int) -> None:
        bar.update(task, completed=done, total=total, refresh=True)
        if notebook:
            notebook.update(bar)

    with ExitStack() as stack:
        if screen.is_jupyter:  # where rich's own live display would need ipywidgets
            from IPython.display import display

            notebook = display(bar, display_id=True)
            stack.callback(notebook.update, {"text/plain": ""}, raw=True)
        elif screen.is_interactive:
            stack.enter_context(bar)
        yield draw
