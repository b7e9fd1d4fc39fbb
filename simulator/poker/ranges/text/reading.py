"""From any range text to the combos that it gives a weight."""

import re
from math import comb
from typing import NamedTuple

from simulator.poker.errors import InputError
from simulator.poker.games import HOLDEM
from simulator.poker.masks import Masks, Weights
from simulator.poker.ranges.combo_sets import every_combo
from simulator.poker.ranges.text.grammar import Parsed, parse
from simulator.poker.ranges.text.loose_cards import loose_cards
from simulator.poker.ranges.text.notation import Notation
from simulator.poker.ranges.text.solver_exports import (
    read_numbers,
    read_rows,
    without_tree_settings,
)
from simulator.poker.ranges.text.tokens import plain_text, refusal
from simulator.poker.ranges.text.weights import Entry, merge

_SIZE_LABEL = re.compile(r"\s*+([0-9]{1,3}(?:\.([0-9]{1,6}))?)%[\s,;]++(?=[^\s,;:!@-])")


class Reading(NamedTuple):
    masks: Masks  # rising
    weights: Weights
    notes: list[str]  # on how the text was read
    spelling: str = ""  # the text made tidy, where the combos could not be written as briefly


def read_range(text: str, notation: Notation) -> Reading:
    if len(text) > (limit := notation.max_characters):
        raise InputError(f"The range is too long: the limit is {limit:,} characters.")
    text = without_tree_settings(plain_text(text))
    if not text.replace(",", "").replace(";", "").strip():
        raise InputError(
            f"The range is empty: write hands such as {notation.examples}, or 'random'."
        )
    reading = _read_layout(text, notation)
    if not len(reading.masks):
        raise InputError("All weights in the range are zero: give some hand a weight above 0.")
    return reading._replace(notes=list(dict.fromkeys(reading.notes)))


def _read_layout(text: str, notation: Notation) -> Reading:
    if notation.game == HOLDEM and (weights := read_numbers(text)) is not None:
        return Reading(every_combo(2)[weights > 0], weights[weights > 0], [])
    if hand := loose_cards(text, notation.size):
        try:
            return _merged(
                Parsed([Entry(notation.read(hand).combos, None, hand)], [], ""), notation
            )
        except InputError as advice:
            raise refusal(text.strip(), 0, text.strip(), advice) from None
    if rows := read_rows(text, notation):
        return _merged(rows, notation)
    if not notation.has_patterns and (label := _SIZE_LABEL.match(text)):
        return _read_labelled(text, label, notation)
    reading = _merged(parse(text, notation), notation)
    if notation.has_patterns and _mixes_monker(reading.spelling, notation.size):
        reading.notes.append(
            "Read bare ranks, such as AKQJ, as any suits; Monker's rainbow class is AKQJr here."
        )
    return reading


def _merged(parsed: Parsed, notation: Notation) -> Reading:
    return Reading(*merge(parsed.entries, notation.size), parsed.notes, parsed.spelling)


def _mixes_monker(spelling: str, size: int) -> bool:
    bare = rf"(?<![^,])[2-9TJQKA]{{{size}}}(?![^,:])"
    return bool(re.search(r"\([2-9TJQKA]++\)", spelling) and re.search(bare, spelling))


def _read_labelled(text: str, label: re.Match[str], notation: Notation) -> Reading:
    """HRC starts an export with its size, to one decimal or more. Any other share is hands."""
    rest = re.sub(".", " ", label[0]) + text[label.end() :]  # lines keep their numbers
    reading = _merged(parse(rest, notation), notation)
    size = 100 * float(reading.weights.sum()) / comb(len(notation.game.deck), 2)
    if abs(size - float(label[1])) <= 0.5001 * 10 ** -len(label[2] or "0"):
        note = f"Read the leading {label[1]}% as the range's size, not as hands."
        return reading._replace(notes=[note, *reading.notes])
    reading = _merged(parse(text, notation), notation)
    if label[2]:
        note = f"Read the leading {label[1]}% as the best hands: the rest is {size:.1f}%."
        reading.notes.append(note)
    return reading
