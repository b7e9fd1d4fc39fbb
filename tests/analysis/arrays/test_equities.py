from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import pytest

from simulator import Card, InputError, Range, equity_many, simulate
from simulator.engine.rows import routes, spots
from simulator.poker.cards import read_cards
from simulator.poker.games import GAMES, find_game


def dealt(game, rows, *sizes):
    deck = np.random.default_rng(2).permuted(np.tile(game.deck, (rows, 1)), axis=1)
    return np.split(deck, np.cumsum(sizes), axis=1)[:-1]


def rows_of(*texts):
    rows = [list(map(int, read_cards(text))) for text in texts]
    return [row + [-1] * (max(map(len, rows)) - len(row)) for row in rows]


def known(row):
    return [card for card in row if card >= 0]


def one_by_one(hands, boards, villains, dead, game):
    return [
        simulate(known(h), v, board=known(b), dead=known(d), game=game, exact=True).equity
        for h, b, v, d in zip(hands, boards, villains, dead, strict=True)
    ]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_known_hands_are_exact_in_every_game(game):
    size = game.hole_cards
    hands, villains, dead, boards = dealt(game, 12, size, 2 * size, 2, game.board_cards)
    boards[1::4, 4:] = boards[2::4, 3:] = boards[3, 2:] = dead[::3, 0] = -1
    if not game.board_cards:
        hands[::4, -1] = -1
    villains = villains.reshape(12, 2, size)
    found = equity_many(hands, boards, villains, dead=dead, game=game.name, exact=True)
    expected = one_by_one(hands, boards, villains.tolist(), dead, game.name)
    assert found == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("game", ["holdem", "shortdeck", "shortdeck-trips"])
@pytest.mark.parametrize("villain", [1, "QQ+,AK:0.3,T9s:0.01"])
def test_mixed_streets_against_one_range_are_exact(game, villain, monkeypatch):
    monkeypatch.setattr(spots, "_ROWS_AT_ONCE", 4)
    hands, boards, dead = dealt(find_game(game), 10, 2, 5, 2)
    boards[1::3, 0] = boards[2::3, 3:] = boards[3, 2:] = dead[::2] = -1
    if game == "holdem":
        boards[[4, 6]] = -1
    found = equity_many(hands, boards, villain, dead=dead, game=game, exact=True)
    assert found == pytest.approx(one_by_one(hands, boards, [villain] * 10, dead, game), abs=1e-12)


@pytest.mark.parametrize("game", ["holdem", "shortdeck"])
@pytest.mark.parametrize("board", ["", "Qc7s9h", "Qc7s9hTs", "Qc7s9hTsKd"])
@pytest.mark.parametrize("villain", ["QsQh", "QQ+,AK:0.3,T9s:0.01", "random"])
def test_every_route_heeds_dead_cards(game, board, villain):
    hands, dead = rows_of("AsKs", "AsKs", "JhJd"), rows_of("", "AhAd", "8s")
    found = equity_many(hands, None, villain, board=board, dead=dead, game=game, exact=True)
    expected = one_by_one(hands, rows_of(board) * 3, [villain] * 3, dead, game)
    assert found == pytest.approx(expected, abs=1e-12)


def test_dead_cards_count_before_the_flop():
    found = equity_many(rows_of("AsKs"), None, "QQ", dead="AhAd", exact=True)
    assert found[0] == pytest.approx(0.371, abs=5e-4)


def test_preflop_matchups_are_exact():
    hands, villains, none = dealt(find_game("holdem"), 30, 2, 2, 0)
    expected = one_by_one(hands, none, villains[:, None].tolist(), none, "holdem")
    assert equity_many(hands, None, villains, exact=True) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("board", ["", "2c7d9h", "2c7d9hTs", "2c7d9hTsJs"])
def test_hands_may_be_partly_known(board):
    with_ace = Range({(51, card): 1 for card in range(51)})
    hands = [[51, -1], [47, 46], [-1, -1], [51, -1], [51, -1]]
    villains = [[47, 46], [-1, 51], [47, 46], [-1, -1], [-1, 47]]
    with_king = Range({(47, card): 1 for card in range(52) if card != 47})
    pairs = [(with_ace, "KsKh"), ("KsKh", with_ace), ("random", "KsKh"), (with_ace, "random")]
    pairs.append((with_ace, with_king))
    expected = [simulate(*pair, board=board, exact=True).equity for pair in pairs]
    found = equity_many(hands, None, villains, board=board, exact=True)
    assert found == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("game", "hands", "villains"),
    [
        ("holdem", ("AsKs", "QhQd", "AhAd"), ["QQ+,AK:0.2", "random", "JJ,AQs"]),
        ("holdem", ("AsKs", "QhQd", "AhAd"), ["JsJh", "random"]),
        ("omaha8", ("AsKs3h4h", "QhQdJsJh"), ["AA**"]),
    ],
)
def test_samples_follow_card_removal_and_repeat_on_any_workers(game, hands, villains):
    board, trials = "2c7d9hTsKd", 40_000
    expected = [simulate(h, villains, board=board, game=game, exact=True).equity for h in hands]
    options = {"villains": villains, "board": board, "game": game}
    assert equity_many(rows_of(*hands), exact=True, **options) == pytest.approx(expected, abs=1e-12)
    with ThreadPoolExecutor(2) as pool:
        alone, pooled = (
            equity_many(rows_of(*hands), trials=trials, seed=1, workers=workers, **options)
            for workers in (1, pool)
        )
    assert alone.tolist() == pooled.tolist()
    assert alone == pytest.approx(expected, abs=4.5 * 0.5 / trials**0.5)


