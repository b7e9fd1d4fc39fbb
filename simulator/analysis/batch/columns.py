"""Which columns of a batch describe the spot, and what the output calls each column."""

import logging
import re
from collections.abc import Hashable, Sequence
from difflib import get_close_matches

from simulator.engine.tallies.statistics import HI_LO_STATISTICS, STATISTICS
from simulator.poker.errors import InputError, listed, quote

_ROLE = re.compile(r"hero|board|dead|game|trials|villains|villain\d{0,2}")
_ANOTHER_VILLAIN = re.compile(r"(vill?[ai]+ns?|opponents?)([a-z]|hands?|ranges?|cards|count)?")
_LOOKALIKES = {
    **{name: name for name in ("board", "dead", "game", "trials")},
    **dict.fromkeys(["flop", "boardcards", "community", "communitycards"], "board"),
    **dict.fromkeys(["deadcards", "discards"], "dead"),
    **dict.fromkeys(["variant", "gametype"], "game"),
}

_log = logging.getLogger(__name__)


def _bare(label: Hashable) -> str:
    return re.sub(r"[\s_\-#\ufeff\u200b]", "", str(label).lower())


def role_of(label: Hashable) -> str | None:
    """
    >>> role_of(" Hero "), role_of("Villain 2"), role_of("note")
    ('hero', 'villain2', None)
    """
    bare = _bare(label)
    return bare if _ROLE.fullmatch(bare) else None


class Columns:
    """`places` gives each role's column, and `villains` those of the single villains in order.

    If the input is itself an output, `earlier_exact` is its column `exact`.
    """

    def __init__(self, labels: Sequence[Hashable], *, needs_villains: bool) -> None:
        self.labels, self.places = list(labels), dict[str, int]()
        for place, role in enumerate(map(role_of, labels)):
            if role and self.places.setdefault(role, place) != place:
                raise InputError(f"Two columns are named {role}: rename or remove one.")
        singles = [
            role for role in self.places if role.startswith("villain") and role != "villains"
        ]
        singles.sort(key=lambda role: int(role.removeprefix("villain") or -1))
        self.villains = [self.places[role] for role in singles]
        bare = list(map(_bare, labels))
        is_output = {"equity", "exact"} <= set(bare)
        self.earlier_exact = bare.index("exact") if is_output else None
        found = listed(map(quote, labels[:12])) if labels else "none"
        if "hero" not in self.places:
            raise InputError(f"No column is named hero; the columns are {found}.")
        if needs_villains and not singles and "villains" not in self.places:
            raise InputError(
                f"No column is named villains, villain or villain1; the columns are {found}. Add "
                "one, or give the villains option for every row."
            )
        for label in labels:
            if not role_of(label) and (advice := self._advice(_bare(label))):
                _log.warning("The column %s is only copied: %s", quote(label), advice)

    def _advice(self, bare: str) -> str | None:
        """For a column that looks as if it was meant to change the result."""
        word = re.sub("[^a-z]", "", bare)  # pandas names a second board `board.1`
        if _ANOTHER_VILLAIN.fullmatch(word):
            return "players go in villains, or in villain1, villain2..."
        if word in ("turn", "river"):
            return "all of the board goes in the column board."
        if word in self.places:
            return f"{word} is read from another column."
        if bare in ("exact", "precision", "seed") and self.earlier_exact is None:
            return f"{bare} is an option of the whole batch."
        close = get_close_matches(
            "board" if word.startswith("board") else word, _LOOKALIKES, 1, 0.8
        )
        if close and (meant := _LOOKALIKES[close[0]]) not in self.places:
            return f"to have it read, name it {meant}."
        return None

    def kept(self, added: Sequence[str]) -> list[Hashable]:
        """The input's labels, with those moved aside that a column of results would hide."""
        reserved, labels = set(map(_bare, added)), list(self.labels)
        for place, label in enumerate(labels):
            if _bare(label) in reserved:
                name = f"{str(label).strip()}_input"
                while name in labels:
                    name += "_input"
                labels[place] = name
        return labels


def added_columns(hi_lo: bool) -> list[str]:
    return [*STATISTICS, *HI_LO_STATISTICS * hi_lo, "error"]


def distinct(labels: Sequence[Hashable]) -> list[Hashable]:
    """
    >>> distinct(["note", "", "note"])
    ['note', '', 'note.1']
    """
    names: list[Hashable] = []
    for label in labels:
        name, number = label, 0
        while name in names or (number and name in labels):
            number += 1
            name = f"{label}.{number}"
        names.append(name)
    return names
