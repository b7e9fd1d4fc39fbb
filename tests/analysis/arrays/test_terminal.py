"""`Terminal` against a plain matrix of matchups, and against the reference cases."""

import pickle
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import numpy as np
import pytest

from simulator import COMBOS, Card, InputError, Range, rank_many
from simulator.analysis.arrays.terminal import Terminal
from simulator.poker.cards import mask_of, read_cards
from simulator.poker.games import find_game
from tests import cases
from tests.analysis.arrays.test_vectors import APART, MASKS, RIVERS
from tests.processes import python

GAMES = ["holdem", "shortdeck", "shortdeck-trips"]
BOARD = RIVERS[0]
#: Four of a suit and no straight flush, which give the largest tables.
LARGEST = ["Ks9s4s2s7d", "As9s8s3sJd"]


def matchups(board, dead="", game="holdem"):
    """By hero and villain: the sign of the showdown, and whether the two can meet."""
    board = read_cards(board)
    live = MASKS & (mask_of(board + read_cards(dead)) | (1 << find_game(game).lowest_card) - 1) == 0
    ranks = np.zeros(1326, int)
    ranks[live] = rank_many(np.hstack([COMBOS[live], np.tile(board, (live.sum(), 1))]), game=game)
    meets = APART & live & live[:, None]
    return meets * np.sign(ranks - ranks[:, None]).astype(float), meets.astype(float)


def check_exactly(board, dead="", game="holdem"):
    """Small whole numbers leave nothing to round."""
    terminal = Terminal(board, dead=dead, game=game)
    reach = np.random.default_rng(0).integers(-9, 999, (2, 1326))
    for method, plain in zip(
        [terminal.showdown, terminal.fold], matchups(board, dead, game), strict=True
    ):
        for dtype in np.float32, np.float64:
            found = method(reach.astype(dtype), np.full(reach.shape, np.nan, dtype))
            np.testing.assert_array_equal(found, reach @ plain.T)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("board", RIVERS)
def test_every_kind_of_board(board, game):
    check_exactly(board, game=game)


@pytest.mark.parametrize("board", LARGEST)
def test_the_largest_tables(board):
    check_exactly(board)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_random_boards_with_dead_cards(game):
    rng = np.random.default_rng(1)
    for _ in range(40):
        deck = rng.permutation(find_game(game).deck).tolist()
        check_exactly(deck[:5], deck[5 : 5 + rng.choice([0, 1, 4, 20, len(deck) - 5])], game)


def _heads_up():
    every = cases.load("equities")
    return [
        c for c in every if c["game"] in GAMES and len(c["players"]) == 2 and len(c["board"]) > 6
    ]


@pytest.mark.parametrize("case", _heads_up(), ids=lambda case: case["id"])
def test_the_reference_equities_on_turns_and_rivers(case):
    board, game = read_cards(case["board"]), case["game"]
    left = sorted({*find_game(game).deck} - {*board, *read_cards(case["dead"])})
    boards = [[*board, *rest] for rest in combinations(left, 5 - len(board))]
    terminal = Terminal(boards, dead=case["dead"], game=game)
    hero, villain = (Range(text, game=game).to_numpy() for text in case["players"])
    reach = np.broadcast_to(villain, (len(boards), 1326))
    edge = (terminal.showdown(reach) @ hero).sum() / (terminal.fold(reach) @ hero).sum()
    last_digit = 1e-6 if "pitfall" in case else 1e-12
    assert (1 + edge) / 2 == pytest.approx(case["equity"][0], abs=last_digit)


def worst_error(board, reach):
    """As a share of the total weight. Whole numbers of 52 bits add up exactly in int64."""
    terminal, total = Terminal(board), (reach * matchups(board)[1].any(0)).sum(1, keepdims=True)
    errors = [
        abs((method(reach.astype(float)) * 8).astype(np.int64) - 8 * (reach @ plain.astype(int).T))
        for method, plain in zip([terminal.showdown, terminal.fold], matchups(board), strict=True)
    ]
    return (np.array(errors) / 8 / total).max()


@pytest.mark.parametrize("board", [BOARD, *LARGEST])
def test_the_stated_rounding_error(board):
    rng = np.random.default_rng(2)
    reach = rng.integers(0, 2**48, (12, 1326))
    reach[4:8] >>= rng.integers(0, 48, (4, 1326))
    reach[8:] = reach[8:, :1]
    assert 0 < worst_error(board, reach) < 1e-14


