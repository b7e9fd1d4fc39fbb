"""A board, read and checked for a game."""

from simulator.poker.cards import Card, Cards, read_cards
from simulator.poker.errors import InputError
from simulator.poker.games import Game
from simulator.poker.refusals import check_in_deck, no_board


def read_board(board: "Cards | None", game: Game) -> tuple[Card, ...]:
    cards = read_cards(board)
    if cards and not game.board_cards:
        raise no_board(game)
    if len(cards) > game.board_cards:
        raise InputError(f"The board has {len(cards)} cards; at most {game.board_cards} are dealt.")
    check_in_deck([("on the board", cards)], game)
    return cards
