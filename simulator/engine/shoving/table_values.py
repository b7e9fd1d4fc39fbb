"""What each move at a table is worth with each starting hand, given everybody's ranges.

Card removal is taken a pair of seats at a time: a seat's move, be it a fold, makes each hand of
every other seat more or less likely. A range here is the chance of each of the 169 hands.
"""

import zlib
from functools import cache
from pathlib import Path

import numpy as np

from simulator.engine.shoving import triples
from simulator.engine.shoving.strategies import by_class
from simulator.engine.shoving.table_tree import PLACES, Tree
from simulator.kernels import code_cache
from simulator.kernels.jobs import Floats
from simulator.poker.ranges.two_card.classes import CLASS_NAMES, CLASS_SIZES

DEALT = np.array(CLASS_SIZES) / sum(CLASS_SIZES)
_PATTERNS = 56  # the numbers that stand for an opponent's range in a three-way all-in
_KEPT_WHOLE = ("AA", "KK", "QQ", "JJ", "TT", "AKs", "AKo", "AQs", "AQo")  # for narrow ranges


class Values:
    """Arrays are (ending, seat, hand). A showdown is seen from each of its seats in turn."""

    def __init__(self, tree: Tree) -> None:
        self._tree, self.payoffs = tree, tree.payoffs()
        self._by_move = tree.moves.argsort(axis=None, kind="stable")
        self._moves, self._firsts = np.unique(tree.moves.flat[self._by_move], return_index=True)
        self._means = np.array([payoffs[0] for payoffs in self.payoffs])
        self._worth = self._means[..., None] + 0 * DEALT
        self._pairs, self._pair_payoffs = self._views(2)
        self._triples, self._triple_payoffs = self._views(3)
        self._folded_cards = np.zeros((len(self._pairs[0]), len(DEALT), len(PLACES[2])))

    def _views(self, hands: int) -> tuple[np.ndarray, Floats]:
        """Rows of the ending, the seat and its opponents; and (view, order, seat) of payoffs."""
        views, payoffs, orders = [], [], PLACES[hands]
        for ending, shown in enumerate(self._tree.shown):
            for turn in range(hands) if len(shown) == hands else ():
                views.append((ending, *shown[turn:], *shown[:turn]))
                seen = [order[turn:] + order[:turn] for order in orders]
                payoffs.append(self.payoffs[ending][[*map(seen.index, orders)]])
        shape = len(views), len(orders), self._tree.moves.shape[1]
        return np.array(views, int).reshape(-1, hands + 1).T, np.reshape(payoffs, shape)

    def of_moves(self, weights: Floats, *, afresh: bool) -> tuple[Floats, Floats, Floats]:
        """By (move, hand), its worth and the chance of coming to it; and each seat's worth.

        `weights` is how often each hand makes each move. What changes slowly and costs most, all
        that needs the table of triples, is worked out again only if `afresh`.
        """
        moves, often = self._tree.moves, weights @ DEALT
        ranges = weights * DEALT / often[:, None]
        allowed = ranges @ _heads_up()[0]
        held, removal = ranges[moves], allowed[moves]
        fits = held @ removal.swapaxes(1, 2)  # how much likelier two moves are together than apart
        fits[:, *np.diag_indices(moves.shape[1])] = 1
        chances = often[moves].prod(1) * np.sqrt(fits.prod((1, 2)))
        chances /= chances.sum()
        met = removal.prod(1, keepdims=True) / removal
        met *= (chances[:, None] / often[moves] / fits.prod(2))[..., None]
        self._show_down(held, removal, held * met, afresh=afresh)

        totals = np.zeros((2, *weights.shape))
        for total, parts in zip(totals, (met * self._worth, met), strict=True):
            in_order = parts.reshape(-1, len(DEALT))[self._by_move]
            total[self._moves] = np.add.reduceat(in_order, self._firsts)
        return totals[0] / totals[1].clip(1e-300), totals[1], chances @ self._means

    def _show_down(self, held: Floats, removal: Floats, likely: Floats, *, afresh: bool) -> None:
        ending, seat, other = self._pairs
        facing, folders = held[ending, other], held.shape[1] - 2
        if afresh and folders:
            # A third hand that is out of the pot shows what its cards do to both range and board.
            folded = (held.sum(1)[ending] - held[ending, seat] - facing) / folders
            change = _three_way(facing, folded) - _three_way(facing, DEALT + 0 * folded)
            outcomes = np.eye(3)[[np.sign(a - b) + 1 for a, b, _ in PLACES[3]]]
            self._folded_cards = folders * change @ outcomes
        orders = (facing @ _heads_up()[1]).reshape(self._folded_cards.shape)
        orders = orders / removal[ending, other, :, None] + self._folded_cards
        self._pay(ending, seat, orders, self._pair_payoffs, likely)
        if afresh and self._triples.size:
            ending, seat, *others = self._triples
            by_folders = removal.prod(1)[ending] / removal[ending, self._triples[1:]].prod(0)
            orders = _three_way(*(held[ending, other] * by_folders for other in others))
            self._pay(ending, seat, orders, self._triple_payoffs, likely)

    def _pay(
        self, ending: np.ndarray, seat: np.ndarray, orders: Floats, payoffs: Floats, likely: Floats
    ) -> None:
        """`orders` is (view, hand, order). Those who folded get the average over the hands."""
        hands = likely[ending, seat, None]
        means = (hands / hands.sum(2, keepdims=True) @ orders @ payoffs)[:, 0]
        endings, firsts, views = np.unique(ending, return_index=True, return_counts=True)
        self._means[endings] = np.add.reduceat(means, firsts) / views[:, None]
        self._worth[endings] = self._means[endings, :, None]
        self._worth[ending, seat] = (orders @ payoffs[np.arange(len(seat)), :, seat, None])[..., 0]


