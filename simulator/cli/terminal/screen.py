"""Terminal output. Results go to standard output and notes to standard error."""

import logging
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from simulator.display.captions import describe_player, describe_setting
from simulator.poker.spot import Spot

if TYPE_CHECKING:
    from rich.console import RenderableType

_MOST_NOTES = 100
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def note(text: str) -> None:
    print(escape_controls(text), file=sys.stderr, flush=True)


def escape_controls(text: str) -> str:
    r"""Text in which a terminal will obey nothing but line ends.

    >>> print(escape_controls("\x1b[2Jname"))
    \x1b[2Jname
    """
    return _CONTROLS.sub(lambda found: repr(found[0])[1:-1], text)


@contextmanager
def notes_from_library() -> Iterator[None]:
    """Show what the library logs, such as that it is compiling."""
    log, handler = logging.getLogger("simulator"), logging.StreamHandler(sys.stderr)
    level, said = log.level, set[str]()

    def is_new(record: logging.LogRecord) -> bool:
        """A batch would say the same for row after row."""
        new = record.getMessage() not in said and len(said) < _MOST_NOTES
        said.update([record.getMessage()] * new)
        record.msg, record.args = escape_controls(record.getMessage()), ()
        return new

    handler.addFilter(is_new)
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.setLevel(level)


def show(*items: "RenderableType") -> None:
    """Print lines and tables. Text is never read as markup."""
    from rich.console import Console

    plain: dict[str, Any] = {"markup": False, "highlight": False, "emoji": False}
    if not sys.stdout.isatty():
        plain |= {"width": 10_000, "legacy_windows": False}
    console = Console(**plain)
    if console.legacy_windows:  # it would show the escape codes as text
        console = Console(color_system=None, **plain)
    with console.capture() as captured:
        for item in items:
            console.print(item)
    sys.stdout.write("".join(f"{line.rstrip(' ')}\n" for line in captured.get().splitlines()))


def show_players(spot: Spot) -> None:
    """The game, the board, and how each player was read."""
    width = max(map(len, spot.names))
    lines = [
        f"{name:{width}}  {describe_player(player, spot)}"
        for name, player in zip(spot.names, spot.players, strict=True)
    ]
    show(describe_setting(spot), *lines)


def aligned(rows: Sequence[Sequence[str]], align: str, gap: int = 2) -> "RenderableType":
    """Rows in columns, the first of them a header. `align` has `<` or `>` for each column."""
    from rich.table import Table

    result = Table(box=None, pad_edge=False, padding=(0, gap - 1, 0, 1), header_style="bold")
    for header, side in zip(rows[0], align, strict=False):
        result.add_column(header, justify="left" if side == "<" else "right", overflow="fold")
    for row in rows[1:]:
        result.add_row(*row)
    return result
