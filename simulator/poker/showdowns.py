"""The best hand that a player can make, and who wins."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from simulator.poker.cards import Card, Cards, check_distinct, read_cards, write_cards
from simulator.poker.errors import InputError, counted, quote
from simulator.poker.games import Game, find_game
from simulator.poker.ranking import HandValue, rank_five
from simulator.poker.spot import read_board


@dataclass(frozen=True)
class Showdown:
    """`winners` lists seats from 0. `shares` (of the pot) and `values` have an entry per seat."""

    winners: list[int]
    shares: list[float]
    values: list[HandValue]


def evaluate(cards: Cards, board: "Cards | None" = None, *, game: str = "holdem") -> HandValue:
    """The best five-card hand among five to seven cards, the board included.

    >>> value = evaluate("KsKh", board="Kd 4c 4h 9s 2d")
    >>> value.category, str(value)
    ('Full house', 'Full house, kings over fours')
    """
    rules = find_game(game)
    hand, shared = read_cards(cards), read_board(board, rules)
    check_distinct([("in the hand", hand), ("on the board", shared)])
    return _best_hand(hand, shared, rules)


def showdown(
    hands: Iterable[Cards], board: "Cards | None" = None, *, game: str = "holdem"
) -> Showdown:
    """Compare hands on a board, or whole hands of five to seven cards without one.

    >>> showdown(["AcKd", "AhKs", "QcQd"], board="2c7dKhJs3d").shares
    [0.5, 0.5, 0.0]
    """
    rules = find_game(game)
    shared = read_board(board, rules)
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise InputError(f"hands must be a list such as ['AsKs', 'QdQc'], not {quote(hands)}.")
    held = [read_cards(hand) for hand in hands]
    if not held:
        raise InputError("A showdown needs at least one hand.")
    places = [(f"in hand {number}", hand) for number, hand in enumerate(held, 1)]
    check_distinct([*places, ("on the board", shared)])
    for hand in held:
        if shared and len(hand) != rules.hole_cards:
            size = f"{write_cards(hand) or 'An empty hand'} is {counted(len(hand), 'card')}"
            raise InputError(f"{size}; with a board, a hand is {rules.hole_cards}.")
        if len(hand) != len(held[0]):
            sizes = f"{len(held[0])} and {len(hand)}"
            raise InputError(f"Every hand needs the same number of cards, not {sizes}.")
    values = [_best_hand(hand, shared, rules) for hand in held]
    best = max(values)
    winners = [seat for seat, value in enumerate(values) if value == best]
    return Showdown(winners, [(value == best) / len(winners) for value in values], values)


def _best_hand(hand: tuple[Card, ...], board: tuple[Card, ...], game: Game) -> HandValue:
    cards = hand + board
    if not 5 <= len(cards) <= 7:
        size = f"{write_cards(cards, ' ') or 'An empty hand'} is {counted(len(cards), 'card')}"
        raise InputError(f"{size}; a hand and its board need 5 to 7 together.")
    return max(map(rank_five, combinations(cards, 5)))
