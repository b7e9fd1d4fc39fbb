"""The exact methods and the study tools in each game, against brute force on a thinned deck."""

import random

import numpy as np
import pytest

from simulator import all_in_ev, equity_by_next_card, simulate
from simulator.engine.exact.every_deal import EveryDeal
from simulator.engine.exact.flushless_boards import known_hands
from simulator.engine.exact.sweep import Sweep
from simulator.engine.joins import SMALL_JOIN
from simulator.engine.tallies.groupings import Ungrouped
from simulator.poker.games import GAMES
from simulator.poker.spot import read_spot
from tests import brute_force
from tests.analysis.test_pots import net_chips

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def thin_spot(game):
    """Three players, and two cards to come from six."""
    deck = [card for card in game.deck if game.lowest_card or not 28 <= card < 48]
    random.Random(game.name).shuffle(deck)
    short = [0, 0, 0] if game.board_cards else [1, 1, 0]
    hands = [[deck.pop() for _ in range(game.hole_cards - missing)] for missing in short]
    board = [deck.pop() for _ in range(3 if game.board_cards else 0)]
    used = {*board, *deck[:6], *(card for hand in hands for card in hand)}
    dead = [card for card in game.deck if card not in used]
    return {
        "hero": hands[0],
        "villains": hands[1:],
        "board": board,
        "dead": dead,
        "game": game.name,
    }


@each_game
def test_equity_next_card_and_pots(game):
    arguments, stacks = thin_spot(game), [10, 40, 25]
    spot = read_spot(**arguments)
    deals, chances = brute_force.outcomes(spot)
    result, expected = simulate(**arguments), brute_force.statistics(chances, 0)
    assert result.trials == deals
    for name in ("equity", "win", "tie", "lose"):
        assert getattr(result, name) == pytest.approx(expected[name])
    assert result.scoop == (result.win if game.hi_lo else None)

    exact = equity_by_next_card(**arguments).set_index("card")
    assert exact["equity"].mean() == pytest.approx(result.equity)
    sampled = (
        equity_by_next_card(**arguments, trials=1e5, seed=1).set_index("card").loc[exact.index]
    )
    assert (abs(sampled["equity"] - exact["equity"]) <= 4.5 * sampled["stderr"] + 1e-12).all()

    nets = [net_chips(spot, hands, board, stacks, 0) for hands, board, _ in brute_force.deals(spot)]
    assert list(all_in_ev(**arguments, stacks=stacks)["ev"]) == pytest.approx(np.mean(nets, 0))


def counts_of(method):
    method.prepare()
    counts, deals = method.count(None, lambda done, total: None)
    return counts.round().tolist(), deals


@pytest.mark.parametrize("game", [g for g in GAMES if g.board_cards], ids=lambda game: game.name)
def test_merged_boards_give_the_counts_of_every_board(game):
    deck = random.Random(game.name).sample(game.deck, 2 * game.hole_cards)
    spot = read_spot(deck[::2], [deck[1::2]], game=game.name)
    assert counts_of(known_hands(spot, Ungrouped())) == counts_of(
        EveryDeal(spot, Ungrouped(), SMALL_JOIN)
    )


@pytest.mark.parametrize("game", ["shortdeck", "shortdeck-trips"])
@pytest.mark.parametrize(("villains", "board"), [(1, ""), (2, "9s9h8d7c")])
def test_the_sweep_follows_the_short_deck_rules(game, villains, board):
    spot = read_spot("As6s", villains, board, "6c6d7d8cTc", game)
    assert counts_of(Sweep(spot, Ungrouped())) == counts_of(
        EveryDeal(spot, Ungrouped(), SMALL_JOIN)
    )
