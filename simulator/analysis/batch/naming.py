"""Which columns of a batch describe the spot, by their own names or those mapped to them."""

import logging
import re
import shlex
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from typing import Any

from simulator.engine.tallies.statistics import HI_LO_STATISTICS, STATISTICS
from simulator.poker.errors import InputError, listed, option, quote

_ROLE = re.compile(r"hero|board|dead|game|trials|villains|villain\d{0,2}")
_IGNORED = re.compile(r"[\s_\-#\ufeff\u200b]")
_MOST_JOINED = 52
_MOST_LISTED = 12

_MOST_UNREAD_LISTED = 100
_MOST_MOVED = 10  # each is named longer than the last

_log = logging.getLogger(__name__)


def label_key(label: Hashable) -> str:
    """Labels that differ only in case, spaces or dashes name the same column."""
    return _IGNORED.sub("", str(label).lower())


def role_of(label: Hashable) -> str | None:
    """The part of a spot that a label names.

    >>> role_of(" Hero "), role_of("Villain 2"), role_of("note")
    ('hero', 'villain2', None)
    """
    word = label_key(label)
    return word if _ROLE.fullmatch(word) else None


def is_single_villain(role: str) -> bool:
    return role.startswith("villain") and role != "villains"


class _ColumnsOption(dict[str, Any]):
    """A dict in Python's messages, and words in those of the command line."""

    def __str__(self) -> str:
        return shlex.join(f"{role}={text}" for role, text in self.items())


def columns_option(mapping: Mapping[str, Sequence[Hashable]]) -> str:
    """
    >>> columns_option({"hero": ["holding"], "board": ["flop", "turn"], "dead": [3]})
    "columns={'hero': 'holding', 'board': 'flop+turn', 'dead': [3]}"
    """
    spelled = _ColumnsOption()
    for role, labels in mapping.items():
        texts = [label for label in labels if isinstance(label, str)]
        spelled[role] = "+".join(texts) if len(texts) == len(labels) else list(labels)
    return option("columns", spelled)


def columns_found(labels: Sequence[Hashable]) -> str:
    named = [quote(label) for label in labels if label != ""]
    return f"the columns are {listed(named or ['none'], most=_MOST_LISTED)}"


def read_pairs(words: Iterable[str]) -> list[tuple[str, str]]:
    """
    >>> read_pairs(["hero=holding", "board=flop+turn"])
    [('hero', 'holding'), ('board', 'flop+turn')]
    """
    pairs = []
    for word in words:
        role, equals, labels = word.partition("=")
        if not equals:
            raise InputError(
                f"--columns takes pairs such as hero=holding, not {quote(word)}. Put quotes round "
                "a pair that holds spaces."
            )
        pairs.append((role, labels))
    return pairs


class Naming:
    """`pairs` gives roles their columns: a label, labels joined by `+`, or a list of labels."""

    def __init__(self, pairs: Iterable[tuple[Any, Any]] = ()) -> None:
        self._wanted: dict[str, Any] = {}
        self._roles: dict[str, str] = {}
        for name, labels in pairs:
            role, parts = _read_role(name, labels), _parts(labels)
            if role in self._wanted:
                raise InputError(f"{role} is mapped twice: join its columns with +, or drop one.")
            if not parts or not all(isinstance(p, Hashable) and label_key(p) for p in parts):
                if not (isinstance(labels, str) and labels.strip()):
                    raise InputError(f"{role} needs the name of a column, not {quote(labels)}.")
                parts = []  # the + belongs to the name
            if len(parts) > _MOST_JOINED:
                raise InputError(f"{role} can join at most {_MOST_JOINED} columns.")
            self._wanted[role] = labels
            self._roles |= dict.fromkeys(map(label_key, [labels, *parts]), role)

    def is_mapped(self, role: str) -> bool:
        return role in self._wanted

    def role(self, label: Hashable) -> str | None:
        return self._roles.get(label_key(label)) or self._own_role(label)

    def name(self, label: str) -> str:
        """What the output calls a column of a file."""
        return label if label_key(label) in self._roles else self._own_role(label) or label

    def _own_role(self, label: Hashable) -> str | None:
        """None if the mapping has put another column in its place."""
        role = role_of(label)
        if role is None or role in self._wanted:
            return None
        if role == "villains" and any(map(is_single_villain, self._wanted)):
            return None
        return None if is_single_villain(role) and "villains" in self._wanted else role

    def places(self, labels: Sequence[Hashable]) -> dict[str, list[int]]:
        """The columns of each role."""
        alike = defaultdict(list)
        for place, label in enumerate(labels):
            alike[label_key(label)].append(place)
        places, taken = {}, set[int]()
        for role, wanted in self._wanted.items():
            is_one = isinstance(wanted, str) and label_key(wanted) in alike
            parts = [wanted] if is_one else _parts(wanted)
            if len(parts) > 1 and role in ("game", "trials"):
                raise InputError(f"{role} is read from one column, not from {quote(wanted)}.")
            places[role] = [_place(part, role, alike[label_key(part)], labels) for part in parts]
            for place in places[role]:
                if place in taken:
                    raise InputError(f"The column {quote(labels[place])} is mapped twice.")
                taken.add(place)
        for place, own in enumerate(map(self._own_role, labels)):
            if own and place not in taken and places.setdefault(own, [place]) != [place]:
                raise InputError(f"Two columns are named {own}: rename or remove one.")
        return places


def _read_role(name: Any, labels: Any) -> str:
    if role := role_of(name):
        return role
    if meant := role_of(labels):
        advice = f"the column goes second, as in {columns_option({meant: [name]})}"
    elif label_key(name) in ("flop", "turn", "river"):
        advice = f"join the streets, as in {columns_option({'board': ['flop', 'turn', 'river']})}"
    else:
        advice = "choose from hero, villains, villain1, villain2..., board, dead, game and trials"
    raise InputError(f"{quote(name)} is not a part of the spot to map a column to: {advice}.")


def _parts(labels: Any) -> list[Any]:
    if isinstance(labels, str):
        return [part.strip() for part in labels.split("+")]
    return list(labels) if isinstance(labels, list | tuple) else [labels]


def _place(wanted: Hashable, role: str, alike: list[int], labels: Sequence[Hashable]) -> int:
    """Case and spaces matter only where they tell two columns apart."""
    found = [place for place in alike if labels[place] == wanted] or alike
    if not found or not label_key(wanted):
        raise InputError(
            f"No column is named {quote(wanted)}, for {role}; {columns_found(labels)}."
        )
    if len(found) > 1:
        raise InputError(f"Two columns are named {quote(wanted)}: rename or remove one.")
    return found[0]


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
                listed(unread, most=_MOST_UNREAD_LISTED),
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
