"""A title that a user gives to a plot."""

import re

from simulator.poker.errors import InputError, quote

_LONGEST, _MOST_LINES = 200, 4
_UNDRAWABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")  # and illegal in SVG


def title_lines(title: object) -> list[str]:
    r"""The lines of a title, with control characters spelt out.

    >>> title_lines("$1/$2\nturn\x07")
    ['$1/$2', 'turn\\x07']
    """
    if not isinstance(title, str):
        raise InputError(f"A title is text, not {quote(title)}: put it in quotes.")
    lines = title.replace("\t", " ").splitlines()
    if len(title) > _LONGEST or len(lines) > _MOST_LINES:
        raise InputError(
            f"The title {quote(title)} would crowd out the plot: keep it to {_LONGEST} characters "
            f"on {_MOST_LINES} lines."
        )
    return [_UNDRAWABLE.sub(lambda found: ascii(found[0])[1:-1], line) for line in lines]
