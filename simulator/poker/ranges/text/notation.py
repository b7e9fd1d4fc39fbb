"""What the reader and the writer of ranges need to know about a game's hands."""

import re
from collections.abc import Callable
from typing import NamedTuple

from simulator.poker.errors import InputError
from simulator.poker.games import Game
from simulator.poker.masks import Masks, Weights
from simulator.poker.ranges.combo_sets import ComboSet

FEWEST_OMAHA_CARDS = 4
PATTERN_STEPS = 10  # matching a pattern takes about as long as ten filters
_LONGEST_TERM = 200


class Term(NamedTuple):
    combos: ComboSet
    note: str = ""  # how it was read, where tools differ
    spelling: str = ""  # in a notation whose ranges keep their text
    steps: int = 0  # the work of reading it, as a `Budget` counts


class Notation(NamedTuple):
    """A game's names for sets of combos. The readers raise an `InputError` of advice alone."""

    game: Game
    read: Callable[[str], Term]  # a hand on its own, such as a table's
    read_pattern: Callable[[str], Term]  # a term of a list, where `As` is part of a hand
    read_filter: Callable[[str], Term]  # a term after `:` or `!`
    read_monker: Callable[[str], Term]
    write: Callable[[Masks, Weights], str]
    examples: str
    max_characters: int
    max_file_bytes: int
    max_steps: int

    @property
    def size(self) -> int:
        return self.game.hole_cards

    @property
    def has_patterns(self) -> bool:
        """Whether a term may name part of a hand. Such ranges are best written as they were."""
        return self.size > 2


def check_length(term: str) -> None:
    if len(term) > _LONGEST_TERM:
        raise InputError(
            f"a term has at most {_LONGEST_TERM} characters; put commas between hands."
        )


def with_weight(term: str, weight: float) -> str:
    return term if weight == 1 else f"{term}:{weight!r}"


def comma_list(terms: list[str]) -> str:
    """A comma between digits is followed by a space where it could be a decimal comma.

    >>> comma_list(["AA", "22", "5%", "99"])
    'AA,22, 5%,99'
    """
    return re.sub(r"(?<=[0-9]),(?=[0-9]++%)", ", ", ",".join(terms))
