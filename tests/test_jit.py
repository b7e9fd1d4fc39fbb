"""`simulator.jit`, called as a user's own Numba code would call it."""

from itertools import combinations

import numpy as np
import pytest
from numba import njit
from numba.core.errors import TypingError

from simulator import HandIndexer, jit, rank_many
from tests.analysis.arrays.test_indexer import HOLDEM, dealt
from tests.processes import finish, python, start

pytestmark = pytest.mark.slow  # each compiles

NOT_CARDS = [-1, -64, 52, 63, 64, 72, 264, 2**32 + 8, 2**63 - 1, -(2**63)]
PROGRAM = """
import sys
import numpy as np
from numba import njit, prange
from simulator.kernels import code_cache
from simulator import HandIndexer, Terminal, jit, rank_many

FLOPS = HandIndexer((2, 3))
code_cache.key = lambda real=code_cache.key(): real + sys.argv[1]  # as an upgrade changes it


@njit(parallel=True, cache=True)
def work(indexer, hands, terminal, reach, out):
    found = np.empty((3, len(hands)), np.int64)
    for row in prange(len(hands)):
        found[0, row] = jit.rank(hands[row])
        found[1, row] = jit.index(indexer, hands[row])
        jit.showdown(terminal, reach[row], out[0, row])
        jit.fold(terminal, reach[row], out[1, row])
        found[2, row] = jit.index(FLOPS, hands[row, :5])
    return found


hands = np.random.default_rng(0).random((999, 52)).argsort()[:, :7].copy()
terminal, reach = Terminal("Ks9h4h2c7h"), np.random.default_rng(0).random((999, 1326), np.float32)
out = np.empty((2, 999, 1326), np.float32)
for indexer in HandIndexer((2, 3, 1, 1)), HandIndexer((2, 5)):
    wanted = rank_many(hands), indexer.index(hands), FLOPS.index(hands[:, :5])
    assert (work(indexer, hands, terminal, reach, out) == wanted).all()
    assert (out == [terminal.showdown(reach), terminal.fold(reach)]).all()
print(len(work.stats.cache_hits), len(work.stats.cache_misses))
"""


@njit
def ranks(hands):
    found = np.empty((2, len(hands)), np.int32)
    for row, hand in enumerate(hands):
        mask = 0
        for card in hand:
            mask |= 1 << card
        found[:, row] = jit.rank(hand), jit.rank_mask(mask)
    return found


@pytest.mark.parametrize(("size", "hands"), [(5, 2_598_960), (6, 20_358_520), (7, 133_784_560)])
def test_every_hand_has_the_rank_that_rank_many_gives(size, hands):
    fives = np.array(list(combinations(range(52), 5)), np.uint8)
    for lowest in combinations(range(47), size - 5):
        rest = fives[fives[:, 0].searchsorted(max(lowest, default=-1) + 1) :]
        block = np.hstack([rest, np.tile(np.array(lowest, np.uint8), (len(rest), 1))])
        assert (ranks(block) == rank_many(block, workers=1)).all()
        hands -= len(block)
    assert hands == 0


@pytest.mark.parametrize("kind", [np.int8, np.uint8, np.int64, np.uint64])
def test_python_can_call_them_with_any_integers(kind):
    hands = dealt(200, 7).astype(kind)
    assert [jit.rank(hand) for hand in hands] == rank_many(hands).tolist()
    for width in 2, 5, 6, 7:
        indices = [jit.index(HOLDEM, hand[:width]) for hand in hands]
        assert indices == HOLDEM.index(hands[:, :width]).tolist()


@pytest.mark.filterwarnings("ignore::numba.NumbaPendingDeprecationWarning")  # of every list
def test_tuples_lists_and_masks():
    royal = 51, 47, 43, 39, 35
    mask = sum(1 << card for card in royal)
    assert jit.rank(royal) == jit.rank(list(royal)) == 1
    assert jit.rank_mask(mask) == jit.rank_mask(np.uint64(mask)) == 1
    assert jit.rank_mask(np.uint8(0b11111)) == rank_many([[0, 1, 2, 3, 4]])[0]
    assert jit.index(HOLDEM, royal) == HOLDEM.index([royal])[0]


def test_what_is_not_a_hand_has_rank_0_and_index_minus_1():
    wrong = [[*range(size - 1), card] for size in (5, 6, 7) for card in [*NOT_CARDS, 0, size - 2]]
    for cards in [*wrong, *(range(size) for size in (0, 1, 3, 4, 8, 52, 99))]:
        assert jit.rank(np.array(cards, np.int64)) == 0
        assert jit.index(HOLDEM, np.array(cards, np.int64)) == -1
    assert jit.index(HandIndexer((13, 1)), np.zeros(14, np.int64)) == -1
    for mask in 0, 0b1111, 0xFF, 2**52 - 1, 2**52 + 31, np.uint64(2**63 + 31), -1, 31 - 2**63:
        assert jit.rank_mask(mask) == 0


def test_floats_do_not_compile():
    cards = np.arange(5.0)
    for call, *given in (jit.rank, cards), (jit.rank_mask, 31.0), (jit.index, HOLDEM, cards):
        with pytest.raises(TypingError):
            call(*given)


def test_a_parallel_function_is_cached_until_the_kernels_change(tmp_path):
    (program := tmp_path / "program.py").write_text(PROGRAM, encoding="utf-8")
    settings = {"NUMBA_CACHE_DIR": tmp_path, "PYTHONWARNINGS": "error"}
    runs = [finish(start(program, key, env=settings))[0] for key in ("", "", "new")]
    assert runs == ["0 1\n", "1 0\n", "0 1\n"]


def test_numba_is_imported_only_with_jit():
    code = "import sys, simulator; dir(simulator); from simulator import *; HandIndexer((2, 3))\n"
    shown = "print('numba' in sys.modules)\n"
    assert python(f"{code}{shown}from simulator import jit\n{shown}") == "False\nTrue\n"
