"""Games as data."""

import re
from dataclasses import dataclass

from simulator.poker.errors import InputError, listed, quote


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    hole_cards: int
    board_cards: int
    aliases: tuple[str, ...] = ()


HOLDEM = Game("holdem", "Hold'em", 2, 5, aliases=("nlhe", "nlh", "lhe", "texas", "texasholdem"))
GAMES = (HOLDEM,)


def _bare(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", name.lower())


_BY_NAME = {_bare(name): game for game in GAMES for name in (game.name, *game.aliases)}


def find_game(name: object) -> Game:
    """The game with this name or alias, whatever its case and punctuation."""
    if isinstance(name, str) and (game := _BY_NAME.get(name) or _BY_NAME.get(_bare(name))):
        return game
    names = listed((game.name for game in GAMES), "or")
    raise InputError(f"Unknown game {quote(name)}: choose {names}.")
