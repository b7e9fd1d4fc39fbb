"""The one way that input is refused."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextvars import ContextVar


class InputError(ValueError):
    """Input that cannot be used. The message is one line that names the cause."""


def _as_keyword(name: str, *values: object) -> str:
    return f"{name}={values[0] if len(values) == 1 else list(values)!r}"


#: How messages spell an option. The command line sets it to spell flags.
option_spelling: ContextVar[Callable[..., str]] = ContextVar("option_spelling", default=_as_keyword)


def option(name: str, *values: object) -> str:
    """An option as its user would type it.

    >>> option("game", "omaha"), option("hands", "AA", "KK")
    ("game='omaha'", "hands=['AA', 'KK']")
    """
    return option_spelling.get()(name, *values)


def missing_extra(need: str, extra: str) -> InputError:
    return InputError(f'{need}: in the simulator\'s folder, run pip install ".[{extra}]"')


def quote(value: object, limit: int = 40) -> str:
    """A user's value for a message: quoted, on one line, and cut if it is long."""
    if isinstance(value, int) and value.bit_length() > 200:
        return "a huge number"  # too long even for repr()
    text = " ".join(repr(str(value) if isinstance(value, str) else value).split())
    return text if len(text) <= limit else f"{text[: limit - 4]}...{text[-1]}"


def listed(items: Iterable[object], last_joint: str = "and", *, most: int | None = None) -> str:
    """Items as a sentence gives them. Those after the first `most` are only counted.

    >>> listed(["As", "Ks", "Qs"]), listed(["As", "Ks"], most=2), listed(range(1002), most=2)
    ('As, Ks and Qs', 'As and Ks', '0, 1 and 1,000 more')
    """
    names = list(map(str, items))
    if most is not None and len(names) > most:
        names[most:] = [f"{len(names) - most:,} more"]
    *others, last = names
    return f"{', '.join(others)} {last_joint} {last}" if others else last


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "card"), counted(1326, "combo")
    ('1 card', '1,326 combos')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
