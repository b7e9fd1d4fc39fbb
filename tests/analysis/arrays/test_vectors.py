"""The sweep's kernels against a plain double loop over the combos."""

import multiprocessing
import re
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest

from simulator import (
    InputError,
    Range,
    equity_histograms,
    equity_vectors,
    evaluate,
    evaluate_many,
    simulate,
)
from simulator.engine.rows.counting import swept_equities
from simulator.poker.cards import mask_of, read_cards
from simulator.poker.games import find_game
from tests.processes import python

COMBOS = np.array([(high, low) for high in range(52) for low in range(high)])
MASKS = (1 << COMBOS).sum(1)
APART = MASKS[:, None] & MASKS == 0
#: No flush, three to five of a suit, straight flushes, and boards that are paired or play.
RIVERS = [
    "Ks9h6c7dAd",
    "Ks9s6s7d7c",
    "9h8h7hKcKd",
    "AcKcQc9c9d",
    "9s8s7s6sTs",
    "AhKhQh9h7h",
    "7c7d7h7sAd",
    "TcJdQhKsAc",
    "8c8d8hAcKc",
]


def double_loop(board, weights, game="holdem"):
    """The weight that each combo wins on a full board, and the weight that it leaves."""
    gone = mask_of(board) | (1 << find_game(game).lowest_card) - 1
    live, strengths = MASKS & gone == 0, np.zeros(len(MASKS))
    rows = np.hstack([COMBOS[live], np.tile(board, (live.sum(), 1))])
    strengths[live] = evaluate_many(rows, game=game)
    meets = APART & live & live[:, None]
    return (meets * (np.sign(strengths[:, None] - strengths) + 1) / 2) @ weights, meets @ weights


def ratio(won, left):
    with np.errstate(invalid="ignore"):
        return won / left


def weights_of(kind, rng):
    weights = rng.random(len(MASKS))
    if kind == "spread":
        weights *= 10.0 ** -rng.integers(0, 300, len(MASKS))
    elif kind == "one card":
        weights *= np.where(MASKS >> 49 & 1, 1, 1e-18)
    elif kind == "two combos":
        weights *= 1e-30
        weights[[-1, 700]] = 1, 1e-9
    elif kind == "narrow":
        weights[:-3] = 0
    return weights


def same(found, expected):
    np.testing.assert_allclose(found, expected, rtol=0, atol=1e-10)


@pytest.mark.parametrize("game", ["holdem", "shortdeck", "shortdeck-trips"])
@pytest.mark.parametrize("kind", ["even", "spread", "one card", "two combos", "narrow"])
def test_rivers(game, kind):
    rng = np.random.default_rng(1)
    boards = [
        *map(read_cards, RIVERS),
        *(rng.permutation(find_game(game).deck)[:5] for _ in range(3)),
    ]
    boards, weights = np.array(boards), weights_of(kind, rng)
    expected = np.array([ratio(*double_loop(board, weights, game)) for board in boards])
    same(equity_vectors(boards, weights, game=game), expected)
    gone = (1 << boards).sum(1) | (1 << find_game(game).lowest_card) - 1
    places = np.array([rng.choice(np.flatnonzero(MASKS & taken == 0)) for taken in gone])
    masks, none = (1 << boards).sum(1), np.zeros(len(boards), np.int64)
    found = swept_equities(MASKS[places], masks, none, weights, find_game(game), 1, lambda *_: None)
    same(found, expected[np.arange(len(boards)), places])


@pytest.mark.parametrize("normalize", [True, False])
@pytest.mark.parametrize("game", ["holdem", "shortdeck", "shortdeck-trips"])
def test_one_river_at_a_time_gives_what_many_do(game, normalize):
    options = {"villain": weights_of("even", np.random.default_rng(4)), "game": game}
    each = [equity_vectors(river, normalize=normalize, **options)[0] for river in RIVERS]
    same(each, equity_vectors(RIVERS, normalize=normalize, **options))


def test_the_strengths_of_the_double_loop_are_the_plain_ones():
    board, hero, villain = read_cards("9h8h7hKcKd"), 1325, 600
    won, _ = double_loop(board, np.arange(1326) == villain)
    values = [evaluate(COMBOS[place].tolist(), board) for place in (hero, villain)]
    assert won[hero] == (values[0] > values[1]) + (values[0] == values[1]) / 2


