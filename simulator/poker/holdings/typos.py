"""Slips of the finger, mended a word at a time so that no word comes, goes or becomes another."""

import re
from collections.abc import Collection


def mend_typos(text: str, known: Collection[str]) -> str:
    """Replace each unknown word that is a slip for just one known word.

    >>> mend_typos("not top piar+", {"nut", "top", "pair"})
    'not top pair+'
    """

    def mended(typed: re.Match[str]) -> str:
        meant = [word for word in known if typed[0] in _slips(word)]
        return meant[0] if len(meant) == 1 and typed[0] not in known else typed[0]

    return re.sub("[a-z]{3,}", mended, text)


def _slips(word: str) -> set[str]:
    """Two letters swapped, or a later one dropped or doubled. A new letter could be a new sense."""
    later = range(1, len(word))
    slips = {word[: n - 1] + word[n] + word[n - 1] + word[n + 1 :] for n in later}
    return slips | {word[:n] + word[n] * times + word[n + 1 :] for n in later for times in (0, 2)}
