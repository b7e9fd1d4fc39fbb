"""The page's spot, read field by field, so that one bad field spoils no other."""

import re
from contextlib import suppress
from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple

from simulator.explorer.requests import Data, FieldError, blaming
from simulator.poker.bets import Bet, read_bets
from simulator.poker.board import read_board
from simulator.poker.cards import Card, check_distinct, read_cards
from simulator.poker.errors import InputError
from simulator.poker.games import Game, find_game
from simulator.poker.names import Library
from simulator.poker.players import owner, read_player
from simulator.poker.ranges.range import Range, range_of
from simulator.poker.refusals import check_in_deck, check_seats
from simulator.poker.spot import Spot, read_spot
from simulator.poker.streets import STREET_MARK, STREETS, split_streets
from simulator.reports.explorer import deck_combos

STREET_NAMES = {size: street for street, size in STREETS.items()}
_MOST_SIZES = 8


class Seat(NamedTuple):
    text: str
    filters: dict[str, str]
    cards: tuple[Card, ...]
    kept: dict[int, Range]  # by board cards: before the flop, and after each street's filter
    errors: dict[str, str]

    def before(self, street: int) -> Range:
        return self.kept[street - 1 if street > 3 else 0]


class Reading:
    def __init__(self, data: Data, library: Library) -> None:
        self.data, self.library, self.game = data, library, playable(data["game"])
        self.errors: dict[str, str] = {}
        self.board: tuple[Card, ...] = ()
        self.dead: tuple[Card, ...] = ()
        with blaming("board", self.errors):
            check_distinct([("on the board", cards := read_board(data["board"], self.game))])
            self.board = cards
        with blaming("dead", self.errors):
            check_in_deck(dead := [("in the dead cards", read_cards(data["dead"]))], self.game)
            check_distinct(dead)
            check_seats(len(data["players"]), len(dead[0][1]), self.game)
            self.dead = dead[0][1]
        places = {"board": ("on the board", self.board), "dead": ("in the dead cards", self.dead)}
        self.seats: dict[int, Seat] = {}
        for n, player in enumerate(data["players"]):
            with blaming(field := f"players.{n}.text", self.errors):
                given = player["text"] or "" if player["weights"] is None else (*player["weights"],)
                typed, names = tuple(player["filters"][s] for s in STREETS), tuple(library.items())
                seat = self.seats[n] = _read_seat(given, typed, n, self.game, self.board, names)
                places[field] = f"in {owner(n)} hand", seat.cards
                self.errors |= seat.errors
        for pair in combinations(places, 2):
            for field in pair:
                with blaming(field, self.errors):
                    check_distinct(places[each] for each in pair)
        self.used = list(dict.fromkeys(card for _, cards in places.values() for card in cards))
        for n in self.seats:
            self._check_hands_left(n)
        with suppress(FieldError):
            self.bets(self.errors)

    def name(self, seat: int) -> str:
        number = f" {seat}" if len(self.data["players"]) > 2 else ""
        return f"Villain{number}" if seat else "Hero"

    def gone(self, seat: int, street: int) -> list[Card]:
        """The cards that this player cannot hold."""
        held = [card for n, other in self.seats.items() if n != seat for card in other.cards]
        return [*self.board[:street], *self.dead, *held]

    def _check_hands_left(self, n: int) -> None:
        for street, kept in (seat := self.seats[n]).kept.items():
            if not kept.without(gone := self.gone(n, street)):
                field, why = "text", "Every hand here uses a card that is already out: add more."
                if not seat.kept[0]:
                    why = "This range is empty: add some hands."
                elif seat.before(street).without(gone):
                    field, why = STREET_NAMES[street], "This leaves no hands: keep more holdings."
                self.errors.setdefault(f"players.{n}.{field}", why)
                return

    def bets(self, errors: dict[str, str] | None = None) -> list[Bet]:
        """With `errors` to note faults in, a blank is none."""
        pot, sizes = self.data["pot"].strip(), bet_sizes(self.data["bet"])
        is_short = pot.startswith("-") and pot.endswith(" after rake")  # a played hand's may be
        pot, sign = (pot[1:].removesuffix(" after rake"), -1) if is_short else (pot, 1)
        with blaming("pot", errors if pot else None):
            if not pot:
                raise InputError("Type the pot as it was before the bet, such as 10.")
            read_bets(pot, "100%")
        with blaming("bet", errors if sizes and "pot" not in (errors or ()) else None):
            if not 0 < len(sizes) <= _MOST_SIZES:
                raise InputError(f"Type the bet, such as 5 or 50%, or up to {_MOST_SIZES} sizes.")
            return [Bet(sign * bet.pot, bet.size) for bet in read_bets(pot, sizes)]
        return []

    def spot_on(self, street: int, unfiltered: int | None = None) -> Spot:
        """The hand as it stood. The seat `unfiltered` keeps what this street's filter drops."""
        unused = ("pot", "bet", *(name for size, name in STREET_NAMES.items() if size > street))
        if errors := {
            field: why for field, why in self.errors.items() if not field.endswith(unused)
        }:
            raise FieldError(errors)
        self.check_dealt(street)
        hero, *villains = (
            seat.before(street) if n == unfiltered else seat.kept[street]
            for n, seat in self.seats.items()
        )
        board = self.board[: street or self.game.early_cards]
        return read_spot(hero, villains, board, self.dead, self.game.name)

    def check_dealt(self, street: int) -> None:
        if street > len(self.board):
            raise FieldError({"board": f"Deal the {STREET_NAMES[street]} first."})


