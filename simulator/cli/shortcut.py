"""No command line goes round the parser any more."""

from collections.abc import Callable, Sequence


def shortcut(arguments: Sequence[str]) -> Callable[[], int] | None:
    return None
