"""Which columns of a batch describe the spot, and what the output calls each column."""

import logging
import re
from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Sequence
from itertools import islice

from simulator.analysis.batch.lookalikes import STREETS, Guess, guess, suggest
from simulator.analysis.batch.naming import (
    Naming,
    bare,
    columns_found,
    columns_option,
    is_single_villain,
)
from simulator.engine.tallies.statistics import HI_LO_STATISTICS, STATISTICS
from simulator.poker.errors import InputError, option, quote

_MOST_WARNINGS = 12
_MOST_MOVED = 10  # each is named longer than the last

_log = logging.getLogger(__name__)


class Columns:
    """`places` gives each role's columns, and `villains` the roles of the single villains in order.

    `samples` has a few cells of each column, and `given` the roles that options fill.
    If the input is itself an output, `earlier_exact` is its column `exact`.
    """

    def __init__(
        self,
        labels: Sequence[Hashable],
        samples: Sequence[Collection[str]],
        naming: Naming,
        given: Collection[str],
    ) -> None:
        self.labels, self.places, self._naming = list(labels), naming.places(labels), naming
        self.villains = sorted(
            filter(is_single_villain, self.places),
            key=lambda role: int(role.removeprefix("villain") or -1),
        )
        words = list(map(bare, labels))
        self.earlier_exact = words.index("exact") if {"equity", "exact"} <= set(words) else None
        read = {place for places in self.places.values() for place in places}
        unread = [place for place in range(len(labels)) if place not in read]
        guessed = ((place, guess(labels[place], samples[place])) for place in unread)
        self._guesses: dict[int, Guess] = dict(
            islice(((place, found) for place, found in guessed if found), 2 * _MOST_WARNINGS)
        )
        has = {*self.places, *given, *(["villains"] if self.villains else [])}
        needs = [role for role in ("hero", "villains") if role not in has]
        self._suggested = suggest(self._guesses, self.places, needs)
        self._check_complete(needs)
        for warning in islice(self._warnings(unread), _MOST_WARNINGS):
            _log.warning("%s", warning)

    def _check_complete(self, needs: list[str]) -> None:
        if self.places and not needs:
            return
        fault, example = "No column holds a part of the spot", "board"
        if needs:
            example = needs[0]
            names = "hero" if example == "hero" else "villains, villain or villain1"
            fault = f"No column is named {names}"
        offered = {"villains" if is_single_villain(role) else role for role in self._suggested}
        if example in offered or (offered and not needs):
            advice = f"Did you mean {self._option(self._suggested)}?"
        else:
            advice = f"Add a header that names one, or map one: {self._option({}, example)}."
        for role in needs:
            if role not in offered:
                value = option(role, "AsKs" if role == "hero" else 1)
                advice += f" {value} gives every row the same {role}."
        raise InputError(f"{fault}; {columns_found(self.labels)}. {advice}")

    def _option(self, more: dict[str, list[int]], example: str | None = None) -> str:
        """The mapping that was given, with more in it."""
        mapped = {
            role: found for role, found in self.places.items() if self._naming.is_mapped(role)
        }
        named = {role: [self.labels[n] for n in found] for role, found in (mapped | more).items()}
        return columns_option(named | ({example: ["COLUMN"]} if example else {}))

    def _warnings(self, unread: list[int]) -> Iterator[str]:
        for place in unread:
            if advice := self._advice(place):
                yield f"The column {quote(self.labels[place])} is only copied: {advice}"

    def _advice(self, place: int) -> str | None:
        """For a column that looks as if it was meant to change the result."""
        name, found = bare(self.labels[place]), self._guesses.get(place)
        word = re.sub("[^a-z]", "", name)
        if name in ("exact", "precision", "seed") and self.earlier_exact is None:
            return f"{name} is an option of the whole batch."
        if word in ("runs", "secondboard"):
            return "each row of a batch is answered on one board, dealt once."
        if word in self.places and not word.startswith("villain"):
            chosen = name == word and self._naming.is_mapped(word)
            return None if chosen else f"{word} is read from another column."
        if found is None:
            return None
        is_suggested = any(place in places for places in self._suggested.values())
        mapping = f" To have it read, use {self._option(self._suggested)}" if is_suggested else ""
        if found.kind == "villain":
            return f"players go in villains, or in villain1, villain2...{mapping}"
        if found.kind == "players":
            return "the count that is read is villains, which leaves out the hero."
        has_parts = "board" in self.places or len(self._suggested.get("board", ())) > 1
        if found.kind in ("turn", "river") or (found.kind in STREETS and has_parts):
            return f"all of the board goes in the column board.{mapping}"
        if found.kind in ("board", "flop", "dead", "game", "trials"):
            role = "board" if found.kind == "flop" else found.kind
            if role in self.places:
                return f"{role} is read from another column." if role == "dead" else None
            other_way = f", or use {self._option(self._suggested)}" if is_suggested else "."
            return f"to have it read, name it {role}{other_way}"
        if not mapping:
            role = "hero" if found.kind == "hero" and "hero" not in self.places else "villain1"
            role = "dead" if found.size == 1 or role in self.places else role
            mapping = (
                f" If they are part of the spot, map it, as in {self._option({role: [place]})}"
            )
        return f"it holds {found.holds}.{mapping}"

    def kept(self, added: Sequence[str]) -> list[Hashable]:
        """The input's labels, with those moved aside that a column of results would hide."""
        reserved, labels, taken = set(map(bare, added)), list(self.labels), set(self.labels)
        moved = Counter[str]()
        for place, label in enumerate(labels):
            if bare(label) in reserved:
                name = f"{str(label).strip()}_input"
                moved[name] += 1
                if moved[name] > _MOST_MOVED:
                    name += f".{moved[name]}"
                while name in taken:
                    name += "_input"
                labels[place] = name
                taken.add(name)
        return labels


def added_columns(hi_lo: bool) -> list[str]:
    return [*STATISTICS, *HI_LO_STATISTICS * hi_lo, "error"]


def distinct(labels: Sequence[Hashable]) -> list[Hashable]:
    """
    >>> distinct(["note", "", "note", "note", "note.2"])
    ['note', '', 'note.1', 'note.3', 'note.2']
    """
    names: list[Hashable] = []
    taken, numbers = set(labels), dict[Hashable, int]()
    for label in labels:
        name = label
        if label in numbers:
            while name in taken:
                numbers[label] += 1
                name = f"{label}.{numbers[label]}"
            taken.add(name)
        numbers.setdefault(label, 0)
        names.append(name)
    return names
