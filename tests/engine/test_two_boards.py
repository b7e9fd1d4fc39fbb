"""Two boards, against outside values and a plain count through `showdown`."""

import json
import pickle
from collections import Counter
from itertools import combinations

import pandas as pd
import pytest

from simulator import (
    InputError,
    all_in_ev,
    convergence,
    equity_by_combo,
    plots,
    showdown,
    simulate,
    simulate_batch,
)
from simulator.poker.cards import read_cards
from simulator.poker.games import GAMES, find_game
from simulator.poker.spot import read_spot
from tests import brute_force

TWICE = {"hero": "AsKs", "villains": "QdQc", "board": "2s7s9d", "runs": 2}
DOUBLE = {
    "hero": "AsKsQd8d",
    "villains": "9c9hJh7h",
    "board": "Ts9s4d",
    "second_board": "Kh7c2d",
    "game": "omaha",
}


def chances(result, player="hero"):
    rows = result.shares().query("player == @player")
    return dict(zip(rows["share"].round(9), rows["probability"], strict=True))


def all_but(cards, game="holdem"):
    return [card for card in find_game(game).deck if card not in read_cards(cards)]


def plain(hero, villains, board, dead, game="holdem", second_board=None, runs=1):
    """Each deal's shares of the two boards, with its weight."""
    own = read_cards(second_board)
    spot = read_spot(hero, villains, board, [*dead, *own], game)
    start = own or spot.board
    for hands, first, weight in brute_force.deals(spot):
        used = {*first, *spot.dead, *(card for hand in hands for card in hand)}
        for rest in combinations(sorted(set(spot.game.deck) - used), 5 - len(start)):
            yield hands, (first, (*start, *rest)), weight


@pytest.mark.parametrize(
    ("spot", "expected"),
    [(TWICE, [0.201456, 0.514259, 0.284285]), (DOUBLE, [0.177003, 0.563490, 0.259507])],
)
def test_reference_values_exact_and_sampled(spot, expected):
    expected = dict(zip([0, 0.5, 1], expected, strict=True))
    exact, sampled = simulate(**spot, exact=True), simulate(**spot, trials=1e6, seed=1)
    assert chances(exact) == pytest.approx(expected, abs=1e-6)
    assert chances(sampled) == pytest.approx(expected, abs=4.5 * 0.5e-3)
    assert exact.win == pytest.approx(expected[1], abs=1e-6)


@pytest.mark.parametrize(
    ("players", "board", "more", "left"),
    [
        (["AsKs", "AhKh", "7c7d"], "2s7s9d", {"runs": 2}, "3s4h5hAcKdQs"),
        (["AK:0.3,QQ", "AsKd,QdQc:0.5"], "2s7s9dJh", {"runs": 2}, "AsKsKdQdQcQhTc3c"),
        (["AsKs", "random"], "2s7s9dJh", {"second_board": "AdKdQd"}, "3s4hJdTd2c2d"),
        (["5c4c", "6d3d"], "2s7s9dJhKc", {"second_board": "AdKh8cTs"}, "Qs4h3h9c"),
        (["AsKs", "9c9h"], "6s7s9dJh", {"runs": 2, "game": "shortdeck"}, "8sTc6cAd"),
        (
            ["AsKsQd8d", "9c9hJh7h"],
            "Ts9s4d",
            {"second_board": "Kh7c2d3c", "game": "omaha"},
            "Js7d2sQhAh",
        ),
    ],
)
def test_exact_and_sampled_shares_match_the_plain_count(players, board, more, left):
    game = more.get("game", "holdem")
    known = "".join(hand for hand in players if hand[1] in "cdhs" and "," not in hand)
    dead = all_but(board + known + more.get("second_board", "") + left, game)
    spot = {"hero": players[0], "villains": players[1:], "board": board, "dead": dead, **more}
    weights, deals = [Counter() for _ in players], 0
    for hands, boards, weight in plain(**spot):
        halves = [showdown(hands, cards, game=game).shares for cards in boards]
        for own, first, second in zip(weights, *halves, strict=True):
            own[round((first + second) / 2, 9)] += weight
        deals += 1
    exact, sampled = simulate(**spot, exact=True), simulate(**spot, trials=2e5, seed=1)
    assert exact.trials == deals
    for name, own in zip(["hero", "villain 1", "villain 2"], weights, strict=False):
        expected = {share: weight / own.total() for share, weight in own.items()}
        assert chances(exact, name) == pytest.approx(expected, abs=1e-12)
        assert chances(sampled, name) == pytest.approx(expected, abs=4.5 * 0.5 / 2e5**0.5)


@pytest.mark.slow
@pytest.mark.parametrize("game", [g.name for g in GAMES if g.board_cards and not g.hi_lo])
def test_running_it_twice_keeps_the_equity_in_every_game(game):
    size = 2 * find_game(game).hole_cards
    spot = {"hero": "AsKsQd8d7c6c"[:size], "villains": "9c9hJh7hTc6d"[:size], "board": "Ts9s6h"}
    twice = simulate(**spot, game=game, runs=2, exact=True)
    assert twice.equity == pytest.approx(simulate(**spot, game=game).equity, abs=1e-12)


