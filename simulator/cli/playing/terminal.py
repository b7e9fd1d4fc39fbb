"""The keyboard and screen that a game is played on."""

import io
import locale
import sys
import time
from dataclasses import dataclass
from typing import TYPE_CHECKING

from simulator.cli.terminal.screen import show
from simulator.poker.errors import quote

if TYPE_CHECKING:
    from rich.text import Text


def can_draw_suits() -> bool:
    """Python writes UTF-8 even in the C locale, so the locale is asked too.

    A Windows console takes Unicode whatever the locale is.
    """
    encodings = [sys.stdout.encoding, *[locale.getencoding()] * (sys.platform != "win32")]
    return sys.stdout.isatty() and all(name.lower().startswith("utf") for name in encodings)


@dataclass
class StandardTerminal:
    """A `session.Terminal` on standard input and output."""

    delay: float

    def __post_init__(self) -> None:
        if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
            sys.stdin.reconfigure(errors="replace")

    @property
    def is_attended(self) -> bool:
        return bool(sys.stdin) and sys.stdin.isatty()

    def show(self, *lines: "str | Text") -> None:
        show(*lines)
        sys.stdout.flush()

    def ask(self, prompt: str) -> str:
        print(prompt, end="", flush=True)
        line = sys.stdin.readline() if sys.stdin else ""
        typed = line.strip().lstrip("\ufeff")
        if not (self.is_attended and sys.stdout.isatty() and line.endswith("\n")):
            print(typed if typed.isprintable() else quote(typed))  # no terminal has echoed it
        if not line:
            raise EOFError
        return typed

    def pause(self, beats: float) -> None:
        if sys.stdout.isatty():
            time.sleep(beats * self.delay)
