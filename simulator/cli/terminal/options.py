"""Options that several commands share. Values stay text until the library has checked them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from cyclopts import Group, Parameter

from simulator.cli.terminal.bare_hands import check_apart
from simulator.cli.terminal.range_files import files_read, read_hand, read_library
from simulator.poker.cards import read_cards
from simulator.poker.errors import InputError, counted, listed
from simulator.poker.games import GAMES
from simulator.poker.names import Library
from simulator.poker.players import Hand
from simulator.poker.spot import Spot, read_spot, villains_from_text
from simulator.poker.two_boards import with_boards

SPOT = Group("The spot", sort_key=0)
METHOD = Group("Method", sort_key=1)
OUTPUT = Group("Output", sort_key=2)
_GAME_NAMES = listed((game.name for game in GAMES), "or")

# Kinds of option. Where one has no `help`, cyclopts takes it from the docstring.
Number = Annotated[str | None, Parameter(metavar="N")]
Words = Annotated[list[str] | None, Parameter(consume_multiple=1)]
Cards = Annotated[Words, Parameter(metavar="CARDS", group=SPOT)]

_HERO = "A hand, a range, @FILE, @name or random. In stud and draw, the cards known or kept."
Hero = Annotated[Words, Parameter(metavar="HAND", group=SPOT, help=_HERO)]
GameName = Annotated[
    str, Parameter(metavar="GAME", group=SPOT, help=f"{_GAME_NAMES}; holdem by default.")
]
_RANGES = "A folder or file of named ranges, for @name."
Ranges = Annotated[
    str | None, Parameter(alias="--library", metavar="PATH", group=SPOT, help=_RANGES)
]
Seed = Annotated[
    Number, Parameter(group=METHOD, help="Repeat a run. By default one is drawn and shown.")
]


def _not_a_flag(_: object, path: str | None) -> None:
    if path and path.startswith("--"):
        raise ValueError("The file name is missing.")


FileOrStream = Annotated[
    str | None, Parameter(metavar="FILE", allow_leading_hyphen=True, validator=_not_a_flag)
]


def joined(words: list[str] | None) -> str:
    """Cards may be typed with spaces and no quotes."""
    return " ".join(words or [])


@Parameter(name="*")
@dataclass(kw_only=True)
class BoardOptions:
    """`board` ends up holding the streets too."""

    board: Cards = None
    """Cards already on the board."""
    flop: Cards = None
    """The board's first three cards."""
    turn: Cards = None
    """Its fourth, after --flop or --board."""
    river: Cards = None
    """Its fifth."""

    def __post_init__(self) -> None:
        streets = ("flop", self.flop, 0, 3), ("turn", self.turn, 3, 1), ("river", self.river, 4, 1)
        for name, words, before, size in streets:
            if words is None:
                continue
            dealt, cards = len(read_cards(joined(self.board))), len(read_cards(joined(words)))
            if dealt != before:
                raise InputError(
                    f"--{name} follows {counted(before, 'board card')}, not {dealt}: give each "
                    "street once, or the whole board as --board."
                )
            if cards != size:
                raise InputError(f"--{name} takes {counted(size, 'card')}, not {cards}.")
            self.board = [*(self.board or ()), *words]


@Parameter(name="*")
@dataclass(kw_only=True)
class SpotOptions(BoardOptions):
    villains: Annotated[Words, Parameter(alias="--villain", metavar="N|HAND...", group=SPOT)] = None
    """A number of random hands (1 by default), or a hand, range or @FILE for each."""
    dead: Cards = None
    """Cards out of the deck, such as discards."""
    game: GameName = "holdem"
    ranges: Ranges = None

    @cached_property
    def library(self) -> "Library | None":
        return read_library(self.ranges)

    def read(self, hero: Hero) -> Spot:
        if hero is None:
            raise InputError("--hero is missing: try simulate --hero AsKs --villains 2")
        board = joined(self.board)
        return read_spot(
            read_hand(joined(hero), self.game, self.library, board),
            self.read_villains(board),
            board,
            joined(self.dead),
            self.game,
            self.library,
        )

    def read_villains(self, board: str | None = None) -> "int | list[Hand]":
        """`board` is for any street filters inside a range file."""
        check_apart(self.villains or ())
        villains = villains_from_text(self.villains or ["1"])
        if isinstance(villains, int):
            return villains
        return [read_hand(text, self.game, self.library, board) for text in villains]

    def files(self, hero: Hero) -> list[str]:
        """The range files that the spot reads."""
        return files_read([joined(hero), *(self.villains or ())], self.ranges)


@Parameter(name="*")
@dataclass(kw_only=True)
class TwoBoardOptions(SpotOptions):
    second_board: Cards = None
    """A second board's cards. Each board wins half of the pot."""
    runs: Annotated[str, Parameter(metavar="N", group=SPOT)] = "1"
    """2 deals the rest of the board twice."""

    def read(self, hero: Hero) -> Spot:
        second = None if self.second_board is None else joined(self.second_board)
        return with_boards(super().read(hero), self.runs, second)
