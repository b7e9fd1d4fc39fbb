"""A limit on the work of reading one range, since a few characters can name millions of combos."""

import re
from itertools import islice

from simulator.poker.errors import InputError
from simulator.poker.ranges.text.notation import PATTERN_STEPS, Notation
from simulator.poker.ranges.text.tokens import tokenize

MOST_FILTERS = 500_000  # repeats too, which take no steps but must still be read
_FILTER = re.compile(r"!|:(?![ \t]*+[0-9.]++(?![A-Da-dF-Zf-z*]))")


class Budget:
    """A step is one pass over all of a game's combos, such as a filter makes."""

    def __init__(self, text: str, notation: Notation) -> None:
        self.notation, self.spent = notation, 0
        if next(islice(_FILTER.finditer(text), MOST_FILTERS, None), None):
            raise InputError(f"The range has over {MOST_FILTERS:,} filters: write fewer : and !.")
        if notation.has_patterns and len(text) * PATTERN_STEPS > notation.max_steps:
            self._count_patterns(text)

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self.notation.max_steps:
            raise self._refusal()

    def _count_patterns(self, text: str) -> None:
        """Refuse before any work is done, if the terms that leave ranks open are too many."""
        patterns = set()
        is_whole = re.compile(rf"(?:[^2-9TJQKA]*+[2-9TJQKA]){{{self.notation.size}}}", re.I).match
        for kind, term, _, _ in tokenize(text, self.notation.has_patterns):
            if kind == "term" and "%" not in term and not is_whole(term.replace("10", "T")):
                patterns.add(term)
                if len(patterns) * PATTERN_STEPS > self.notation.max_steps:
                    raise self._refusal()

    def _refusal(self) -> InputError:
        game, steps = self.notation.game.name, self.notation.max_steps
        return InputError(
            f"The range takes too long to read: {game} allows {steps:,} steps, at {PATTERN_STEPS} "
            "for a pattern and 1 for a filter. Write fewer and wider terms, such as TT+ or A[2-5]."
        )