@pytest.mark.parametrize("kind", ["even", "two combos"])
def test_a_turn_is_the_sum_of_its_rivers(kind):
    turn, weights = read_cards("Ks9s4s4h"), weights_of(kind, np.random.default_rng(2))
    rivers = [double_loop([*turn, card], weights) for card in range(52) if card not in turn]
    won, left = np.sum(rivers, 0)
    same(equity_vectors([turn], weights)[0], ratio(won, left))
    unscaled = equity_vectors([turn], weights * 8, normalize=False)[0]
    same(unscaled, np.where(MASKS & mask_of(turn), np.nan, 8 * won / 44))
    equities = np.array([ratio(*river) for river in rivers])
    bins = np.minimum(np.floor(equities * 7 + 1e-9), 6)
    counts = (bins[..., None] == np.arange(7)).sum(0)
    same(equity_histograms([turn], weights, bins=7)[0], ratio(counts, counts.sum(1)[:, None]))


@pytest.mark.parametrize(
    ("board", "game"),
    [("", "holdem"), ("Ks9h7h", "holdem"), pytest.param("", "shortdeck", marks=pytest.mark.slow)],
)
def test_earlier_streets_agree_with_each_combos_own_answer(board, game):
    vector = equity_vectors([board], "QQ+,AKs:0.5,8h6h", game=game)[0]
    for place in 1325, 1200, 560:
        own = simulate(
            COMBOS[place].tolist(), "QQ+,AKs:0.5,8h6h", board=board, game=game, exact=True
        )
        assert vector[place] == pytest.approx(own.equity, abs=1e-12)


def test_an_outside_value():
    assert equity_vectors([[]])[0, -1] == pytest.approx(0.85203713, abs=1e-8)  # OMPEval's, for aces
    hist = equity_histograms("Ks9h4h", bins=990)[0, -1]
    mean = equity_vectors("Ks9h4h")[0, -1]
    assert hist @ np.arange(990) / 990 == pytest.approx(mean, abs=0.5 / 990)


def test_shapes_streets_and_workers_change_no_number():
    rng = np.random.default_rng(3)
    boards, weights = (
        rng.permuted(np.tile(np.arange(52), (40, 1)), axis=1)[:, :5],
        rng.random((40, 3, 1326)),
    )
    boards[::4, 4], boards[::8, 1], boards[5] = -1, -1, -1
    whole = equity_vectors(boards, weights, workers=1)
    np.testing.assert_array_equal(equity_vectors(boards, weights, workers=3), whole)
    for row in 0, 3, 4, 5:
        same(equity_vectors(boards[row : row + 1], weights[row]), whole[row : row + 1])
        same(equity_vectors(boards, weights[row, 2].astype(">f8"))[row], whole[row, 2])
    assert equity_vectors(boards[:0]).shape == (0, 1326)
    same(equity_vectors(boards[1:2], ["AA", Range("KK")])[:, 1], equity_vectors(boards[1:2], "KK"))


@pytest.mark.slow
def test_processes_give_the_same_bits_and_pandas_stays_out():
    boards = ["Ks9h4h", "2c2d2h", "AsKsQs", "7h6d5c"]
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        theirs = equity_histograms(boards, workers=pool)
    np.testing.assert_array_equal(theirs, equity_histograms(boards, workers=1))
    code = (
        "import simulator, sys; simulator.equity_vectors('Ks9h4h'); print('pandas' in sys.modules)"
    )
    assert python(code) == "False\n"


def spoilt(value):
    return np.where(np.arange(1326) == 7, value, 1.0)


