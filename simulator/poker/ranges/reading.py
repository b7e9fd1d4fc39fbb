"""From any range text to a weight for each of the game's combos."""

import re

import numpy as np
from numpy.typing import NDArray

from simulator.poker.errors import InputError
from simulator.poker.ranges.grammar import parse
from simulator.poker.ranges.layouts import read_numbers, read_rows, without_tree_settings
from simulator.poker.ranges.notation import Notation
from simulator.poker.ranges.tokens import plain_text, refusal
from simulator.poker.ranges.weights import merge

MAX_CHARACTERS = 1_000_000

_Read = tuple[NDArray[np.float64], list[str]]

_CARD = "(?:10|[2-9tjqka])[cdhs]"
_GAP = r"[\s,;|/\[\](){}]"
_ONLY_CARDS = re.compile(rf"{_GAP}*+(?:{_CARD}{_GAP}*+)++|\s*+{_CARD} ?- ?{_CARD}\s*", re.I)
_SIZE_LABEL = re.compile(r"\s*+([0-9]{1,3}(?:\.([0-9]{1,6}))?)%[\s,;]++(?=[^\s,;:!@-])")


def read_range(text: str, notation: Notation) -> _Read:
    """The weights, in the order of the notation's masks, and notes on how the text was read."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"The range is too long: the limit is {MAX_CHARACTERS:,} characters.")
    text = without_tree_settings(plain_text(text))
    if not text.replace(",", "").replace(";", "").strip():
        raise InputError("The range is empty: write hands such as QQ+,AKs, or 'random'.")
    weights, notes = _read_layout(text, notation)
    if not weights.any():
        raise InputError("All weights in the range are zero: give some hand a weight above 0.")
    return weights, list(dict.fromkeys(notes))


def _read_layout(text: str, notation: Notation) -> _Read:
    if (weights := read_numbers(text, notation)) is not None:
        return weights, []
    if hand := _loose_cards(text):
        try:
            return _read_terms(notation.write(notation.read(hand).combos)[0], notation)
        except InputError as advice:
            raise refusal(text.strip(), 0, text.strip(), advice) from None
    if rows := read_rows(text, notation):
        return merge(rows[0], notation), rows[1]
    if label := _SIZE_LABEL.match(text):
        return _read_labelled(text, label, notation)
    return _read_terms(text, notation)


def _read_terms(text: str, notation: Notation) -> _Read:
    entries, notes = parse(text, notation)
    return merge(entries, notation), notes


def _loose_cards(text: str) -> str | None:
    """Cards typed one by one are a single hand, however many they are: `As Ks`, `[As, Ks]`."""
    if not _ONLY_CARDS.fullmatch(text):
        return None
    runs = re.findall(r"\w+", text)
    is_one_hand = len(runs) == 1 or any(re.fullmatch(_CARD, run, re.I) for run in runs)
    return "".join(runs) if is_one_hand else None


def _read_labelled(text: str, label: re.Match[str], notation: Notation) -> _Read:
    """HRC starts an export with its size, to one decimal or more. Any other share is hands."""
    rest = re.sub(".", " ", label[0]) + text[label.end() :]  # lines keep their numbers
    weights, notes = _read_terms(rest, notation)
    size = 100 * float(weights.mean())
    if abs(size - float(label[1])) <= 0.5001 * 10 ** -len(label[2] or "0"):
        return weights, [f"Read the leading {label[1]}% as the range's size, not as hands.", *notes]
    weights, notes = _read_terms(text, notation)
    if label[2]:
        notes.append(f"Read the leading {label[1]}% as the best hands: the rest is {size:.1f}%.")
    return weights, notes
