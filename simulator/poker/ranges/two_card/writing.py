"""A set of two-card combos in few terms, using only forms that other tools read the same way."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby

import numpy as np

from simulator.poker.cards import RANKS
from simulator.poker.masks import Masks, Weights
from simulator.poker.ranges.combo_sets import Bits, every_combo, pack, write_combo
from simulator.poker.ranges.text.notation import with_weight
from simulator.poker.ranges.two_card.classes import hand, in_deck

_FALLING = range(len(RANKS) - 1, -1, -1)
_FEW = 4  # no class has fewer combos


def write_range(masks: Masks, weights: Weights, lowest: int) -> str:
    """The terms of each weight, from the highest down. The deck starts at the rank `lowest`."""
    every = np.zeros(len(every_combo(2)))
    every[np.searchsorted(every_combo(2), masks)] = weights
    return ",".join(
        with_weight(term, weight)
        for weight in sorted(set(weights.tolist()), reverse=True)
        for term in write_terms(pack(every == weight), lowest)
    )


def write_terms(combos: Bits, lowest: int = 0) -> list[str]:
    """Pairs, then other classes by their top card, then single combos.

    >>> write_terms(hand(12, 12) | hand(11, 11) | hand(12, 11) | hand(5, 4, "hh"))
    ['KK+', 'AK', '7h6h']
    """
    if combos == in_deck(lowest):
        return ["random"]
    terms: list[str] = []
    if combos.bit_count() >= _FEW:
        pairs = [(RANKS[rank] * 2, hand(rank, rank)) for rank in _FALLING]
        terms += _runs(pairs, combos)
        for high in _FALLING:
            terms += _kickers(high, combos)
        for high in _FALLING:
            for low in range(high + 1):
                for whole in hand(high, low, "s"), hand(high, low, "o"):
                    if combos & whole == whole:
                        combos ^= whole
    while combos:
        index = combos.bit_length() - 1
        terms.append(write_combo(int(every_combo(2)[index])))
        combos ^= 1 << index
    return terms


def _kickers(high: int, combos: Bits) -> list[str]:
    """The whole classes under one top card, with no suit letters if both kinds agree."""
    suited, offsuit = (list(_runs(_ladder(high, kind), combos)) for kind in "so")
    both = [term for term in suited if term.replace("s", "o") in offsuit]
    return [term.replace("s", "") if term in both else term for term in suited] + [
        term for term in offsuit if term.replace("o", "s") not in both
    ]


@cache
def _ladder(high: int, kind: str) -> list[tuple[str, Bits]]:
    lows = reversed(range(high))
    return [(RANKS[high] + RANKS[low] + kind, hand(high, low, kind)) for low in lows]


def _runs(ladder: list[tuple[str, Bits]], combos: Bits) -> Iterator[str]:
    """A term for each unbroken run of whole classes on a ladder, whose best class is first."""
    for held, steps in groupby(ladder, lambda step: combos & step[1] == step[1]):
        if held:
            best, *others = (name for name, _ in steps)
            if not others:
                yield best
            else:
                yield f"{others[-1]}+" if best == ladder[0][0] else f"{best}-{others[-1]}"
