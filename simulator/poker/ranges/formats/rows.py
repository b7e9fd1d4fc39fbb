"""Rows of a hand and a weight, from any layout, and the scale of their weights."""

import re
from collections.abc import Callable

from simulator.poker.errors import InputError
from simulator.poker.ranges.text.grammar import Parsed
from simulator.poker.ranges.text.limits import Budget
from simulator.poker.ranges.text.notation import Notation, Term, comma_list, with_weight
from simulator.poker.ranges.text.tokens import NUMBER, refusal
from simulator.poker.ranges.text.weights import Entry, EntryList, read_weight

Row = tuple[int, str, str]  # where it starts, the hand and the weight

_ROUNDED_ONE = 1.01
_MOST_COMBOS = 16  # of one starting hand: a column that stops here may be counts


def is_ranks(number: str) -> bool:
    """Whether a number is also a hand as players write it, with the higher rank first.

    >>> is_ranks("75"), is_ranks("55"), is_ranks("25"), is_ranks("50")
    (True, True, False, False)
    """
    return bool(re.fullmatch("[2-9]{2}", number)) and number[0] >= number[1]


def reader_of(text: str, notation: Notation) -> Callable[[str], Term]:
    """One Monker class among Omaha's rows makes the bare ranks in the others rainbow."""
    has_classes = notation.has_patterns and re.search(r"\([2-9TJQKA]++\)", text)
    return notation.read_monker if has_classes else notation.read


def in_percent(rows: list[Row], *, declared: bool = False) -> bool:
    """Whether weights with no sign are percentages. `declared` is what a header says."""
    bare = [float(weight) for _, _, weight in rows if re.fullmatch(NUMBER, weight)]
    top = max(bare, default=0)
    if declared and 0 < top <= 1:
        raise InputError(
            "The header says percent, but no weight is above 1: write each with its sign, as in "
            "0.5%, or name the column weight if they are fractions."
        )
    has_fractions = any(0 < weight <= _ROUNDED_ONE for weight in bare)
    return declared or top == 100 or (top > _MOST_COMBOS and not has_fractions)


def read_rows(
    text: str,
    rows: list[Row],
    notation: Notation,
    read: Callable[[str], Term],
    *,
    percent: bool = False,
) -> Parsed:
    Budget(",".join(hand for _, hand, _ in rows), notation)  # which refuses too many patterns
    found, spellings, has_patterns, seen = EntryList(notation.size), [], False, set[str]()
    notes = ["Read the weights as percentages: 50 is 50%."] if percent else []
    has_full_weight = False
    for start, hand, weight in rows:
        source = f"{hand} {weight}"
        if source in seen:
            continue
        seen.add(source)
        if weight.lower() == "nan":  # a solver's 0/0, for a hand that never gets this far
            weight = "0"
            notes.append("Left out the hands whose weight is NaN.")
        try:
            combos, note, spelling, _ = read(hand)
            entry = Entry(combos, read_weight(weight or "0", percent), source)
        except InputError as advice:
            raise refusal(text, start, source, advice) from None
        found.add(entry)
        has_patterns |= isinstance(combos, int)
        has_full_weight |= entry.share == 1
        if note:
            notes.append(note)
        if spelling and entry.share:
            spellings.append(with_weight(spelling, entry.share))
    if blank := next((row for row in rows if not row[2]), None):
        if not has_full_weight:  # people often write only the weights that are not full
            choice = "its weight is blank; write 100% to keep the hand, or 0 to leave it out."
            raise refusal(text, blank[0], blank[1], choice)
        notes.append(f"Left out the hands whose weight is blank, such as {blank[1]}.")
    # Rows of single hands are written more briefly from their combos.
    return Parsed(found.entries, notes, comma_list(spellings) if has_patterns else "")
