"""What only one tool writes: PioSOLVER's trees and lists of numbers, and Equilab's braces."""

import re

import numpy as np
from numpy.typing import NDArray

from simulator.poker.errors import InputError, counted, listed, quote
from simulator.poker.ranges.combo_sets import every_combo
from simulator.poker.ranges.text.notation import Notation
from simulator.poker.ranges.text.tokens import NUMBER, RANK, refusal
from simulator.poker.ranges.text.weights import read_weight

_TREE_RANGE = re.compile(r"^[ \t]*+(#Range[0-9]{1,2}#)", re.IGNORECASE | re.MULTILINE)
_TREE_SETTING = re.compile(r"^[ \t]*+#[\w.]++#.*", re.MULTILINE)
_NUMBERS = re.compile(rf"[\s,;\[]*+(?:[-+]?{NUMBER}%?(?:[\s,;\]]++|$))++")
_FEWEST_NUMBERS = 20
_WEIGHT = rf"(?<![^\s,;{{])([0-9]{{1,3}}(?:\.[0-9]++)?) *+:(?= *+{RANK}[cdhs]?{RANK}(?![0-9.%]))"
_LIBRARY_NAME = r"(?m)^\.[^{}\n]*+(?=\{)"  # dots give its depth in the library


def without_tree_settings(text: str) -> str:
    """The range in a PioSOLVER tree, whose lines are `#Name#value`. Lines keep their numbers."""
    labels = _TREE_RANGE.findall(text) if "#" in text else []
    if len(labels) > 1:
        raise InputError(
            f"This PioSOLVER tree holds {len(labels)} ranges, {listed(labels[:3])}: "
            "copy the line of the one you want, and give that alone."
        )
    return _TREE_SETTING.sub("", _TREE_RANGE.sub("", text)) if labels else text


def read_numbers(text: str) -> NDArray[np.float64] | None:
    """PioSOLVER's weight for every combo: 2d2c, 2h2c, 2h2d and so on, as the masks rise."""
    if not _NUMBERS.fullmatch(text):
        return None
    numbers = list(re.finditer(r"[^\s,;\[\]]+", text))
    if len(numbers) < _FEWEST_NUMBERS or all(re.fullmatch("(10|[2-9]){2}", n[0]) for n in numbers):
        return None
    if len(numbers) != len(every_combo(2)):
        raise InputError(
            f"The list has {counted(len(numbers), 'number')}; it needs {len(every_combo(2)):,}, "
            "one for each combo, written with decimal points."
        )
    weights = np.empty(len(numbers))
    for index, number in enumerate(numbers):
        try:
            weights[index] = read_weight(number[0])
        except InputError as advice:
            raise refusal(text, number.start(), number[0], advice) from None
    return weights


def without_braces(text: str, notation: Notation) -> str:
    """The same range in plain terms. Lines keep their numbers.

    In `{100:QQ+,AKs,40:JJ}` each weight holds until the next.
    """
    if "{" not in text and "}" not in text:
        return text
    text, names = re.subn(_LIBRARY_NAME, "", text)
    if names > 1:
        raise InputError(
            f"This Equilab library holds {names:,} ranges: copy the braces of the one you want, "
            "and give that alone, or read the file as a library."
        )
    braces = re.fullmatch(r'([\s"]*+)\{([^{}]*+)\}([^{}]*+)', text)
    if not braces:
        start = min(text.index(brace) for brace in "{}" if brace in text)
        advice = "one pair of braces goes around the whole range, as in {QQ+,AKs}."
        raise refusal(text, start, text[start:].strip(), advice)
    before, inside, after = braces.groups()
    first, *pieces = re.split(_WEIGHT, inside)
    weights, lists = pieces[::2], pieces[1::2]
    if notation.has_patterns and weights and all(re.fullmatch("[2-9]+", w) for w in weights):
        weight, hand = weights[0], re.split("[,;]", lists[0])[0].strip()
        raise InputError(
            f"In braces, {weight} may be a weight or ranks: write {quote(f'{hand}:{weight}%')} "
            f"for a weight, or {quote(f'{weight}:{hand}')} without braces for both."
        )
    blocks = (f"[{weight}]{hands}[/]" for weight, hands in zip(weights, lists, strict=True))
    return f"{before} {first}{''.join(blocks)} {after}"
