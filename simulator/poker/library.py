"""What `library=` takes."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, TypeAlias

from simulator.poker.errors import InputError, quote

if TYPE_CHECKING:
    from simulator.poker.ranges import Range

#: Ranges by name, for `@name` in text.
Library: TypeAlias = "Mapping[str, Range | str]"


def check_library(library: object) -> None:
    if library is not None and not isinstance(library, Mapping):
        raise InputError(
            f"library takes ranges by name, not {quote(library)}: give read_ranges(path) or a dict."
        )
