"""Ranges in braces, and Equilab's weights: in `{100:QQ+,AKs,40:JJ}` each holds until the next."""

import re

from simulator.poker.errors import InputError, quote
from simulator.poker.ranges.text.notation import Notation
from simulator.poker.ranges.text.tokens import RANK, refusal

_WEIGHT = rf"(?<![^\s,;{{])([0-9]{{1,3}}(?:\.[0-9]++)?) *+:(?= *+{RANK}[cdhs]?{RANK}(?![0-9.%]))"
_LIBRARY_NAME = r"(?m)^\.[^{}\n]*+(?=\{)"  # dots give its depth in the library


def without_braces(text: str, notation: Notation) -> str:
    """The same range in plain terms. Lines keep their numbers."""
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
