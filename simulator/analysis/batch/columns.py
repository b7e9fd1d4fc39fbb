"""Which columns of a batch describe the spot, and what the output calls each column."""

import logging
from collections import Counter
from collections.abc import Collection, Hashable, Sequence

from simulator.analysis.batch.naming import (
    Naming,
    columns_found,
    columns_option,
    is_single_villain,
    label_key,
)
from simulator.engine.tallies.statistics import HI_LO_STATISTICS, STATISTICS
from simulator.poker.errors import InputError, listed, option, quote

_MOST_LISTED = 100
_MOST_MOVED = 10  # each is named longer than the last

_log = logging.getLogger(__name__)


class Columns:
    """`places` gives each role's columns, and `villains` the roles of the single villains in order.

    `given` has the roles that options fill. If the input is itself an output, `earlier_exact` is
    its column `exact`.
    """

    def __init__(self, labels: Sequence[Hashable], naming: Naming, given: Collection[str]) -> None:
        self.labels, self.places, self._naming = list(labels), naming.places(labels), naming
        self.villains = sorted(
            filter(is_single_villain, self.places),
            key=lambda role: int(role.removeprefix("villain") or -1),
        )
        words = list(map(label_key, labels))
        self.earlier_exact = words.index("exact") if {"equity", "exact"} <= set(words) else None
        has = {*self.places, *given}
        if self.villains:
            has.add("villains")
        self._check_complete([role for role in ("hero", "villains") if role not in has])
        self._warn_of_unread()

    def _check_complete(self, missing: list[str]) -> None:
        if self.places and not missing:
            return
        fault, example = "No column holds a part of the spot", "board"
        if missing:
            example = missing[0]
            names = "hero" if example == "hero" else "villains, villain or villain1"
            fault = f"No column is named {names}"
        advice = f"Add a header that names one, or map one: {self._mapping_with(example)}."
        for role in missing:
            value = option(role, "AsKs" if role == "hero" else 1)
            advice += f" {value} gives every row the same {role}."
        raise InputError(f"{fault}; {columns_found(self.labels)}. {advice}")

    def _mapping_with(self, example: str) -> str:
        """The option that was given, with an example added."""
        mapped = {
            role: [self.labels[place] for place in places]
            for role, places in self.places.items()
            if self._naming.is_mapped(role)
        }
        return columns_option(mapped | {example: ["COLUMN"]})

    def _warn_of_unread(self) -> None:
        """Any of them may have been meant for the spot, unless it holds an earlier result."""
        read = {place for places in self.places.values() for place in places}
        results = [] if self.earlier_exact is None else added_columns(hi_lo=True)
        unread = [
            f"number {place + 1}" if label == "" else quote(label)
            for place, label in enumerate(self.labels)
            if place not in read and str(label).removesuffix("_input") not in results
        ]
        if unread:
            _log.warning(
                "Columns that are copied but not read: %s. If one is a part of the spot, rename "
                "it or map it, as in %s.",
                listed(unread, most=_MOST_LISTED),
                columns_option({"board": ["COLUMN"]}),
            )

    def copied_labels(self, added: Sequence[str]) -> list[Hashable]:
        """The input's labels, with those moved aside that a column of results would hide."""
        reserved, labels, taken = set(map(label_key, added)), list(self.labels), set(self.labels)
        moved = Counter[str]()
        for place, label in enumerate(labels):
            if label_key(label) in reserved:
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
    if hi_lo:
        return [*STATISTICS, *HI_LO_STATISTICS, "error"]
    return [*STATISTICS, "error"]
