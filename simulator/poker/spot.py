"""A question about a hand, read and checked once. Everything below trusts a `Spot`."""

import re
from collections.abc import Iterable, Sequence
from numbers import Real
from typing import NamedTuple, TypeAlias

from simulator.poker.cards import Card, Cards, check_distinct, read_cards, write_cards
from simulator.poker.errors import InputError, counted, quote
from simulator.poker.games import Game, find_game
from simulator.poker.numbers import whole_number

MAX_VILLAINS = 21

Hand: TypeAlias = Cards
Villains: TypeAlias = "int | Hand | Iterable[Hand]"


class Player(NamedTuple):
    """The cards that a player is known to hold. Any others are dealt."""

    cards: tuple[Card, ...] = ()

    def __str__(self) -> str:
        return write_cards(self.cards) or "random"


class Spot(NamedTuple):
    game: Game
    players: tuple[Player, ...]  # the hero first
    board: tuple[Card, ...]
    dead: tuple[Card, ...]

    @property
    def names(self) -> list[str]:
        return [seat_name(seat) for seat in range(len(self.players))]


def seat_name(seat: int) -> str:
    return f"villain {seat}" if seat else "hero"


def read_spot(
    hero: Hand,
    villains: Villains = 1,
    board: "Cards | None" = None,
    dead: "Cards | None" = None,
    game: str = "holdem",
) -> Spot:
    rules = find_game(game)
    players = (_read_player(hero, 0, rules), *_read_villains(villains, rules))
    spot = Spot(rules, players, read_board(board, rules), read_cards(dead))
    hands = [(f"in {_owner(seat)} hand", p.cards) for seat, p in enumerate(players) if p.cards]
    check_distinct([*hands, ("on the board", spot.board), ("in the dead cards", spot.dead)])
    needed, left = len(players) * rules.hole_cards + rules.board_cards, 52 - len(spot.dead)
    if needed > left:
        raise InputError(
            f"Too many players: {len(players)} need {needed} cards with the board, and "
            f"{counted(len(spot.dead), 'dead card')} leave {left}."
        )
    return spot


def read_board(board: "Cards | None", game: Game) -> tuple[Card, ...]:
    cards = read_cards(board)
    if len(cards) > game.board_cards:
        raise InputError(f"The board has {len(cards)} cards; at most {game.board_cards} are dealt.")
    return cards


def villains_from_text(texts: Sequence[str]) -> "int | list[str]":
    """Villains as typed on a command line, where a lone number is a count unless it is a hand.

    >>> villains_from_text(["2"]), villains_from_text(["22"]), villains_from_text(["76"])
    (2, ['22'], ['76'])
    """
    for text in map(str.strip, texts):
        is_hand = re.fullmatch("[2-9]{2}", text) and text[0] >= text[1]
        if is_hand or not re.fullmatch(r"[-+]?\d+(\.\d*)?", text):
            continue
        if len(texts) > 1:
            raise InputError(
                f"The count {quote(text)} must stand alone: beside other villains, write 'random' "
                "for each unknown hand."
            )
        if re.fullmatch("[2-9]{2}", text):
            raise InputError(
                f"{text} is too many villains (at most {MAX_VILLAINS}); for the hand, write "
                f"{text[::-1]}."
            )
        return _villain_count(text)
    return list(texts)


def _villain_count(count: object) -> int:
    return whole_number(count, "The number of villains", 1, MAX_VILLAINS)


def _read_villains(villains: Villains, game: Game) -> list[Player]:
    if isinstance(villains, Real) and not isinstance(villains, Card):
        return [Player()] * _villain_count(villains)
    hands: list[Hand]
    if isinstance(villains, str) or not isinstance(villains, Iterable):
        hands = [villains]  # type: ignore[list-item]
    else:
        hands = list(villains)  # type: ignore[arg-type]
        if hands and all(isinstance(hand, Card) for hand in hands):
            hands = [hands]  # type: ignore[list-item]
        elif any(isinstance(hand, Real) for hand in hands):
            raise InputError(
                f"villains takes one count or a list of hands, not {quote(villains)}: "
                "write 'random' for each unknown hand."
            )
    _villain_count(len(hands))
    return [_read_player(hand, seat, game) for seat, hand in enumerate(hands, 1)]


def _read_player(hand: Hand, seat: int, game: Game) -> Player:
    if isinstance(hand, str) and hand.strip().lower() == "random":
        return Player()
    cards = read_cards(hand)
    if len(cards) != game.hole_cards:
        size = counted(len(cards), "card") + (f" ({write_cards(cards)})" if cards else "")
        raise InputError(
            f"{_owner(seat).capitalize()} hand has {size}; it needs {game.hole_cards}, "
            "such as AsKs, or 'random'."
        )
    return Player(cards)


def _owner(seat: int) -> str:
    return f"villain {seat}'s" if seat else "the hero's"
