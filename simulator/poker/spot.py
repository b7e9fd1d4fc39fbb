"""A question about a hand, read and checked once. Everything below trusts a `Spot`."""

import re
import sys
from collections.abc import Iterable, Sequence
from itertools import chain
from math import comb
from numbers import Real
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from simulator.poker.cards import (
    CARDS,
    Card,
    Cards,
    check_distinct,
    mask_of,
    read_cards,
    write_cards,
)
from simulator.poker.errors import InputError, counted, listed, quote
from simulator.poker.games import Game, find_game
from simulator.poker.numbers import whole_number

if TYPE_CHECKING:
    from simulator.poker.ranges import Range

MAX_VILLAINS = 21

Hand: TypeAlias = "Cards | Range"
Villains: TypeAlias = "int | Hand | Iterable[Hand]"


class Player(NamedTuple):
    """A range; or the cards that a player is known to hold, to which any others are dealt."""

    cards: tuple[Card, ...] = ()
    range: "Range | None" = None

    def __str__(self) -> str:
        return (write_cards(self.cards) or "random") if self.range is None else str(self.range)


class Spot(NamedTuple):
    game: Game
    players: tuple[Player, ...]  # the hero first
    board: tuple[Card, ...]
    dead: tuple[Card, ...]

    @property
    def names(self) -> list[str]:
        return [seat_name(seat) for seat in range(len(self.players))]

    @property
    def ranged_seats(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.range is not None]

    @property
    def known_mask(self) -> int:
        """Every card that cannot be dealt."""
        held = [player.cards for player in self.players]
        return mask_of(chain(self.board, self.dead, *held)) | (1 << self.game.lowest_card) - 1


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
    for seat in spot.ranged_seats:
        _check_unblocked(spot, seat)
    return spot


def _check_unblocked(spot: Spot, seat: int) -> None:
    held = spot.players[seat].range
    assert held is not None
    if (held._masks & spot.known_mask).all():
        hands = [(f"{_owner(n)} hand", player.cards) for n, player in enumerate(spot.players)]
        places = [("the board", spot.board), ("the dead cards", spot.dead), *hands]
        blockers = listed(name for name, cards in places if (held._masks & mask_of(cards)).any())
        raise InputError(
            f"Cannot deal {_owner(seat)} range {quote(str(held))}: every combo uses a card of "
            f"{blockers}."
        )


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
    if isinstance(villains, str) or _is_range(villains) or not isinstance(villains, Iterable):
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


def _is_range(hand: object) -> bool:
    """Without importing ranges, which a spot of plain hands never needs."""
    ranges = sys.modules.get("simulator.poker.ranges")
    return hasattr(ranges, "Range") and isinstance(hand, ranges.Range)  # type: ignore[union-attr]


def _read_player(hand: Hand, seat: int, game: Game) -> Player:
    if isinstance(hand, str) and hand.strip().lower() == "random":
        return Player()
    if _is_range(hand):
        return _ranged_player(hand, seat, game)
    try:
        cards = read_cards(hand)  # type: ignore[arg-type]
    except InputError:
        if not isinstance(hand, str):
            raise
        return _ranged_player(hand, seat, game)
    if len(cards) == game.hole_cards:
        return Player(cards)
    if isinstance(hand, str) and len(cards) > game.hole_cards:
        return _ranged_player(hand, seat, game)
    size = counted(len(cards), "card") + (f" ({write_cards(cards)})" if cards else "")
    raise InputError(
        f"{_owner(seat).capitalize()} hand has {size}; it needs {game.hole_cards}, "
        "such as AsKs, or a range, or 'random'."
    )


def _ranged_player(hand: Hand, seat: int, game: Game) -> Player:
    """A range of one combo is a known hand, and one of every combo alike a random hand."""
    from simulator.poker.ranges import Range

    try:
        held = Range(hand, game=game.name)  # type: ignore[arg-type]
    except InputError as error:
        raise InputError(f"{_owner(seat).capitalize()} hand: {error}") from None
    if len(held) == 1:
        return Player(tuple(card for card in reversed(CARDS) if held._masks[0] >> card & 1))
    if len(held) == comb(52, game.hole_cards) and held._weights.min() == held._weights.max():
        return Player()
    return Player(range=held)


def _owner(seat: int) -> str:
    return f"villain {seat}'s" if seat else "the hero's"
