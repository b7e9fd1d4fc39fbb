import sys
from multiprocessing import get_context

import numpy as np
import pandas as pd
import pytest

from simulator import InputError, equity_many, simulate
from simulator.poker.games import GAMES


def dealt(game, rows, cards):
    return np.random.default_rng(1).permuted(np.tile(game.deck, (rows, 1)), axis=1)[:, :cards]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_each_row_is_within_its_error_of_the_exact_answer(game):
    size, trials = game.hole_cards, 20_000
    cards = dealt(game, 9, 2 * size + 2 + game.board_cards)
    hands, villains, dead, boards = np.split(cards, [size, 2 * size, 2 * size + 2], axis=1)
    for row, cards in enumerate(boards if game.board_cards else hands):
        cards[: row % 3] = -1
    found = equity_many(hands, boards, villains, trials, dead=dead, game=game.name, seed=1)
    for equity, *parts in zip(found, hands, villains, boards, dead, strict=True):
        hand, villain, board, out = ([card for card in part if card >= 0] for part in parts)
        exact = simulate(hand, [villain], board=board, dead=out, game=game.name, exact=True).equity
        assert abs(equity - exact) <= 4.5 * (exact * (1 - exact) / trials) ** 0.5 + 1e-12


@pytest.mark.slow
def test_rows_are_independent_and_count_exactly_their_trials():
    exact = simulate("AsKs", 2, board="2c2d2h3c3d")
    found = equity_many([[51, 47]] * 20_000, [[0, 1, 2, 4, 5]] * 20_000, 2, 300, seed=1)
    assert np.allclose(found * 300 * 6, (found * 300 * 6).round())
    scores = (found - exact.equity) / found.std()
    for values in (scores, scores[1:] * scores[:-1]):
        assert abs(values.mean()) < 4.5 / len(values) ** 0.5


@pytest.mark.parametrize("trials", [1, 255, 1000, 4_000_001])
def test_sure_winners_losers_and_chops_keep_their_rows(trials):
    hands, royal = [[51, 47], [0, 5], [0, 5]], [51, 47, 43, 39, 35]
    boards, villains = [[43, 39, 35, -1, -1]] * 2 + [royal], [[-1, -1], [51, 47], [-1, -1]]
    repeats = 2 if trials > 1000 else 2000
    found = equity_many(hands * repeats, boards * repeats, villains * repeats, trials)
    assert found.tolist() == [1, 0, 0.5] * repeats


def seeded(workers):
    return equity_many(dealt(GAMES[0], 5000, 2), None, 2, 1000, seed=3, workers=workers).tolist()


def test_one_seed_gives_one_answer_on_threads_and_in_other_processes():
    expected = seeded(1)
    assert seeded(3) == expected
    with get_context("fork" if sys.platform == "linux" else "spawn").Pool(2) as pool:
        assert pool.map_async(seeded, [None, 2]).get(120) == [expected] * 2


def test_nullable_frames_empty_lists_and_padding_change_nothing():
    hands, dead = [[51, 47], [0, 1]], [[-1, 30], [8, 9]]
    expected = equity_many(hands, None, 9, dead=dead, seed=1)
    padded = np.pad(dead, [(0, 0), (20, 20)], constant_values=-1)
    frame = pd.DataFrame(hands, dtype="Int64")
    assert (equity_many(frame, [[], []], np.array(9), dead=padded, seed=1) == expected).all()


def test_a_board_and_dead_cards_as_text_hold_for_every_row():
    hands = [[51, 47], [50, 46]]
    as_arrays = equity_many(hands, [[0, 5, 10]] * 2, dead=[[49]] * 2, seed=1)
    assert equity_many(hands, board="2c3d4h", dead="Ad", seed=1).tolist() == as_arrays.tolist()
    with pytest.raises(InputError, match="give only one"):
        equity_many(hands, [[0]] * 2, board="3c")


def test_text_frames_and_generators_give_what_numbers_do():
    hands, boards = [[51, 47], [50, 46]], [[0, 5, 10], [-1, -1, -1]]

    def found(hands, boards, villains=(2, 3), dead=((49,), (49,))):
        return equity_many(
            hands, boards, villains, dead=dead, seed=np.random.default_rng(1)
        ).tolist()

    expected = found(hands, boards)
    assert found(["AsKs", "AhKh"], ["2c3d4h", ""], dead="Ad") == expected
    for name in "polars", "pyarrow":
        module = pytest.importorskip(name)
        make = module.DataFrame if name == "polars" else module.table
        frame = make({"hand": ["AsKs", "AhKh"], "board": ["2c3d4h", None], "villains": [2, 3]})
        assert found(frame["hand"], frame["board"], frame["villains"]) == expected
        assert found(make({"high": [51, 50], "low": [47, 46]}), boards) == expected
        weights = make({"weight": np.linspace(0, 1, 1326)})["weight"]
        assert found(hands, boards, weights) == found(hands, boards, np.linspace(0, 1, 1326))


def test_no_rows_give_no_equities():
    assert equity_many(np.zeros((0, 2), int)).shape == (0,)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"hands": [0, 1]}, "a row for each hand"),
        ({"hands": [[0.0, 1.0]]}, "must hold integers"),
        ({"hands": [[0, 1, 2, 3]]}, "give the game"),
        ({"hands": [[0, 1], [0, 307]]}, "Row 1 of hands holds 307"),
        ({"hands": [[0, -2]]}, "holds -2"),
        ({"hands": np.array([[0, 255]], np.uint8)}, "holds 255"),
        ({"boards": [[5, 6, 1]]}, r"Row 0 holds 2d \(1\) twice"),
        ({"boards": [[5, 6, 7]] * 2}, "must match"),
        ({"boards": [range(5, 11)]}, "deals 5"),
        ({"villains": [[[5, 6], [7, 5]]]}, "twice"),
        ({"villains": [2, 3]}, "one count for all rows"),
        ({"villains": pd.Series(["QQ+"])}, "use simulate_batch"),
        ({"villains": [[5, 6], [7]]}, "same number of cards"),
        ({"hands": [["As", "Kx"]]}, "Kx"),
        ({"hands": pd.DataFrame([[0, None]], dtype="Int64")}, "no missing values"),
        ({"villains": 22}, "from 1 to 21"),
        ({"villains": 21, "dead": [[4, 5, 6, 7]]}, "Too many players"),
        ({"game": "shortdeck"}, "from 16 to 51"),
        ({"hands": ["AsKs", "QhQd"], "villains": ["JsJh", "TsTh"]}, "a hand for each row"),
        ({"villains": None}, "one count"),
        ({"trials": 0}, "trials"),
        ({"exact": True, "trials": 10}, "contradict"),
    ],
)
def test_the_arrays_are_checked_first(arguments, cause):
    with pytest.raises(InputError, match=cause):
        equity_many(**{"hands": [[0, 1]]} | arguments)
