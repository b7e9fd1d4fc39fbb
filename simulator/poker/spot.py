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
from simulator.poker.errors import InputError, listed, quote
from simulator.poker.games import GAMES, Game, find_game
from simulator.poker.misfits import check_in_deck, check_seats, no_board, no_ranges, wrong_size
from simulator.poker.numbers import whole_number

if TYPE_CHECKING:
    from simulator.poker.ranges import Range

MAX_VILLAINS = 21
_LARGEST_HAND = max(game.hole_cards for game in GAMES)

Hand: TypeAlias = "Cards | Range"
Villains: TypeAlias = "int | Hand | Iterable[Hand]"


class Player(NamedTuple):
    """A range; or the cards that a player is known to hold, to which any others are dealt."""

    cards: tuple[Card, ...] = ()
    range: "Range | None" = None

    def __str__(self) -> str:
        return (write_cards(self.cards) or "random") if self.range is None else str(self.range)


_RANDOM = Player()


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
    shared = read_board(board, rules)
    players = tuple(
        [
            _read_player(hand, seat, rules, shared)
            for seat, hand in enumerate([hero, *_villain_hands(villains)])
        ]
    )
    spot = Spot(rules, players, shared, read_cards(dead))
    hands = [(f"in {_owner(seat)} hand", p.cards) for seat, p in enumerate(players) if p.cards]
    places = [*hands, ("on the board", spot.board), ("in the dead cards", spot.dead)]
    check_distinct(places)
    check_in_deck(places, rules)
    check_seats(len(players), len(spot.dead), rules)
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
    if cards and not game.board_cards:
        raise no_board(game)
    if len(cards) > game.board_cards:
        raise InputError(f"The board has {len(cards)} cards; at most {game.board_cards} are dealt.")
    check_in_deck([("on the board", cards)], game)
    return cards


def villains_from_text(texts: Sequence[str]) -> "int | list[str]":
    """Villains as typed on a command line, where a lone number is a count unless it is a hand.

    >>> villains_from_text(["2"]), villains_from_text(["22"]), villains_from_text(["76"])
    (2, ['22'], ['76'])
    """
    for text in map(str.strip, texts):
        is_hand = re.fullmatch("[2-9]{2,6}", text) and (len(text) > 2 or text[0] >= text[1])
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


def _villain_hands(villains: Villains) -> list[Hand]:
    if isinstance(villains, int | Real) and not isinstance(villains, Card):
        return ["random"] * _villain_count(villains)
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
    return hands


def _is_range(hand: object) -> bool:
    """Without importing ranges, which a spot of plain hands never needs."""
    ranges = sys.modules.get("simulator.poker.ranges")
    return hasattr(ranges, "Range") and isinstance(hand, ranges.Range)  # type: ignore[union-attr]


def _read_player(hand: Hand, seat: int, game: Game, board: tuple[Card, ...]) -> Player:
    if isinstance(hand, str) and hand.strip().lower() == "random":
        return _RANDOM
    if not game.board_cards:
        return _partly_known_player(hand, seat, game)
    if _is_range(hand):
        return _ranged_player(hand, seat, game)
    try:
        cards = read_cards(hand)  # type: ignore[arg-type]
    except InputError:
        if not isinstance(hand, str):
            raise
        return _ranged_player(hand, seat, game)
    size = game.hole_cards
    if len(cards) == size:
        if isinstance(hand, str) and "," in hand:
            _check_one_hand(hand, seat, game)
        return Player(cards)
    if isinstance(hand, str) and len(cards) > size and len(cards) % size == 0:
        try:
            return _ranged_player(hand, seat, game)  # a list of combos
        except InputError:
            if len(cards) > _LARGEST_HAND or len(set(cards)) < len(cards):
                raise
    advice = f"{game.name} needs {size}, a range or 'random'"
    if game.must_play and 0 < len(cards) < size:
        advice = f"{game.name} needs {size}; write {_with_wildcards(cards, game)} to deal the rest"
    raise wrong_size(_whose(seat), len(cards), game, advice, board=bool(board))


def _check_one_hand(text: str, seat: int, game: Game) -> None:
    """In Omaha, `AsKs,AhKh` is both four cards and a range of two partly known hands."""
    parts = [cards for cards in map(read_cards, text.split(",")) if cards]
    if len(parts) > 1 and max(map(len, parts)) > 1:
        patterns = ",".join(_with_wildcards(part, game) for part in parts)
        raise InputError(
            f"{_whose(seat)} {quote(text)} could be one hand or a range: write "
            f"{write_cards(chain(*parts))} or {patterns}."
        )


def _with_wildcards(cards: tuple[Card, ...], game: Game) -> str:
    return write_cards(cards) + "*" * (game.hole_cards - len(cards))


def _partly_known_player(hand: Hand, seat: int, game: Game) -> Player:
    """In stud and draw games: the cards known or kept."""
    if _is_range(hand):
        raise InputError(no_ranges(game))
    try:
        cards = read_cards(hand)  # type: ignore[arg-type]
    except InputError:
        if not isinstance(hand, str):
            raise
        raise InputError(f"{_whose(seat)} {quote(hand)} is not cards. {no_ranges(game)}") from None
    if len(cards) > game.hole_cards:
        advice = f"{game.name} takes at most {game.hole_cards}"
        advice += ": the cards kept, with discards as dead cards" if game.draws else ""
        raise wrong_size(_whose(seat), len(cards), game, advice, board=False)
    return Player(cards)


def _ranged_player(hand: Hand, seat: int, game: Game) -> Player:
    """A range of one combo is a known hand, and one of every combo alike a random hand."""
    from simulator.poker.ranges import Range

    try:
        held = Range(hand, game=game.name)  # type: ignore[arg-type]
    except InputError as error:
        raise InputError(f"{_whose(seat)}: {error}") from None
    if len(held) == 1:
        return Player(tuple(card for card in reversed(CARDS) if held._masks[0] >> card & 1))
    if (
        len(held) == comb(len(game.deck), game.hole_cards)
        and held._weights.min() == held._weights.max()
    ):
        return _RANDOM
    return Player(range=held)


def _owner(seat: int) -> str:
    return f"villain {seat}'s" if seat else "the hero's"


def _whose(seat: int) -> str:
    return f"{_owner(seat).capitalize()} hand"
