"""What an Omaha range holds on a board. Two cards play, so each two are looked at once."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from simulator.poker.cards import CARDS, Card
from simulator.poker.holdings.two_card import PAIRS, best_of_suit, kind_of_pair, straights
from simulator.poker.masks import Masks, cards_in
from simulator.poker.ranges import Range
from simulator.poker.ranges.combo_sets import chunks
from simulator.poker.ranges.range import combos_in, rules_of
from simulator.poker.ranking import CATEGORIES, rank_five

_STRAIGHT, _FLUSH = CATEGORIES.index("Straight"), CATEGORIES.index("Flush")
# A pair of cards has a bit for each rank that makes it a straight, and then these.
_FLUSH_DRAW, _NUT_DRAW, _BACKDOOR = 1 << 13, 1 << 14, 1 << 15


def omaha_totals(hands: Range, board: Sequence[Card]) -> dict[str, tuple[int, float]]:
    """The combos and weight of each holding. No combo uses a card of the board."""
    pairs, totals = _Pairs(board), dict[str, tuple[int, float]]()
    for part in chunks(len(hands)):
        for name, held in pairs.holdings(combos_in(hands).masks[part], rules_of(hands).hole_cards):
            combos, weight = totals.get(name, (0, 0.0))
            weights = combos_in(hands).weights[part][held]
            totals[name] = combos + len(weights), weight + float(weights.sum())
    return totals


class _Pairs:
    """What each two cards make and draw to, at 52 times the lower card plus the higher."""

    def __init__(self, board: Sequence[Card]) -> None:
        holes = list(combinations([card for card in CARDS if card not in board], 2))
        values = {
            hole: max(rank_five(hole + three) for three in combinations(board, 3)) for hole in holes
        }
        holes.sort(key=values.__getitem__)
        kinds = [kind_of_pair(hole, board, values[hole]) for hole in holes]
        places = [52 * low + high for low, high in holes]
        self._strengths, self._draws = np.zeros((2, 52 * 52), np.uint16)
        self._strengths[places] = np.arange(len(holes))
        self._draws[places] = [_draws(hole, board) if len(board) < 5 else 0 for hole in holes]
        # By strength.
        self._made = np.array([CATEGORIES.index(values[hole].category) for hole in holes], np.int8)
        self._kinds = np.array([PAIRS.index(kind) if kind else -1 for kind in kinds], np.int8)

    def holdings(self, masks: Masks, size: int) -> Iterator[tuple[str, NDArray[np.bool_]]]:
        best, draws = np.zeros((2, len(masks)), np.uint16)
        for low, high in combinations(cards_in(masks, size), 2):
            places = 52 * low.astype(np.intp) + high
            best, draws = np.maximum(best, self._strengths[places]), draws | self._draws[places]
        made, kinds = self._made[best], self._kinds[best]
        yield from ((name, made == place) for place, name in enumerate(CATEGORIES))
        yield from ((name, kinds == place) for place, name in enumerate(PAIRS))
        outs = np.bitwise_count(draws % _FLUSH_DRAW) * (made < _STRAIGHT)
        flush, nuts, backdoor = (
            (draws & bit != 0) & (made < _FLUSH) for bit in (_FLUSH_DRAW, _NUT_DRAW, _BACKDOOR)
        )
        drawing = flush | (outs > 0)
        yield from {
            "Flush or straight draw": drawing,
            "Flush draw": flush,
            "Nut flush draw": nuts,
            "Wrap": outs > 2,
            "Open-ended or double gutshot": outs == 2,
            "Gutshot": outs == 1,
            "Flush and straight draw": flush & (outs > 0),
            "Pair and draw": drawing & (kinds >= 0),
            "Backdoor flush draw": backdoor,
        }.items()


def _draws(hole: Sequence[Card], board: Sequence[Card]) -> int:
    own, shared, bits = {card.rank for card in hole}, {card.rank for card in board}, 0
    for run in straights(0):
        if len(run - own) == 3 and len(missing := run - own - shared) == 1:
            bits |= 1 << missing.pop()
    if (suit := hole[0].suit) == hole[1].suit:
        showing = sum(card.suit == suit for card in board)
        if showing == 2:
            bits |= _FLUSH_DRAW | _NUT_DRAW * (best_of_suit(suit, board) in hole)
        bits |= _BACKDOOR * (showing == 1 and len(board) == 3)
    return bits
