"""Omaha patterns such as `AA`, `AxKx`, `RROO` and `A[2-5]`: some of the cards of a hand."""

import re
from array import array
from collections.abc import Iterator, Sequence
from itertools import permutations, product
from math import prod
from typing import NamedTuple, TypeAlias

from simulator.poker.cards import RANKS, SUITS
from simulator.poker.errors import InputError
from simulator.poker.ranges.combo_sets import ComboSet
from simulator.poker.ranges.omaha.matching import ANY_RANK, ANY_SUIT, Pattern, Wanted, matching
from simulator.poker.ranges.text.notation import PATTERN_STEPS

RANK_VARIABLES, SUIT_VARIABLES = "RONP", "wxyz"
NOT_A_HAND = "it is not a hand; write one such as AA, AAKKds, AsKs**, AxKx, JT98+ or AA:$ds."

_SUIT = f"[{SUITS}{SUIT_VARIABLES}]"
_CARD = re.compile(rf"([{RANKS}{RANK_VARIABLES}*]|\[[^][]*\])({_SUIT}?)|({_SUIT})")
_ACE = len(RANKS) - 1


class Written(NamedTuple):
    """One card of a pattern, as it is typed."""

    rank: str  # a rank, a variable, a list in brackets, `*`, or nothing before a lone suit
    suit: str  # a suit, a variable, or nothing

    @property
    def has_rank(self) -> bool:
        return len(self.rank) == 1 and self.rank in RANKS


Shape: TypeAlias = tuple[Written, ...]


def read_shape(text: str) -> Shape:
    """
    >>> [card.rank + card.suit for card in read_shape("AxA[2-5]hy")]
    ['Ax', 'A', '[2-5]h', 'y']
    """
    shape = tuple(Written(rank, suit or lone) for rank, suit, lone in _CARD.findall(text))
    if not text or write_shape(shape) != text:
        if re.fullmatch(f"[{RANKS}ronp*]*(rr|oo|nn|pp)[{RANKS}ronp*]*", text):
            raise InputError(f"letters for ranks are capitals, as in {text.upper()}.")
        raise InputError(NOT_A_HAND)
    if re.search(f"(?<![^{SUITS}{SUIT_VARIABLES}]){_SUIT}[^{SUITS}{SUIT_VARIABLES}*]", text):
        raise InputError("the rank comes before the suit, and lone suits last, as in AsKhh.")
    cards = [card.rank + card.suit for card in shape if card.has_rank and card.suit]
    if twice := next((card for card in cards if cards.count(card) > 1), None):
        raise InputError(f"it has {twice} twice; write different cards.")
    return shape


def write_shape(shape: Shape) -> str:
    return "".join(card.rank + card.suit for card in shape)


def span(one: Shape, other: Shape) -> list[Shape]:
    """From one end to the other. The ranks that differ move together, and the rest stay.

    >>> [write_shape(shape) for shape in span(read_shape("AJT"), read_shape("A98"))]
    ['A98', 'AT9', 'AJT']
    """
    forms = [[(card.has_rank or card.rank, card.suit) for card in end] for end in (one, other)]
    if forms[0] != forms[1]:
        raise InputError("the ends of a span need the same form, as in KQJT-8765 or AxTx-Ax6x.")
    gaps = [
        RANKS.index(b.rank) - RANKS.index(a.rank) if a.has_rank else 0
        for a, b in zip(one, other, strict=True)
    ]
    if len(set(gaps) - {0}) > 1:
        raise InputError("the ranks of a span must move together, as in KQJT-8765 or AAKK-AA77.")
    gap = sum(set(gaps))
    return [_moved(one, gaps, step) for step in range(min(gap, 0), max(gap, 0) + 1)]