@pytest.mark.parametrize(
    ("boards", "options", "cause"),
    [
        ([[1, 2, 1]], {}, "Row 0 holds 2d (1) twice"),
        ([[1, 2, 52]], {}, "cards run from 0 to 51"),
        ([[1, 2, -2, 4]], {}, "holds -2"),
        ([[1, 2, 3], [1, 2, -1]], {}, "Row 1 of boards has 2 cards"),
        ([[1, 2, 3, 4, 5, 6]], {}, "has 6 cards"),
        ([1, 2, 3], {}, "shape (n, cards)"),
        ([[1.0, 2, 3]], {}, "must hold integers"),
        ([[1, 20, 30]], {"game": "shortdeck"}, "cards run from 16"),
        ("Ks9h4h", {"game": "omaha"}, "not for Omaha"),
        ("Ks9h4h", {"villain": np.ones(1325)}, "of shape (1325,)"),
        ("Ks9h4h", {"villain": np.ones((2, 1, 1326))}, "they must match"),
        ("Ks9h4h", {"villain": spoilt(np.nan)}, "villain[7] is nan"),
        ("Ks9h4h", {"villain": spoilt(-1)}, "villain[7] is -1"),
        ("Ks9h4h", {"villain": spoilt(np.inf).astype(np.float32)}, "villain[7] is inf"),
        ("Ks9h4h", {"villain": np.ma.masked_equal(spoilt(2), 2)}, "masked"),
    ],
)
@pytest.mark.parametrize("function", [equity_vectors, equity_histograms])
def test_bad_arrays_are_refused(function, boards, options, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        function(boards, **options)


@pytest.mark.parametrize("function", [equity_vectors, equity_histograms])
@pytest.mark.parametrize("shape", [(0, 1326), (1, 0, 1326)])
def test_a_stack_of_no_ranges_is_refused(function, shape):
    with pytest.raises(InputError, match="no range in it"):
        function(["Ks9h4h2c"], np.ones(shape))


@pytest.mark.parametrize("shape", [(1326,), (2, 1326), (0, 2, 1326)])
def test_no_boards_give_no_rows(shape):
    boards, rows = np.zeros((0, 5), int), (0, *shape[-2:])
    assert equity_vectors(boards, np.ones(shape)).shape == rows
    assert equity_histograms(boards, np.ones(shape), bins=3).shape == (*rows, 3)


def test_ranges_may_come_in_an_array_of_text():
    listed = equity_vectors(["Ks9h4h2c"], ["AA", "KK"])
    np.testing.assert_array_equal(equity_vectors(["Ks9h4h2c"], np.array(["AA", "KK"])), listed)


def test_weight_won_is_right_beside_the_weight_faced_and_never_negative():
    weights, board = 10.0 ** np.random.default_rng(1).uniform(-30, 30, 1326), ["Ks9h4h2c7d"]
    won = equity_vectors(board, weights, normalize=False)[0]
    singles = equity_vectors(board, np.eye(1326))[0]
    dealt = ~np.isnan(won)
    direct, faced = weights @ np.nan_to_num(singles), weights @ ~np.isnan(singles)
    assert (won[dealt] >= 0).all()
    assert (abs(won - direct)[dealt] <= 1e-9 * faced[dealt]).all()


def test_street_filters_are_refused_with_advice_that_works():
    text = "40% flop: top pair+"
    with pytest.raises(InputError, match=r"give Range\(text, board=...\)"):
        equity_vectors(["Th7c2d"], text)
    assert equity_vectors(["Th7c2d"], Range(text, board="Th7c2d")).shape == (1, 1326)


@pytest.mark.parametrize(
    "use",
    [
        Range,
        lambda weights: simulate(weights, 1),
        lambda weights: simulate("AsKs", weights),
        lambda weights: simulate("AsKs", ["QQ", weights]),
    ],
)
def test_bare_weights_are_sent_to_from_weights(use):
    with pytest.raises(InputError, match="from_weights"):
        use(Range("40%").to_numpy())


@pytest.mark.parametrize("function", [equity_vectors, equity_histograms])
def test_a_result_too_big_for_memory_is_refused(function, monkeypatch):
    monkeypatch.setattr("simulator.engine.workers.memory.usable_memory", lambda: 10**7)
    boards, weights = np.tile([0, 5, 10, 15, 20], (2000, 1)), np.ones((2000, 1326))
    with pytest.raises(InputError, match=r"GB of memory, and 10 MB is free.*\(2000, 1, 1326\)"):
        function(boards, weights)
    with pytest.raises(InputError, match="is free: ask for fewer boards"):
        function(boards, weights[:3])


def test_a_small_call_never_asks_how_much_memory_is_free(monkeypatch):
    monkeypatch.delattr("simulator.engine.workers.memory.usable_memory")
    assert equity_vectors(["Ks9h4h2c7d"] * 100).shape == (100, 1326)