def playable(name: str) -> Game:
    if not (game := find_game(name)).board_cards:
        raise InputError(f"{game.title} has no ranges to explore: choose hold'em or Omaha.")
    return game


def bet_sizes(text: str) -> list[str]:
    """A comma between digits is part of a number.

    >>> bet_sizes("33 %,75%; 1,000, 2 bb")
    ['33%', '75%', '1,000', '2bb']
    """
    joined = re.sub(r"(?i)\s+(?=%|bb)", "", text)
    return [size for size in re.split(r"[\s;]|,(?!\d)|(?<=[%a-zA-Z]),", joined) if size]


@lru_cache(12)
def _read_seat(
    given: Any, typed: tuple[str, ...], n: int, game: Game, board: tuple[Card, ...], names: Any
) -> Seat:
    library, filters = dict(names), dict(zip(STREETS, typed, strict=True))
    if isinstance(given, str):
        text, more = _split_text(given.strip(), game)
        hands, filters = _read_hands(text, n, game, board, library), filters | more
    elif game.hole_cards == 2 and len(given) == len(deck_combos(game)):
        hands = range_of(deck_combos(game), given, game)
        text = str(hands) if hands else ""
    else:
        raise InputError(f"These painted hands are not for {game.title}: type or paint them again.")
    cards = read_cards(next(iter(hands))[0]) if len(hands) == 1 else ()
    seat = Seat(text, filters, cards, {0: hands}, {})
    for street, size in STREETS.items():
        if size <= len(board):
            with blaming(f"players.{n}.{street}", seat.errors):
                if filters[street].strip():
                    hands = hands.keep(filters[street], board[:size], library=library)
            seat.kept[size] = hands
    return seat


def _split_text(text: str, game: Game) -> tuple[str, dict[str, str]]:
    if "\n" in text and STREET_MARK.search(text):
        with suppress(InputError):  # a pasted table may have a title such as "Flop: Ks9h4h"
            Range(text, game=game.name)
            return text, {}
    hands, filters = split_streets(text)
    return hands or ("random" if filters else ""), dict(filters)


def _read_hands(text: str, n: int, game: Game, board: tuple[Card, ...], library: Library) -> Range:
    if not text:
        return range_of([], [], game)
    if (player := read_player(text, n, game, board, library)).range is not None:
        return player.range
    hands = Range(str(player), game=game.name)
    if game.hole_cards > 2:
        return hands
    with suppress(InputError):  # one hand or every hand may have a weight, which a player loses
        return hands & Range(text, game=game.name, board=board, library=library) or hands
    return hands
