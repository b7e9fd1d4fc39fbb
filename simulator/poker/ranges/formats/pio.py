"""PioSOLVER's trees, and its lists of a weight for every combo."""

import re

import numpy as np
from numpy.typing import NDArray

from simulator.poker.errors import InputError, counted, listed
from simulator.poker.ranges.combo_sets import every_combo
from simulator.poker.ranges.text.tokens import NUMBER, refusal
from simulator.poker.ranges.text.weights import read_weight

_TREE_RANGE = re.compile(r"^[ \t]*+(#Range[0-9]{1,2}#)", re.IGNORECASE | re.MULTILINE)
_TREE_SETTING = re.compile(r"^[ \t]*+#[\w.]++#.*", re.MULTILINE)
_NUMBERS = re.compile(rf"[\s,;\[]*+(?:[-+]?{NUMBER}%?(?:[\s,;\]]++|$))++")
_FEWEST_NUMBERS = 20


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