def open_span(start: Shape, sign: str) -> list[Shape]:
    """`TT+`, `9876+`, `AKQJ-` or `AT+`, where only one reading makes sense."""
    ranks = sorted({RANKS.index(card.rank) for card in start if card.has_rank})
    if not ranks:
        raise InputError(f"a {sign} needs a rank to start from, as in TT{sign}.")
    moving = [card.has_rank for card in start]
    step = _ACE - ranks[-1] if sign == "+" else -ranks[0]
    if sign == "+" and len(ranks) == 2 and ranks[1] == _ACE:
        moving = [card.rank == RANKS[ranks[0]] for card in start]
        step = _ACE - 1 - ranks[0]
    elif ranks[-1] - ranks[0] >= len(ranks) or (sign == "-" and len(ranks) == 2):
        raise InputError(
            f"it is unclear which ranks the {sign} moves; write both ends, as in KQJ9-8764 or "
            "KKQQ-KK77."
        )
    return span(start, _moved(start, moving, step))


def _moved(shape: Shape, moving: Sequence[int], step: int) -> Shape:
    return tuple(
        card._replace(rank=RANKS[RANKS.index(card.rank) + step]) if moves else card
        for card, moves in zip(shape, moving, strict=True)
    )


def combos_of(shapes: list[Shape], size: int) -> ComboSet:
    """The hands that match any of the shapes, which differ only in their ranks."""
    patterns = {pattern for shape in shapes for pattern in _patterns(shape)}
    if _names_every_rank(shapes[0], size):
        return array("q", {mask for pattern in patterns for mask in _dealt(pattern)})
    return matching(patterns, size)


def steps_of(shapes: list[Shape], size: int) -> int:
    """The work of `combos_of`: a pattern for each choice of suits, or a step for 2,000 deals."""
    patterns = [pattern for shape in shapes for pattern in set(_patterns(shape))]
    if not _names_every_rank(shapes[0], size):
        return PATTERN_STEPS * len(patterns)
    return sum(prod(card.suits.bit_count() for card in pattern) for pattern in patterns) // 2000


def _names_every_rank(shape: Shape, size: int) -> bool:
    return sum(card.has_rank for card in shape) == size


def _dealt(pattern: Pattern) -> Iterator[int]:
    """The hands of a pattern that names every rank."""
    choices = [
        [wanted.ranks**4 << suit for suit in range(4) if wanted.suits >> suit & 1]
        for wanted in pattern
    ]
    # A card taken twice carries, which leaves fewer bits.
    return (mask for mask in map(sum, product(*choices)) if mask.bit_count() == len(pattern))


def _patterns(shape: Shape) -> Iterator[Pattern]:
    """One for each choice of suits. A variable never stands for a rank or suit that is named."""
    named = sum({1 << RANKS.index(card.rank) for card in shape if card.has_rank})
    cards = [
        (ANY_RANK & ~named, card.rank, card.suit)
        if card.rank and card.rank in RANK_VARIABLES
        else (_ranks(card.rank), "", card.suit)
        for card in shape
        if card != ("*", "")
    ]
    used = {card.suit for card in shape}
    variables = sorted(used.intersection(SUIT_VARIABLES))
    suits = {"": ANY_SUIT} | {suit: 1 << place for place, suit in enumerate(SUITS)}
    for choice in permutations([suits[s] for s in SUITS if s not in used], len(variables)):
        chosen = suits | dict(zip(variables, choice, strict=True))
        yield tuple(sorted(Wanted(ranks, chosen[suit], name) for ranks, name, suit in cards))


def _ranks(text: str) -> int:
    """
    >>> [_ranks(text).bit_count() for text in ("A", "*", "[A-T]", "[A,2-5]", "[Q+]", "[8-]")]
    [1, 13, 5, 5, 3, 7]
    """
    if text in ("", "*"):
        return ANY_RANK
    ranks = 0
    for part in text.strip("[]").split(","):
        ends = re.fullmatch(f"([{RANKS}])(?:-([{RANKS}])|([-+]))?", part)
        if not ends:
            raise InputError("square brackets list ranks, as in [KQJ], [A,K,Q], [2-5] or [T+].")
        other = {"+": "A", "-": "2"}.get(ends[3]) or ends[2] or ends[1]
        low, high = sorted(map(RANKS.index, (ends[1], other)))
        if ends[2] and high == _ACE and low <= RANKS.index("8"):
            end = RANKS[low]
            raise InputError(f"the ace may be high or low; write [{end}+] or [A,2-{end}].")
        ranks |= (2 << high) - (1 << low)
    return ranks
