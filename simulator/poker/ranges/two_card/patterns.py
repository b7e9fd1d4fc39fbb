"""Two-card terms that leave a card open: `Adxd`, `Ad*d`, `A[2-5]` or `$B$B`."""

import re
from itertools import product

from simulator.poker.cards import RANKS, SUITS
from simulator.poker.errors import InputError
from simulator.poker.ranges.combo_sets import Bits
from simulator.poker.ranges.text.notation import Term
from simulator.poker.ranges.two_card.classes import hand

_RANK, _SUIT = f"[{RANKS.lower()}]", f"[{SUITS}]"
_CAPITALS = str.maketrans("tjqka", "TJQKA")


def read_open_kicker(text: str, lowest: int) -> Term | None:
    """A card and a lower one, as in `Kx`, with suits named.

    >>> [read_open_kicker(text, 0).combos.bit_count() for text in ("adxd", "axdd", "kdx", "kdxd+")]
    [12, 12, 44, 23]
    """
    text = re.sub(rf"^({_RANK})x({_SUIT})\2", r"\1\2x\2", text)
    if not (match := re.fullmatch(rf"({_RANK})({_SUIT})x({_SUIT}?)(\+?)", text)):
        return None
    rank, suit, other = RANKS.index(match[1].upper()), match[2], match[3]
    combos = 0
    for high in range(rank, len(RANKS) if match[4] else rank + 1):
        for low, second in product(range(lowest, high), other or SUITS):
            combos |= hand(high, low, suit + second)
    card = RANKS[rank] + suit
    if not combos:
        raise InputError(f"x is a lower card, and there is none; write {card}*{other} for any.")
    note = f"Read the x of {card}x{other} as a lower rank; {card}*{other} has any rank."
    return Term(combos, "" if card == f"A{other}" else note)


def read_pattern(text: str) -> Term:
    """Two cards as Omaha writes them, with lists of ranks and the macros that stand for lists."""
    from simulator.poker.ranges.omaha.macros import with_rank_lists
    from simulator.poker.ranges.omaha.patterns import combos_of, read_shape, steps_of

    text = text.translate(_CAPITALS)
    if re.fullmatch(r"\[[^][]*\]", text):
        raise InputError(
            "square brackets list the ranks of one card, as in [KQJ]* or A[2-5]; write hands "
            "without them."
        )
    cards = with_rank_lists(text)
    if re.fullmatch(r"[^a-z]*[so]", cards) and len(read_shape(cards[:-1])) == 2:
        spades = ", or the spade first for that suit" if text.endswith("s") else ""
        kind = "suited" if text.endswith("s") else "offsuit"
        macro = f"${text[-1]}"
        raise InputError(f"write {macro} after the cards for {kind}: {text[:-1]}{macro}{spades}.")
    if not re.fullmatch(rf"(?:(?:[{RANKS}*]|\[[^][]*\])[{SUITS}w-z]?){{1,2}}", cards):
        raise InputError("it is not two cards; write a hand such as A[2-5], $B$B or Ad*d.")
    if len(re.findall("[w-z]", cards)) == 1:
        raise InputError("x may be a card or a suit; write * for any card, as in [KQJ]*.")
    shapes = [read_shape(cards)]
    return Term(combos_of(shapes, 2), steps=steps_of(shapes, 2))


def with_macros(combos: Bits, names: list[str]) -> Bits:
    from simulator.poker.ranges.omaha.macros import narrowed

    if not {"s", "o", "np"}.issuperset(names):
        raise InputError(
            "with two cards, write $s, $o or $np after a hand, or $B, $M, $Z, $L, $N, $F, $R or $W "
            "for a card."
        )
    return narrowed(combos, names, 2)
