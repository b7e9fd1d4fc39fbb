"""The one way that input is refused."""

from collections.abc import Iterable


class InputError(ValueError):
    """Input that cannot be used. The message is one line that names the cause."""


def quote(value: object, limit: int = 40) -> str:
    """A user's value for a message: quoted, on one line, and cut if it is long."""
    if isinstance(value, int) and value.bit_length() > 200:
        return "a huge number"  # too long even for repr()
    text = " ".join(repr(str(value) if isinstance(value, str) else value).split())
    return text if len(text) <= limit else f"{text[: limit - 4]}...{text[-1]}"


def listed(items: Iterable[object], last_joint: str = "and") -> str:
    """
    >>> listed(["As", "Ks", "Qs"])
    'As, Ks and Qs'
    """
    *others, last = map(str, items)
    return f"{', '.join(others)} {last_joint} {last}" if others else last


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "card"), counted(1326, "combo")
    ('1 card', '1,326 combos')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