def test_float32_is_rounded_once():
    terminal, reach = Terminal(BOARD), np.random.default_rng(3).random((4, 1326), np.float32)
    for method in terminal.showdown, terminal.fold:
        assert method(reach).dtype == np.float32
        np.testing.assert_array_equal(method(reach), method(reach.astype(float)).astype(np.float32))


@pytest.mark.parametrize("board", [BOARD, *LARGEST])
def test_the_weight_of_a_combo_that_cannot_be_dealt_is_ignored(board):
    terminal, is_live = Terminal(board, dead="Qc"), matchups(board, "Qc")[1].any(0)
    for method in terminal.showdown, terminal.fold:
        np.testing.assert_array_equal(method(np.where(is_live, 1, np.nan)), method(is_live))


@pytest.mark.parametrize("ranges", [(), (1,), (3,), (2, 2), (0,)])
def test_many_boards_and_ranges(ranges):
    reach = np.random.default_rng(4).random((len(RIVERS), *ranges, 1326))
    for method in Terminal.showdown, Terminal.fold:
        each = [method(Terminal(board), own) for board, own in zip(RIVERS, reach, strict=True)]
        np.testing.assert_array_equal(method(Terminal(RIVERS), reach), each, strict=True)


def test_ways_to_give_a_board_and_a_reach():
    numbers, reach = [int(card) for card in read_cards(BOARD)], np.arange(1326.0)
    expected = Terminal(BOARD).showdown(reach)
    for board in (
        numbers,
        np.uint8(numbers),
        [numbers],
        [BOARD],
        list(map(Card, numbers)),
        [*numbers, -1],
    ):
        np.testing.assert_array_equal(Terminal(board).showdown(reach), expected)
    for given in (
        reach.tolist(),
        reach.astype(np.int16),
        reach.repeat(2)[::2],
        np.frombuffer(reach.tobytes()),
    ):
        np.testing.assert_array_equal(Terminal(BOARD).showdown(given), expected, strict=True)


def test_out_is_filled_with_no_new_array():
    terminal, (reach, out) = Terminal(BOARD), np.ones((2, 100, 1326), np.float32)
    terminal.fold(reach, out)
    tracemalloc.start()
    found, peak = terminal.fold(reach, out), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found is out
    assert out.max() == 45 * 44 / 2
    assert peak < 1326 * 4


def test_threads_share_one():
    terminal, reaches = Terminal(BOARD), np.random.default_rng(5).random((8, 200, 1326))
    with ThreadPoolExecutor(4) as pool:
        np.testing.assert_array_equal(
            list(pool.map(terminal.showdown, reaches)), terminal.showdown(reaches)
        )


def test_a_pickle_holds_only_what_was_given():
    terminal, reach = Terminal(RIVERS[:2], dead="Th", game="shortdeck"), np.ones((2, 1326))
    stored = pickle.dumps(terminal)
    assert len(stored) < 300
    assert b"numpy" not in stored
    np.testing.assert_array_equal(pickle.loads(stored).showdown(reach), terminal.showdown(reach))


def test_a_warm_one_needs_no_numba():
    Terminal(BOARD).fold(np.ones(1326))
    code = (
        "import sys; from simulator.analysis.arrays.terminal import Terminal; "
        f"print(Terminal('{BOARD}').fold([1] * 1326).max(), 'numba' in sys.modules)"
    )
    assert python(code).split() == ["990.0", "False"]


@pytest.mark.parametrize(
    ("boards", "options", "message"),
    [
        ("Ks9h4h", {}, "full boards"),
        ([BOARD, "Ks9h4h2c"], {}, "full boards"),
        ([], {}, "full boards"),
        ([0, 1, 2, 3, 3], {}, "twice"),
        ([0, 1, 2, 3, 52], {}, "holds 52"),
        ([0.0, 1, 2, 3, 4], {}, "integers"),
        (BOARD, {"dead": "Ks"}, "Ks .* twice"),
        (BOARD, {"dead": "2c", "game": "shortdeck"}, "dead holds 0"),
        (LARGEST, {"game": "shortdeck"}, "from 16"),
        (BOARD, {"game": "omaha"}, "two-card"),
    ],
)
def test_bad_boards_are_refused(boards, options, message):
    with pytest.raises(InputError, match=message):
        Terminal(boards, **options)


