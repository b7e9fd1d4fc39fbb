"""ProPokerTools' macros, such as `$ds` and `$B`, and other short ways to write a card."""

import re
from functools import lru_cache
from math import comb

from simulator.poker.cards import RANKS
from simulator.poker.errors import InputError, listed
from simulator.poker.ranges.combo_sets import Bits, ComboSet, union
from simulator.poker.ranges.omaha.patterns import combos_of, read_shape, span

#: What a hand must match, and what it must not.
HAND_MACROS = {
    "ds": ("xxyy", ""),
    "ss": ("xxyz", "xxyy"),
    "ts": ("xxyyzz", ""),
    "rb": ("*", "xx"),
    "np": ("*", "RR"),
    "op": ("RR", "RROO,RRR"),
    "tp": ("RROO", ""),
    "nt": ("*", "RRR"),
    "s": ("xx", ""),
    "o": ("xy", ""),
    "0g": ("AKQJ-5432", ""),
    "1g": ("AKQT-6542,AKJT-6532,AQJT-6432", ""),
    "2g": ("AKQ9-7652,AKT9-7632,AJT9-7432", ""),
}
#: Each stands for one card.
RANK_MACROS = {
    "B": "[J+]",
    "M": "[7-T]",
    "Z": "[2-6]",
    "L": "[A,2-8]",
    "N": "[9-K]",
    "F": "[J-K]",
    "R": "[T+]",
    "W": "[A,2-5]",
}

_RANK_MACRO = re.compile(rf"\$(?!{'|'.join(HAND_MACROS)})([{''.join(RANK_MACROS)}])", re.I)


def with_rank_lists(text: str) -> str:
    """Every choice of ranks in one spelling. The ranks are capitals.

    >>> with_rank_lists("$B[KQJ]$n$np")
    '[J+][K,Q,J][9-K]$np'
    """
    text = re.sub(rf"\[([{RANKS}]{{2,}})\]", _with_commas, text)
    return _RANK_MACRO.sub(lambda macro: RANK_MACROS[macro[1].upper()], text)


def _with_commas(run: re.Match[str]) -> str:
    if len(set(run[1])) < len(run[1]):
        raise InputError(
            f"square brackets list the ranks of one card; for a hand, write {run[1]} without them."
        )
    return f"[{','.join(run[1])}]"


def narrowed(combos: ComboSet, macros: list[str], size: int) -> Bits:
    bits = union([combos], size)
    for name in dict.fromkeys(macros):
        if name not in HAND_MACROS:
            hands, ranks = (
                listed((f"${name}" for name in names), "or") for names in (HAND_MACROS, RANK_MACROS)
            )
            raise InputError(f"write one of {hands} after the cards, or {ranks} for a card.")
        bits &= _macro(name, size)
    if not bits:
        raise InputError(f"no hand of {size} cards is all of that; widen it, or take it out.")
    return bits


@lru_cache(8)
def every_hand(size: int) -> Bits:
    return (1 << comb(52, size)) - 1


@lru_cache(2 * len(HAND_MACROS))
def _macro(name: str, size: int) -> Bits:
    wanted, unwanted = (_matching_any(terms, size) for terms in HAND_MACROS[name])
    return wanted & ~unwanted


def _matching_any(terms: str, size: int) -> Bits:
    bits = 0
    for term in filter(None, terms.split(",")):
        ends = [read_shape(end) for end in term.split("-")]
        if len(ends[0]) <= size:
            bits |= union([combos_of(span(ends[0], ends[-1]), size)], size)
    return bits
