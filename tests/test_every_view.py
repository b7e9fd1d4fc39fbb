"""Each view in each game: its numbers agree with `simulate`, or it is refused in one line."""

import json

import pytest

from simulator import (
    Range,
    bet_ev,
    equity_by_combo,
    equity_by_next_card,
    equity_table,
    plots,
    range_holdings,
    simulate,
)
from simulator.poker.games import GAMES, find_game
from simulator.poker.ranking import categories

every_game = pytest.mark.parametrize("game", [game.name for game in GAMES])
BOARD_GAMES = [game.name for game in GAMES if game.board_cards]
RANGES = {2: "AK,QQ:0.5", 4: "AsKs2d*", 5: "AsKs2d3d*", 6: "AsKs2d3dQh*"}


def spot_in(game):
    """A spot with two cards to come."""
    rules = find_game(game)
    size = 2 * (rules.hole_cards - (not rules.board_cards))
    hero, villain = "AsKs2d3d7cQh"[:size], "JhJd4h5c6d8c"[:size]
    board = "8s7s9d" if rules.board_cards else ""
    return {"hero": hero, "villains": villain, "board": board, "game": game}


def flags(spot):
    return [word for name, value in spot.items() if value for word in (f"--{name}", value)]


@pytest.mark.slow
@every_game
def test_next_card(command, game):
    spot = spot_in(game)
    frame = equity_by_next_card(**spot, exact=True)
    grows = "board" if spot["board"] else "hero"
    for card, equity in frame[["card", "equity"]].to_numpy()[::7]:
        assert simulate(**spot | {grows: spot[grows] + card}).equity == pytest.approx(equity)
    sampled = equity_by_next_card(**spot, trials=2e5, seed=1).set_index("card").loc[frame["card"]]
    gaps = abs(sampled["equity"].to_numpy() - frame["equity"])
    assert (gaps <= 4.5 * sampled["stderr"].to_numpy() + 1e-9).all()
    ranks = list("AKQJT9876" if "shortdeck" in game else "AKQJT98765432")
    assert ["%", *ranks] in map(str.split, command("next-card", *flags(spot))[1].splitlines())
    assert [label.get_text() for label in plots.plot_next_card(frame).get_xticklabels()] == ranks


@pytest.mark.slow
@every_game
def test_categories(command, game):
    spot, rules = spot_in(game) | {"villains": "random", "board": ""}, find_game(game)
    ax = plots.plot_categories(simulate(**spot, trials=1e4, seed=1).categories())
    labels = [label.get_text() for label in ax.get_yticklabels()]
    shown = labels[labels.index("villain 1: random") + 1 :]
    assert shown == [name for name in categories(rules)[::-1] if name in shown]
    assert ("preflop" in ax.get_title("left")) == (game in BOARD_GAMES)
    assert ("High hand" in command("categories", *flags(spot), "--trials", 100)[1]) == rules.hi_lo


@every_game
def test_all_in(command, game):
    spot = spot_in(game)
    hero, _ = json.loads(command(*flags(spot), "--stacks", 20, 50, "--pot", 6, "--json")[1])
    assert hero["ev"] == pytest.approx(46 * simulate(**spot).equity - 20)


@every_game
def test_a_table_of_chosen_hands(command, game):
    spot = spot_in(game)
    equity, hero = simulate(**spot).equity, spot.pop("hero")
    assert f"{100 * equity:.1f}" in command("table", "--hands", hero, *flags(spot))[1]
    frame = equity_table([hero], **spot)
    assert frame["equity"].tolist() == pytest.approx([equity])
    assert "preflop" not in plots.plot_equity_table(frame).get_title("left")


@pytest.mark.slow
@pytest.mark.parametrize("game", BOARD_GAMES)
def test_combos(command, tmp_path, game):
    spot = spot_in(game) | {"hero": RANGES[find_game(game).hole_cards]}
    frame = equity_by_combo(**spot, exact=True)
    assert frame["probability"] @ frame["equity"] == pytest.approx(simulate(**spot).equity)
    for combo, hand, equity in frame[["combo", "hand", "equity"]].to_numpy()[::9]:
        assert simulate(**spot | {"hero": combo}).equity == pytest.approx(equity)
        assert combo in dict(Range(hand, game=game))
    status, screen, _ = command("combos", *flags(spot), "--plot", tmp_path / "combos.svg")
    assert status == 0
    assert frame["combo"][0] in screen


@pytest.mark.slow
@pytest.mark.parametrize("game", BOARD_GAMES)
def test_bet(command, tmp_path, game):
    spot = spot_in(game) | {"hero": RANGES[find_game(game).hole_cards]}
    frame = bet_ev(spot["hero"], spot["villains"], spot["board"], game=game, pot=6, bet=3)
    assert frame["probability"] @ frame["check_ev"] == pytest.approx(6 * simulate(**spot).equity)
    assert frame["folds"].to_numpy() == pytest.approx(1 / 3)
    price = ["--pot", 6, "--bet", 3, "--plot", tmp_path / "bet.svg"]
    assert "Betting range" in command("bet", *flags(spot), *price)[1]


def test_a_few_trials_claim_no_error(command):
    screen = command("combos", "--game", "omaha", "--hero", "AA", "--trials", 1e4, "--seed", 1)[1]
    best = screen.split("Trials\n")[1].splitlines()[0]
    assert best.split()[-3:-1] == ["100%", "?"]


@pytest.mark.slow
@pytest.mark.parametrize("game", BOARD_GAMES)
def test_range(command, game):
    text = RANGES[find_game(game).hole_cards]
    assert f"Combos  {len(Range(text, game=game))}\n" in command("range", text, "--game", game)[1]
    assert "\nHands\n  " in command("range", text, "--game", game, "--board", "8s7s9d")[1]
    assert plots.plot_range(text, game=game).get_title("left")
    frame = range_holdings(text, "8s7s9d", game=game)
    assert frame["share"][frame["kind"] == "made"].sum() == pytest.approx(1)
    assert find_game(game).title in plots.plot_holdings(frame).texts[-1].get_text()


@pytest.mark.parametrize("game", [game.name for game in GAMES if not game.board_cards])
def test_views_of_ranges_are_refused_without_a_board(refusal, game):
    assert "has no ranges" in refusal("range", "AA", "--game", game)
    assert "has no ranges" in refusal("combos", "--hero", "As2d", "--game", game)
    assert "has no ranges" in refusal("bet", "As2d", "--game", game, "--pot", 2, "--bet", 1)


@pytest.mark.parametrize("game", [game.name for game in GAMES if game.hole_cards > 2])
def test_only_two_card_games_have_a_grid(refusal, game):
    assert "--hands" in refusal("table", "--game", game)


def test_short_deck_grids_are_nine_by_nine(command):
    last_row = ["A6o", "K6o", "Q6o", "J6o", "T6o", "96o", "86o", "76o", "66"]
    for view in ["range", "random"], ["table", "--trials", 100]:
        assert last_row in map(str.split, command(*view, "--game", "shortdeck")[1].splitlines())
    html = Range("TT+", game="shortdeck")._repr_html_()
    assert (html.count("<tr>"), html.count("<td")) == (9, 81)
    for ax in (
        plots.plot_range("TT+", game="shortdeck"),
        plots.plot_equity_table(equity_table(game="shortdeck", trials=100)),
        plots.plot_combos(equity_by_combo("TT+", game="shortdeck", trials=1e4)),
    ):
        assert (ax.get_xlim(), ax.get_ylim()) == ((0, 9), (9, 0))
