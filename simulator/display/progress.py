"""A progress bar with the time left, for terminals and notebooks. Short jobs need not show it."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TypeAlias

from simulator.engine.settings import Progress
from simulator.poker.errors import InputError, quote

ProgressOption: TypeAlias = bool | Progress | None

_QUIET_SECONDS = 0.5
_REDRAW_SECONDS = 0.1


@contextmanager
def progress_bar(option: ProgressOption, *, at_once: bool = False) -> Iterator[Progress]:
    """Gives the engine's `Progress` callback for a user's `progress=` option."""
    if not (option is None or isinstance(option, bool) or callable(option)):
        raise InputError(f"progress must be True, False or a function, not {quote(option)}.")
    due, draw = 0.0, None

    def update(done: int, total: int) -> None:
        nonlocal due, draw
        now = time.monotonic()
        due = due or now + _QUIET_SECONDS  # from the first block, so that compiling does not count
        if (now >= due or (at_once and not draw)) and option is not False:
            due = now + _REDRAW_SECONDS
            draw = draw or cleanup.enter_context(_bar(done, total, always=option is True))
            draw(done, total)

    with ExitStack() as cleanup:
        yield option if callable(option) else update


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
