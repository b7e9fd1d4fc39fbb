"""How three starting hands finish against each other, sampled once and kept in the cache folder.

Hands are numbered as in `CLASS_NAMES`. An order gives each of the three its place: the number of
hands that beat it. So (1, 0, 2) is a win for the second, and in (0, 0, 2) the first two tie.
"""

import zlib
from functools import cache, partial
from itertools import permutations, product
from pathlib import Path

import numpy as np

from simulator.engine import stages
from simulator.engine.exact.preflop import layout
from simulator.engine.sampling.dealers import block_seed
from simulator.engine.settings import Progress, Workers, no_progress
from simulator.engine.workers.blocks import fill_rows
from simulator.kernels import code_cache, jobs, loader
from simulator.kernels.jobs import HalfWords, Integers
from simulator.kernels.loader import Stage
from simulator.poker.games import HOLDEM
from simulator.poker.masks import cards_in
from simulator.poker.ranges.two_card.classes import CLASS_SIZES, class_indices

#: (0, 0, 0), (0, 0, 2), (0, 1, 1), (0, 1, 2), (0, 2, 0), and so on up to (2, 1, 0): 13 in all.
ORDERS = sorted({tuple(sorted(p).index(n) for n in p) for p in product(range(3), repeat=3)})
_SUITINGS, _BOARDS = 4, 250  # draws of a triple's suits, and boards for each: about a kernel's row
DEALS = _SUITINGS * _BOARDS
_HANDS, _SIZES = len(CLASS_SIZES), np.array(CLASS_SIZES)
_SEED, _BLOCK_TRIPLES = 0, 2000
_kept: dict[str, HalfWords] = {}


def order_counts(progress: Progress = no_progress) -> HalfWords:
    """(hand, hand, hand, order): how many of `DEALS` deals end so, if `ways` has any. 125 MB."""
    if "whole" not in _kept:
        counts, hands = sorted_counts(progress), _sorted_triples()
        whole = np.zeros((_HANDS, _HANDS, _HANDS, len(ORDERS)), np.uint16)
        for seats in permutations(range(3)):
            moved = [tuple(order[seat] for seat in seats) for order in ORDERS]
            whole[tuple(hands[:, seats].T)] = counts.take([*map(moved.index, ORDERS)], axis=1)
        whole.flags.writeable = False
        _kept["whole"] = whole
    return _kept["whole"]


@cache
def ways() -> HalfWords:
    """(hand, hand, hand): the ways to deal a combo of each with no card twice. These are exact."""
    combos = _combos()
    members = np.eye(_HANDS)[class_indices(combos)]
    cards = (combos[:, None] >> np.arange(52) & 1).astype(float)
    found = np.empty((_HANDS,) * 3, np.uint16)
    for hand, combo in enumerate(combos[members.argmax(0)]):
        free = members * (combos & combo == 0)[:, None]
        left, holding = free.sum(0), cards.T @ free
        # All pairs, less those that share a card. A combo shares two with itself.
        found[hand] = _SIZES[hand] * (np.outer(left, left) - holding.T @ holding + np.diag(left))
    return found


def sorted_counts(progress: Progress = no_progress, workers: Workers = None) -> HalfWords:
    """(sorted triple that can be dealt, order). Two that ask at once both make it, alike."""
    if "sorted" not in _kept:
        name = f"shoving.triples_{zlib.crc32(Path(__file__).read_bytes()):x}"
        if (saved := code_cache.read(name)) is None:
            hands = _sorted_triples()
            counts = np.empty((len(hands), len(ORDERS)), np.uint16)
            blocks = [slice(n, n + _BLOCK_TRIPLES) for n in range(0, len(hands), _BLOCK_TRIPLES)]
            fill_rows(counts, blocks, lambda b: partial(_play, hands, b), workers, progress)
            code_cache.save(name, saved := counts.tobytes())
        _kept["sorted"] = np.frombuffer(saved, np.uint16).reshape(-1, len(ORDERS))
    return _kept["sorted"]


def _sorted_triples() -> Integers:
    one, two, three = np.ogrid[:_HANDS, :_HANDS, :_HANDS]
    return np.argwhere((one <= two) & (two <= three) & (ways() > 0))


@cache
def _combos() -> Integers:
    """As masks, one starting hand after another."""
    return layout().combos[class_indices(layout().combos).argsort(kind="stable")]


def _play(triples: Integers, block: slice) -> Integers:
    seed = block_seed(_SEED, block.start)
    combos = _draw_suits(triples[block].repeat(_SUITINGS, axis=0), np.random.default_rng(seed))
    slots = np.full((len(combos), jobs.BOARD + 6), jobs.UNKNOWN, np.int8)
    slots[:, jobs.BOARD :] = cards_in(_combos(), 2).T.take(combos, axis=0).reshape(-1, 6)
    counts = np.zeros((len(slots), 3**3), np.int64)
    dealing = jobs.Sample(slots, slots.shape[1], _BOARDS, seed, len(slots))
    settling = Stage("tallying.settle_order", jobs.Settle(3))
    counting = Stage("tallying.count_all", jobs.Count(counts, 1, counts.shape[1]))
    loader.run([Stage("sampling.sample", dealing), stages.ranking(HOLDEM, 3), settling, counting])
    return np.asarray(counts.reshape(-1, _SUITINGS, 3**3).sum(1)[:, np.dot(ORDERS, (9, 3, 1))])


def _draw_suits(triples: Integers, random: np.random.Generator) -> Integers:
    """Places in `_combos`. A clash draws all three again, so that every deal is as likely."""
    firsts = _SIZES.cumsum() - _SIZES
    combos, left = np.empty_like(triples), np.arange(len(triples))
    while len(left):
        hands = triples[left]
        combos[left] = drawn = firsts[hands] + random.integers(_SIZES[hands])
        one, two, three = _combos()[drawn].T
        left = left[one & two | (one | two) & three != 0]
    return combos
