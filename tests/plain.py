"""The evaluator that tries every five cards, as the twin of `evaluate` and of the kernels."""

from simulator.poker.cards import read_cards
from simulator.poker.games import find_game
from simulator.poker.showdowns import plain_best_hand


def plain_value(cards, board=None, *, game="holdem"):
    return plain_best_hand(read_cards(cards), read_cards(board), find_game(game))