@pytest.mark.parametrize("villains", [1, 2, "QsQh", "QQ,AK:0.3"])
def test_samples_heed_dead_cards_and_chops(villains):
    hands, boards = rows_of("AsKs", "AsKs", "2s3s"), rows_of("2c7d9h", "2c7d9h", "TcJdQcKhAc")
    dead, trials = rows_of("", "AhAdAcKh", "4s"), 40_000
    found = equity_many(hands, boards, villains, trials, dead=dead, seed=1)
    expected = one_by_one(hands, boards, [villains] * 3, dead, "holdem")
    assert found == pytest.approx(expected, abs=4.5 * 0.5 / trials**0.5)


def test_a_chop_among_known_hands_is_shared_by_all():
    found = equity_many(rows_of("2s3s"), None, ["2h3h", "2d3d"], board="TcJdQcKhAc", exact=True)
    assert found[0] == pytest.approx(1 / 3)


def test_equal_rows_are_sampled_apart():
    assert len(set(equity_many([[51, 47]] * 5, None, "20%", 10_000, seed=1))) > 1


@pytest.mark.parametrize("exact", [True, None, False])
@pytest.mark.parametrize("board", ["", "2c7d9h", "2c7d9hTsJs"])
@pytest.mark.parametrize("villains", ["AsAh,AsAd", "AsAh", ["AA", "AA"]])
def test_a_row_with_no_deal_is_nan(villains, board, exact):
    found = equity_many(rows_of("AsKs", "QhQd"), None, villains, board=board, exact=exact)
    assert np.isnan(found).tolist() == [True, False]


@pytest.mark.parametrize("board", ["", "2c7d9hTs"])
def test_the_least_weights_count_when_the_rest_is_blocked(board):
    villain = Range({"AsAh": 1, "QsQh": 5e-324})
    found = equity_many(rows_of("AsKs"), None, villain, board=board, exact=True)
    assert found[0] == pytest.approx(simulate("AsKs", "QsQh", board=board, exact=True).equity)


def test_a_range_brings_its_game_and_text_takes_names_and_filters():
    hands, board, library = rows_of("AsKs"), "Kd7d9h", {"open": "TT+,AQ+"}
    for villain in Range("QQ+", game="shortdeck"), "@open flop: top pair+":
        options = {"board": board, "exact": True, "library": library}
        expected = simulate("AsKs", villain, **options).equity
        assert equity_many(hands, None, villain, **options)[0] == pytest.approx(expected)


def test_equal_rows_are_planned_once_and_progress_rises(monkeypatch):
    asked, steps, answer = [], [], routes.hero_equities

    def noted(shape, questions, rows, *rest):
        asked.extend(rows)
        return answer(shape, questions, rows, *rest)

    monkeypatch.setattr(spots, "_ROWS_AT_ONCE", 4)
    monkeypatch.setattr(routes, "hero_equities", noted)
    hands, options = rows_of("AsKs", "QhQd", "KsAs") * 3, {"board": "2c7d9hTsJs", "exact": True}
    found = equity_many(hands, None, 2, progress=lambda *step: steps.append(step), **options)
    expected = [simulate(hand, 2, **options).equity for hand in hands[:3]]
    assert found == pytest.approx(expected * 3)
    assert sorted(asked) == [0, 1]
    assert steps == sorted(steps)
    assert steps[-1][0] == steps[-1][1]


def test_each_row_may_have_its_own_number_of_villains():
    hands, counts, board = rows_of("AsKs", "QhQd") * 2, [2, 1, 1, 2], "2c7d9hTsKd"
    expected = [
        simulate(hand, count, board=board, exact=True).equity
        for hand, count in zip(hands, counts, strict=True)
    ]
    assert equity_many(hands, None, counts, board=board, exact=True) == pytest.approx(expected)
    steps, options = [], {"board": board, "seed": 1}
    found = equity_many(
        hands, None, np.uint8(counts), progress=lambda *s: steps.append(s), **options
    )
    assert found == pytest.approx(expected, abs=4.5 * 0.5 / 100)
    assert found.tolist() == equity_many(hands, None, counts, workers=1, **options).tolist()
    assert steps == sorted(steps)
    assert steps[-1][0] == steps[-1][1]