ONES, WIDE = np.ones((2, 1326)), np.ones(3 * 1326)


@pytest.mark.parametrize(
    ("reach", "out", "message"),
    [
        (ONES[0], None, r"\(n, \.\.\., 1326\)"),
        (np.ones((3, 1326)), None, "for n boards"),
        (ONES.T, None, "shape"),
        (1.0, None, "shape"),
        ("QQ+", None, "float32 or float64"),
        (ONES.astype(complex), None, "reach is complex128"),
        (ONES.astype(np.float16), None, "reach is float16"),
        (ONES.astype(">f8"), ONES, "reach is >f8"),
        (np.ma.masked_equal(ONES, 1), None, "masked"),
        (ONES.tolist(), ONES, "NumPy arrays"),
        (ONES, np.broadcast_to(ONES.copy(), ONES.shape), "writable"),
        (ONES, ONES.astype(np.float32), "the dtype of reach"),
        (ONES, ONES.astype(int), "out int64"),
        (ONES, np.ones((2, 1, 1326)), "out needs the shape"),
        (ONES, np.ones((2, 2652))[:, ::2], "contiguous"),
        (np.asfortranarray(ONES), ONES, "contiguous"),
        (ONES, ONES, "overlaps"),
        (WIDE[:2652].reshape(2, -1), WIDE[1326:].reshape(2, -1), "overlaps"),
        (WIDE[1326:].reshape(2, -1), WIDE[:2652].reshape(2, -1), "overlaps"),
    ],
)
def test_bad_arrays_are_refused(reach, out, message):
    with pytest.raises(InputError, match=message):
        Terminal(RIVERS[:2]).showdown(reach, out)
    assert ONES.min() == ONES.max() == WIDE.min() == WIDE.max() == 1


@pytest.mark.slow
def test_compiled_code_gets_the_same_values_and_refusals():
    from numba import njit, prange

    from simulator.kernels.passing import make_passable
    from simulator.kernels.terminal import fold, showdown

    make_passable(Terminal)

    @njit(parallel=True)
    def both(terminal, reach, out):
        for n in prange(len(reach)):
            showdown(terminal, reach[n], out[0, n])
            fold(terminal, reach[n], out[1, n])

    terminal, reach = Terminal(LARGEST), np.random.default_rng(6).random((50, 2, 1326), np.float32)
    both(terminal, reach, out := np.empty((2, *reach.shape), np.float32))
    expected = [[method(own) for own in reach] for method in (terminal.showdown, terminal.fold)]
    np.testing.assert_array_equal(out, expected)
    for given, message in (reach[0], "overlaps"), (reach[0].view(np.int32), "float32 or float64"):
        with pytest.raises(InputError, match=message):
            fold(terminal, given, reach[0])


@pytest.mark.parametrize(
    ("dead", "expected"),
    [
        (["TsTh", "KsKh"], [-17, -7]),
        (np.array([[35, 34], [47, 46]]), [-17, -7]),
        ([[35, 34, -1], [-1, -1, -1]], [-17, -12]),
        ("TsTh", [-17, -17]),
        (["Ts", "Th", "3d"], [-17, -17]),
        ([35, 34, -1], [-17, -17]),
    ],
)
def test_dead_cards_for_all_boards_or_for_each(dead, expected):
    """Jacks beat six tens and lose to 18 higher pairs. Two dead cards leave one of a pair's six."""
    terminal = pickle.loads(pickle.dumps(Terminal(["2c3c4d8s9s"] * 2, dead=dead)))
    reach = np.tile(Range("QQ+,TT").to_numpy(), (2, 1))
    assert terminal.showdown(reach)[:, Range("JsJh").to_numpy().argmax()].tolist() == expected


@pytest.mark.parametrize("dead", [["Ts", "Th"], [35, 34]])
def test_as_many_dead_cards_as_boards_could_be_either(dead):
    with pytest.raises(InputError, match="dead"):
        Terminal(["2c3c4d8s9s"] * 2, dead=dead)


def test_one_board_card_by_card():
    found = Terminal(["Ks", "9h", "4h", "2c", "10d"], dead=["As"]).showdown(np.ones(1326))
    assert found.tolist() == Terminal("Ks9h4h2cTd", dead="As").showdown(np.ones(1326)).tolist()
