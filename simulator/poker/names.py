"""Libraries of ranges: how `@name` is written, and which entry it means."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from simulator.poker.errors import InputError, listed, quote

_LETTERS = r"\w./+%\-"
#: Sizes, seats and negations: a name that differs in one is another range, and no slip.
_TELLING = r"\d+|\+|(?<![a-z])(?:[sb]b|btn|co|[hl]j|[em]p|utg|ip|oop|no[nt]?)(?![a-z])"
#: `QQ @50` is a weight, so a name that is a number must follow a comma, a bracket or an operator.
NAME = re.compile(
    rf"(?:(?<![^\s,;(!:\]])@(?![0-9.]++(?:[eE][-+]?[0-9]++)?%?(?![{_LETTERS}]))"
    rf"|(?:(?<![^,;(!:])|(?<=[,;] ))@)\w[{_LETTERS}\\]*+"
)
_MOST_LISTED = 3


class SavedText(str):
    """A library's entry, which is read when a game and a board call for it."""

    origin: str  # its file and line, for refusals
    readings: dict[Any, Any]  # by game, if the text needs neither a board nor other entries

    @classmethod
    def at(cls, origin: str, text: str) -> "SavedText":
        made = cls(text)
        made.origin, made.readings = origin, {}
        return made


def as_typed(name: str) -> str:
    """A name as it is written after `@`.

    >>> as_typed("Opens/BTN (2.5x)")
    'Opens/BTN_2.5x'
    """
    parts = unicodedata.normalize("NFKC", name).split("/")
    return "/".join(re.sub(rf"[^{_LETTERS}]+", "_", part).strip("_") for part in parts).lstrip(
        "+%-"
    )


def matching(name: str, names: Iterable[object]) -> list[str]:
    """The closest kind of match: the same; the same but for case; or the end of a longer path."""
    known = [each for each in names if isinstance(each, str)]
    if name in known:
        return [name]
    wanted, typed = as_typed(name.replace("\\", "/")), {each: as_typed(each) for each in known}
    return (
        [each for each in known if typed[each] == wanted]
        or [each for each in known if typed[each].casefold() == wanted.casefold()]
        or [each for each in known if typed[each].casefold().endswith(f"/{wanted.casefold()}")]
    )


def find_name(name: str, names: Iterable[object]) -> str:
    known = [each for each in names if isinstance(each, str)]
    found = matching(name, known)
    if len(found) == 1:
        return found[0]
    if found:
        raise InputError(f"{quote('@' + name)} fits {len(found)} ranges: write {_some(found)}.")
    from difflib import get_close_matches

    path = name.casefold().replace("\\", "/")
    ends = {
        as_typed(each).casefold().split("/", each.count("/") - path.count("/"))[-1]: each
        for each in reversed(known)  # of two that end alike, the first is offered
    }
    if close := get_close_matches(path, ends, 1):
        nearest = _some([ends[close[0]]])
        is_slip = re.findall(_TELLING, path) == re.findall(_TELLING, close[0])
        advice = f"did you mean {nearest}?" if is_slip else f"its nearest name is {nearest}."
    else:
        advice = f"write one such as {_some(known)}." if known else "it is empty."
    raise InputError(f"The library has no range {quote('@' + name, 80)}: {advice}")


def _some(names: list[str]) -> str:
    return listed((quote(f"@{as_typed(name)}", 100) for name in names[:_MOST_LISTED]), "or")


if TYPE_CHECKING:
    from simulator.poker.ranges import Range

#: Ranges by name, for `@name` in text.
Library: TypeAlias = "Mapping[str, Range | str]"


def check_library(library: object) -> None:
    if library is not None and not isinstance(library, Mapping):
        raise InputError(
            f"library takes ranges by name, not {quote(library)}: give read_ranges(path) or a dict."
        )