@cache
def _heads_up() -> tuple[Floats, Floats]:
    """By the other's hand: how much likelier it makes each hand, and that by order of finishing."""
    met, won = (sums / np.outer(CLASS_SIZES, DEALT) for sums in by_class())
    return met, np.dstack([won.T, met - won - won.T, won]).reshape(len(DEALT), -1)


def _three_way(second: Floats, third: Floats) -> Floats:
    """(view, hand, order): the chances against a range from each of the two."""
    patterns, table = three_way_patterns()
    second, third = ((r / r.sum(1, keepdims=True) @ patterns).astype("f") for r in (second, third))
    both = (second[:, :, None] * third[:, None]).reshape(len(second), len(table))
    orders = (both @ table).reshape(len(both), len(DEALT), len(PLACES[3])).astype(float).clip(0)
    orders[..., -1] += 1e-2  # of a deal, so that a hand which cannot be dealt comes last
    return np.asarray(orders / orders.sum(2, keepdims=True))


@cache
def three_way_patterns() -> tuple[Floats, Floats]:
    sources = Path(__file__).read_bytes() + Path(triples.__file__).read_bytes()
    name = f"shoving.patterns_{zlib.crc32(sources):x}"
    if (saved := code_cache.read(name)) is None:
        code_cache.save(name, saved := _find_patterns())
    patterns, table = np.split(np.frombuffer(saved, "f"), [len(DEALT) * _PATTERNS])
    return patterns.reshape(-1, _PATTERNS), table.reshape(_PATTERNS**2, -1)


def _find_patterns() -> bytes:
    """The table of triples, with both opponents' hands cut down to their principal components."""
    counts, ways, hands = triples.order_counts(), triples.ways(), len(DEALT)

    def against(hand: int) -> Floats:
        fit = (ways[hand] / np.outer(CLASS_SIZES, CLASS_SIZES) / CLASS_SIZES[hand]).astype("f")
        return np.asarray(counts[hand] * fit[..., None]).reshape(hands, -1)

    spread = sum(rows @ rows.T for rows in map(against, range(hands)))
    spread = spread + np.diag(np.isin(CLASS_NAMES, _KEPT_WHOLE)) * 1e6 * np.trace(spread)
    patterns = np.linalg.eigh(spread)[1][:, -_PATTERNS:].astype("f")
    halves = ((patterns.T @ against(hand)).reshape(_PATTERNS, hands, -1) for hand in range(hands))
    return patterns.tobytes() + np.stack([patterns.T @ half for half in halves], axis=2).tobytes()
