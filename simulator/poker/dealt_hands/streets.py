"""One dealt hand, as it stands on each street of its game."""

from typing import NamedTuple

from simulator.poker.cards import Card
from simulator.poker.dealt_hands.discards import MOST_DRAWN, cards_kept
from simulator.poker.deck import Deck
from simulator.poker.errors import InputError
from simulator.poker.games import Game
from simulator.poker.refusals import check_seats
from simulator.poker.streets import STREETS

DealtHands = list[tuple[Card, ...]]

_STUD_STREETS = {"third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7}


class Street(NamedTuple):
    name: str
    hands: DealtHands
    board: tuple[Card, ...] = ()
    dead: tuple[Card, ...] = ()


class Deal(NamedTuple):
    hands: DealtHands  # as they were dealt, before any draw
    streets: list[Street]  # the last is the showdown


def deal_hand(game: Game, players: int, deck: Deck) -> Deal:
    if game.draws:
        return _draw_game(game, players, deck)
    check_seats(players, 0, game)
    if not game.board_cards:
        hands = [tuple(deck.draw(game.hole_cards)) for _ in range(players)]
        return Deal(hands, [Street(s, [h[:n] for h in hands]) for s, n in _STUD_STREETS.items()])
    hands, board = _sorted_hands(game, players, deck), tuple(deck.draw(game.board_cards))
    sizes = {"preflop": game.early_cards, **STREETS}
    return Deal(hands, [Street(name, hands, board[:size]) for name, size in sizes.items()])


def _sorted_hands(game: Game, players: int, deck: Deck) -> DealtHands:
    return [tuple(sorted(deck.draw(game.hole_cards), reverse=True)) for _ in range(players)]


def _draw_game(game: Game, players: int, deck: Deck) -> Deal:
    most = len(deck) // (game.hole_cards + MOST_DRAWN)
    if players > most:
        raise InputError(
            f"Too many players to deal {game.name}: the deck cannot serve {players} who may each "
            f"draw {MOST_DRAWN} cards; give at most {most - 1} villains."
        )
    hands = _sorted_hands(game, players, deck)
    kept = [cards_kept(hand, game) for hand in hands]
    dead = tuple(c for hand, own in zip(hands, kept, strict=True) for c in hand if c not in own)
    final = [(*own, *deck.draw(game.hole_cards - len(own))) for own in kept]
    return Deal(hands, [Street("draw", kept, dead=dead), Street("showdown", final, dead=dead)])