@pytest.mark.parametrize("villains", ["QdQc", "QQ+", 10])
def test_before_the_flop_the_one_board_short_cuts_are_not_taken(villains):
    once = simulate("AsKs", villains, seed=1)
    twice = simulate("AsKs", villains, runs=2, trials=2e5, seed=2)
    assert abs(twice.equity - once.equity) < 4.5 * (twice.stderr + once.stderr)
    assert twice.tie > 0.1
    with pytest.raises(InputError, match="Too big"):
        simulate("AsKs", villains, runs=2, exact=True)


def test_the_other_views_of_two_boards_agree_with_simulate():
    boards = {"board": "2s7s9dJh", "second_board": "AdKd3c3h"}
    for combo, equity in equity_by_combo("AKs", "QQ", **boards)[["combo", "equity"]].to_numpy():
        assert simulate(combo, "QQ", **boards).equity == pytest.approx(equity)
    last = convergence("AKs", "QQ", **boards, trials=1000, seed=1).iloc[-1]
    assert last["win"] == simulate("AKs", "QQ", **boards, trials=1000, seed=1).win
    main = simulate("AsKs", ["QdQc", "8c8d"], **boards).to_frame()["equity"]
    side = simulate("QdQc", "8c8d", dead="AsKs", **boards).equity
    expected = 30 * main + [-10, 40 * side - 30, 40 * (1 - side) - 30]
    found = all_in_ev("AsKs", ["QdQc", "8c8d"], [10, 30, 30], **boards)["ev"]
    assert found.tolist() == pytest.approx(expected.tolist())


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"runs": 3}, "runs"),
        ({"runs": 0}, "runs"),
        ({"second_board": "Kh7c2d"}, "only one"),
        ({"runs": 1, "second_board": "2s7s9d"}, "cannot be on both boards"),
        ({"runs": 1, "second_board": "As3c4c"}, "As"),
        ({"runs": 1, "second_board": "3c3c4c"}, "3c"),
        ({"runs": 1, "second_board": ""}, "no cards"),
        ({"runs": 1, "second_board": "AhAdAc", "villains": "AA"}, "the second board"),
        ({"runs": 1, "second_board": "Ah3c4c", "villains": "20% flop: fd"}, "either board"),
        ({"villains": 11}, "at most 11 players"),
        ({"game": "omaha8", "hero": "random", "villains": 1}, "high games"),
        ({"game": "stud", "board": None}, "no board"),
        ({"game": "omaha", "hero": "random", "villains": 10, "board": None}, "both boards"),
        ({"game": "courchevel", "hero": "random", "villains": 1, "board": None}, "share it"),
    ],
)
def test_refusals(change, cause):
    with pytest.raises(InputError, match=cause):
        simulate(**TWICE | change)


def test_views_of_one_board_refuse_two(refusal, caplog):
    result = simulate(**TWICE, trials=10)
    for view in result.categories, result.streets:
        with pytest.raises(InputError, match="two boards"):
            view()
    spot = ["--hero", "AsKs", "--board", "2s7s9d", "--runs", 2]
    assert "two boards" in refusal(*spot, "--streets")
    for name in "next-card", "categories", "holdings":
        assert "--runs" in refusal(name, *spot)
    simulate_batch(pd.DataFrame([{"hero": "AsKs", "villains": "QdQc", "second_board": "2c3c4c"}]))
    assert "not read: 'second_board'" in caplog.text


def test_a_result_says_that_it_is_of_two_boards(command):
    result = simulate(**DOUBLE)
    assert "second board Kh 7c 2d" in repr(pickle.loads(pickle.dumps(result)))
    assert any("second board Kh7c2d" in text.get_text() for text in result.plot().texts)
    rows = json.loads(command("AsKs", "vs", "QdQc", "on", "2s7s9d", "--runs", 2, "--json")[1])
    assert (rows[0]["runs"], round(rows[0]["win"], 6)) == (2, 0.284285)


def test_shares_show_quartering(command):
    hands, board = ["As2sKdQh", "Ah2h4d9c"], "3c7d8hJs"
    _, outcomes = brute_force.outcomes(read_spot(*hands, board, game="omaha8"))
    expected = Counter()
    for shares, chance in outcomes.items():
        expected[shares[0]] += chance
    result = simulate(*hands, board=board, game="omaha8")
    assert expected[0.25] > 0
    assert chances(result) == pytest.approx(dict(expected))
    screen = command("shares", hands[0], "vs", hands[1], "on", board, "--game", "omaha8")[1]
    assert ["1/4", f"{expected[0.25]:.2%}"] in [line.split()[:2] for line in screen.splitlines()]
    ax = plots.plot_shares(result.shares())
    heights = [bar.get_height() for bar in ax.containers[0] if bar.get_height()]
    assert heights == pytest.approx([expected[share] for share in sorted(expected)])


def test_six_card_hi_lo():
    result = simulate("Ac2d5hKsKd9c", "Ah3s4cJdTs8s", board="6c7dKh2h", game="omaha6hilo")
    assert result.equity == pytest.approx(5 / 12)
