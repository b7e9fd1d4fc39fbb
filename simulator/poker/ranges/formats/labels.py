"""Labels that give a range's size, such as `16.1%, 22+ Axs` or `QQ+, AK (34 combos)`."""

import re
from collections.abc import Iterator
from math import comb
from typing import NamedTuple

from simulator.poker.errors import counted
from simulator.poker.masks import Weights
from simulator.poker.ranges.formats.rows import is_ranks
from simulator.poker.ranges.text.notation import Notation

_COUNT = r"[0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,8}(?:\.[0-9]{1,6})?"
_FIGURE = (
    r"(?:([0-9]{1,3}(?:[.,][0-9]{1,6})?) ?%(?: of (?:all )?hands)?"
    rf"|({_COUNT})(?: ?/ ?(?:{_COUNT}))?(?: ?(?:combos?|combinations?|hands?))?)"
)
_FIGURES = rf"{_FIGURE}(?:(?:, | ?[;/|=-] ?| ){_FIGURE})?"
_BRACKETED = rf"[(\[] ?{_FIGURES} ?[)\]]"
_IN_WORDS = rf"(?:{_COUNT}) ?(?:combos?|combinations?)(?:,? \(?[0-9.]++ ?%\)?)?"
_TRAILING = rf"(?i)(?:{_BRACKETED}|(?<![\w.]){_IN_WORDS}|(?<=[\s=])[0-9.]++ ?%)$"
_LEADING = rf"(?i)\s*+({_BRACKETED}|{_IN_WORDS}|[0-9]{{1,3}}(?:\.[0-9]{{1,6}})?%)"
_LONGEST = 60


class Size(NamedTuple):
    combos: int
    weight: float
    deck: int  # combos in all

    @classmethod
    def of(cls, weights: Weights, notation: Notation) -> "Size":
        return cls(len(weights), float(weights.sum()), comb(len(notation.game.deck), notation.size))

    @property
    def share(self) -> str:
        return f"{100 * self.weight / self.deck:.1f}%"

    def __str__(self) -> str:
        return f"{counted(self.combos, 'combo')} and {self.share} of the weight"


class Label(NamedTuple):
    """Text that may be a label. Whether it is depends on the size of the `rest`."""

    text: str
    start: int
    end: str  # leading or trailing
    rest: str
    looks_like_size: bool = False  # so that reading it as hands deserves a note

    @property
    def is_certain(self) -> bool:
        return bool(re.search("[a-zA-Z/]", self.text))

    def fits(self, size: Size) -> bool:
        """Whether each figure is the size, to the digits that it has."""
        # Text such as a bare 10% is hands unless it is right to one decimal.
        fewest = 1 if self.text[0].isdigit() and not self.is_certain else 0
        for percent, count in re.findall(_FIGURE, self.text, re.IGNORECASE):
            figure = percent.replace(",", ".") or count.replace(",", "")
            sizes = [100 * size.weight / size.deck] if percent else [size.weight, size.combos]
            decimals = max(len(figure.partition(".")[2]), fewest)
            if all(abs(float(figure) - each) > 0.5001 * 10**-decimals for each in sizes):
                return False
        return True


def size_labels(text: str, notation: Notation) -> Iterator[Label]:
    """What may be a label at the end of the text, and then at its start."""
    if re.search(r"[%)\]]|(?i:comb)", text):
        ends = _trailing(text.rstrip(" \t\n,;"), notation), _leading(text, notation)
        yield from filter(None, ends)


def _trailing(text: str, notation: Notation) -> Label | None:
    match = re.compile(_TRAILING).search(text, max(0, len(text) - _LONGEST))
    if not match:
        return None
    before = text[: match.start()]
    rest = re.sub(r"(?:=| -)$", "", before.rstrip())
    if not rest.strip(" \t\n,;") or rest[-1] in ":!@(":
        return None
    if notation.has_patterns and not before[-1].isspace() and match[0][1:-1].isdigit():
        return None  # part of a pattern, as in AK(32)
    is_apart = rest[-1] in ",;" or "\n" in before[len(rest) :]
    if is_apart and re.fullmatch(r"[0-9.]++ ?%", match[0]):
        is_own_line = "\n" in before[len(rest) :]
        if not (is_own_line and "." in match[0]):
            return None
    elif is_apart and (is_ranks(match[0][1:-1]) or re.fullmatch(r"\([0-9]++%\)", match[0])):
        return None  # a group, and an item of the list like any other
    return Label(match[0], match.start(), "trailing", rest)


def _leading(text: str, notation: Notation) -> Label | None:
    """HRC starts an export with its size, to one decimal or more."""
    match = re.match(rf"{_LEADING}([\s,;]++|:\s++)(?=[^\s,;:!@-])", text)
    if not match or is_ranks(match[1][1:-1]) or (match[1][0] == "[" and "[/" in text):
        return None
    label, gap = match[1], match.groups()[-1]
    if notation.has_patterns and re.fullmatch(r"[0-9.]++%|\([2-9]++\)", label):
        return None
    rest = re.sub(".", " ", match[0]) + text[match.end() :]  # lines keep their numbers
    looks_like_size = "%" in label and ("." in label or not gap.strip(" \t"))
    return Label(label, match.start(1), "leading", rest, looks_like_size)
