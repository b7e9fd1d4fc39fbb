"""From any range text to the combos that it gives a weight."""

import re
from typing import NamedTuple

from simulator.poker.errors import InputError
from simulator.poker.games import HOLDEM
from simulator.poker.masks import Masks, Weights
from simulator.poker.ranges.combo_sets import every_combo
from simulator.poker.ranges.formats.grids import read_grid
from simulator.poker.ranges.formats.json_text import read_json
from simulator.poker.ranges.formats.labels import Size, size_labels
from simulator.poker.ranges.formats.loose_weights import attach_weights, number_notes
from simulator.poker.ranges.formats.tables import read_table
from simulator.poker.ranges.formats.tools import read_numbers, without_braces, without_tree_settings
from simulator.poker.ranges.text.grammar import Parsed, parse
from simulator.poker.ranges.text.loose_cards import loose_cards
from simulator.poker.ranges.text.notation import Notation
from simulator.poker.ranges.text.tokens import plain_text, refusal
from simulator.poker.ranges.text.weights import Entry, merge


class Reading(NamedTuple):
    masks: Masks  # rising
    weights: Weights
    notes: list[str]  # on how the text was read
    spelling: str = ""  # the text made tidy, where the combos could not be written as briefly


def read_range(text: str, notation: Notation) -> Reading:
    if len(text) > (limit := notation.max_characters):
        raise InputError(f"The range is too long: the limit is {limit:,} characters.")
    text = without_tree_settings(_without_fences(_plain_but_quoted(text)))
    if re.fullmatch(r'[\s,;"{}]*+', text):
        raise InputError(
            f"The range is empty: write hands such as {notation.examples}, or 'random'."
        )
    reading = _read_layout(text, notation)
    if not len(reading.masks):
        raise InputError("All weights in the range are zero: give some hand a weight above 0.")
    return reading._replace(notes=list(dict.fromkeys(reading.notes)))


def _plain_but_quoted(text: str) -> str:
    """Quotation marks, all made double, still matter in JSON and around a table's cells."""
    return '"'.join(map(plain_text, re.split("[\"'\u2018\u2019\u201c\u201d]", text)))


def _without_fences(text: str) -> str:
    """The lines that Markdown puts around code, which get copied with it."""
    return re.sub(r"(?m)^```[a-z]*+ *+$", "", text) if "```" in text else text


def _read_layout(quoted: str, notation: Notation) -> Reading:
    text = quoted.replace('"', " ")
    if grid := read_grid(quoted, notation):
        return _merged(grid, notation)
    if notation.game == HOLDEM and (weights := read_numbers(text)) is not None:
        return Reading(every_combo(2)[weights > 0], weights[weights > 0], [])
    if hand := loose_cards(text, notation.size):
        try:
            return _merged(
                Parsed([Entry(notation.read(hand).combos, None, hand)], [], ""), notation
            )
        except InputError as advice:
            raise refusal(text.strip(), 0, text.strip(), advice) from None
    if rows := read_json(quoted, notation) or read_table(quoted, notation):
        if row := re.fullmatch(r"(\S++) *+\t\s*+([0-9.]++ ?%)", text.strip()):
            hand, share = row.groups()
            rows.notes.append(f"Read {share} as a weight; for more hands, write {hand}, {share}.")
        return _merged(rows, notation)
    return _read_labelled(without_braces(quoted, notation).replace('"', " "), notation)


def _read_labelled(text: str, notation: Notation) -> Reading:
    """A number at either end is a label only if it is the size of the rest."""
    notes = []
    for label in size_labels(text, notation):
        try:
            reading = _read_terms(label.rest, notation)
        except InputError:
            if label.is_certain:
                raise
            continue
        size = Size.of(reading.weights, notation)
        if label.fits(size):
            note = f"Read the {label.end} {label.text} as the range's size, not as hands."
            return reading._replace(notes=[note, *reading.notes])
        if label.is_certain:
            advice = f"the range has {size}; check that it is whole, and take the label out."
            raise refusal(text, label.start, label.text, advice)
        if label.looks_like_size:
            notes.append(
                f"Read the {label.end} {label.text} as the best hands: the rest is {size.share}."
            )
    reading = _read_terms(text, notation)
    return reading._replace(notes=[*reading.notes, *notes])


def _read_terms(text: str, notation: Notation) -> Reading:
    reading = _merged(parse(attach_weights(text, notation), notation), notation)
    reading.notes.extend(number_notes(text))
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