@pytest.mark.parametrize("rows", [2, 1326])
def test_floats_are_weights(rows):
    hands, villain = [[51, 47]] * rows, Range("QQ+,AK:0.25")
    found = partial(equity_many, hands, None, trials=50, seed=1)
    weights = villain.to_numpy()
    for given in weights, weights.astype(np.float32), weights.tolist(), [weights]:
        assert found(given).tolist() == found(villain).tolist()
    assert found([weights, "JJ", weights]).tolist() == found([villain, "JJ", villain]).tolist()
    assert found(np.ones(1326)).tolist() == found(1).tolist()


@pytest.mark.parametrize("villain", [1, "QQ+,AK:0.3", "7h7s"])
def test_with_no_trials_a_row_is_exact_where_that_is_quicker(villain):
    hands, boards = rows_of("AsKs") * 4, rows_of("", "Kc8d9h", "Kc8d9hTs", "Kc8d9hTs2d")
    exact = equity_many(hands, boards, villain, exact=True)
    found = equity_many(hands, boards, villain, seed=1)
    assert (found == exact).tolist() == [True, False, True, True]
    assert found == pytest.approx(exact, abs=4.5 * 0.5 / 100)
    assert equity_many(hands, boards, villain, exact=False, seed=1)[0] != exact[0]


@pytest.mark.parametrize("trials", [3, 400])
@pytest.mark.parametrize(
    "villains",
    [
        ["20%", "QQ+,AK:0.3,76s"],
        ["QQ+,AK"] * 4,
        ["AA,55:0.005", "KK,AQs"],  # some rows are left short, and others not
        ["AA,55:1e-30,66:3e-30"],
    ],
)
def test_rows_that_block_ranges_are_unbiased(villains, trials):
    hands, board, repeats = rows_of("AsAh", "KsQs", "6s5h"), "Ad7d9hTs", 300
    exact = equity_many(hands, None, villains, board=board, exact=True)
    found = equity_many(hands * repeats, None, villains, trials, board=board, seed=1)
    errors = np.sqrt(exact * (1 - exact) / (trials * repeats))
    assert (abs(found.reshape(repeats, 3).mean(0) - exact) <= 4.5 * errors + 1e-12).all()


def test_rows_against_ranges_share_a_dealer_and_repeat_on_any_workers(monkeypatch):
    monkeypatch.delattr(spots, "question_for")
    hands, boards = dealt(find_game("holdem"), 3000, 2, 3)
    alone, spread = (
        equity_many(hands, boards, ["20%", "45%"], 1000, seed=1, workers=n) for n in (1, 3)
    )
    assert alone.tolist() == spread.tolist()


def test_too_many_long_rows_are_refused():
    hands, boards = dealt(find_game("omaha"), 20_000, 4, 3)
    with pytest.raises(InputError, match="distinct rows would take"):
        equity_many(hands, boards, game="omaha", exact=True)


@pytest.mark.parametrize("options", [{"exact": True}, {"villains": "AA"}, {"villains": "AsAh"}])
def test_no_rows_give_no_equities(options):
    assert equity_many(np.zeros((0, 2), int), **options).shape == (0,)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"villains": 5, "exact": True}, "Row 0: Too big"),
        ({"villains": ["AA", 2]}, "mixes ranges"),
        ({"hands": [[0, 1]] * 3, "villains": [1, 1, 5], "exact": True}, "Row 2: Too big"),
        ({"hands": [[0, 1]] * 2, "villains": [1, 0]}, "Row 1 has 0 villains"),
        ({"hands": [[0, 1]] * 2, "villains": [Card("3s"), Card("4s")]}, "an integer"),
        ({"hands": [[0, 1]] * 1326, "villains": np.full(1326, 2.0)}, "weights or a count"),
        ({"villains": np.ones(1326, int)}, "1,326 floats"),
        ({"villains": np.ones((1, 1326))}, "range in each row"),
        ({"villains": [2.0]}, "an integer"),
        ({"villains": [True]}, "an integer"),
        ({"villains": np.ma.array([2], mask=True)}, "an integer"),
        ({"villains": np.full(1326, np.nan)}, "finite"),
        ({"villains": np.zeros(1326)}, "empty"),
        ({"villains": [21], "dead": [[4, 5, 6, 7]]}, "Too many players"),
        ({"villains": "@open"}, "library"),
        ({"villains": "20% flop: top pair+", "boards": [[8, 20, 30]]}, "one board"),
        ({"villains": "QQ+", "hands": [range(7)], "game": "stud"}, "no ranges"),
    ],
)
def test_refusals(arguments, cause):
    with pytest.raises(InputError, match=cause):
        equity_many(**{"hands": [[0, 1]]} | arguments)
