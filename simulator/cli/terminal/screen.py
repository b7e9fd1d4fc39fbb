"""Notes, which go to standard error, and text that is safe on a terminal."""

import logging
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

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
        if new:
            said.add(record.getMessage())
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
