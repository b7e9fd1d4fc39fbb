"""Refusals of cards and players that do not fit the game."""

from collections.abc import Iterable
from typing import Any

from simulator.poker.cards import RANK_NAMES, Card
from simulator.poker.errors import InputError, counted, option
from simulator.poker.games import GAMES, Game
from simulator.poker.tensors import as_array


def wrong_size(whose: str, cards: int, game: Game, advice: str, *, board: bool) -> InputError:
    """The refusal of a hand of this many cards, with the likeliest game in which it would fit."""

    def likeness(other: Game) -> tuple[bool, ...]:
        return (
            other.board_cards == game.board_cards,
            other.hi_lo == game.hi_lo,
            other.is_lowball == game.is_lowball,
        )

    fits = [
        g for g in GAMES if g.hole_cards == cards and g != game and (g.board_cards or not board)
    ]
    size = f"{whose} has {counted(cards, 'card')}"
    if not fits:
        return InputError(f"{size}, but {advice}.")
    guess = max(fits, key=likeness).name
    return InputError(f"{size}: did you mean {option('game', guess)}? Otherwise {advice}.")


def check_in_deck(places: Iterable[tuple[str, Iterable[Card]]], game: Game) -> None:
    """Refuse a card that the game does not use. Each place is named as in "on the board"."""
    if not game.lowest_card:
        return
    for place, cards in places:
        for card in cards:
            if card < game.lowest_card:
                lowest = RANK_NAMES[game.lowest_rank]
                raise InputError(
                    f"{card} is {place}, but {game.name} has no card below a {lowest}: "
                    f"did you mean {option('game', 'holdem')}?"
                )


def check_seats(players: int, dead: int, game: Game, second_board: int = 0) -> None:
    boards = game.board_cards + second_board
    needed, left = players * game.hole_cards + boards, len(game.deck) - dead
    if needed <= left:
        return
    most = (left - boards) // game.hole_cards
    board = " with both boards" if second_board else " with the board" if boards else ""
    supply = f"the deck has {left}" + (f" without the {counted(dead, 'dead card')}" if dead else "")
    advice = f"give at most {counted(most - 1, 'villain')}" if most > 1 else "give fewer dead cards"
    raise InputError(
        f"Too many players for {game.name}: {players} need {needed} cards{board}, and {supply}; "
        f"{advice}."
    )


def no_board(game: Game) -> InputError:
    others = "discards" if game.draws else "folded up-cards"
    return InputError(
        f"{game.title} has no board: give each player's own cards, and {others} as dead cards."
    )


def no_ranges(game: Game) -> str:
    cards = "kept" if game.draws else "known"
    return f"{game.title} has no ranges: give the cards {cards}, such as As2d3c, or 'random'."


def check_not_weights(given: Any) -> None:
    """An array of a weight for each combo is a range only once it is said to be one."""
    if getattr(given, "shape", None) == (1326,) and as_array(given).dtype.kind in "fb":
        raise InputError("Weights for the 1,326 combos need Range.from_weights(weights).")
