import numpy as np
import pytest

from simulator.poker.cards import CARDS
from simulator.poker.games import find_game
from simulator.poker.holdings.classifier import Holdings
from simulator.poker.holdings.many_boards import Boards
from simulator.poker.holdings.names import rungs
from simulator.poker.holdings.pairs import pairs_on

GAMES = "holdem", "shortdeck", "shortdeck-trips", "omaha", "omaha5", "omaha6", "omaha8"


@pytest.mark.slow
@pytest.mark.parametrize("game", [find_game(name) for name in GAMES], ids=GAMES)
def test_each_deal_has_the_rungs_of_the_classifier(game):
    """Half of the boards come from few ranks or suits, for quads and straight flushes."""
    random, deck = np.random.default_rng(1), np.array(game.deck)
    sources = deck, deck[-8:], deck, deck[deck % 4 == 1], deck, deck[deck % 4 == 2][-6:]
    boards, hands, expected = [], [], []
    for source in sources * 25:
        board = random.permutation(source)[:5]
        rest = np.tile(np.setdiff1d(deck, board), (100, 1))
        held = random.permuted(rest, axis=1)[:, : game.hole_cards]
        streets = [pairs_on(tuple(CARDS[c] for c in board[:size]), game) for size in (3, 4, 5)]
        expected.append([Holdings((1 << held).sum(1), pairs).rung for pairs in streets])
        boards.append(np.tile(board, (100, 1)).T)
        hands.append(held.T)
    found = Boards(np.hstack(boards).astype(np.uint8), game).rungs(
        np.hstack(hands).astype(np.uint8)
    )
    assert (found == np.hstack(expected)).all()
    assert len(np.unique(found)) == len(rungs(game))
