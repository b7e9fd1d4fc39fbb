"""Games as data."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto

from simulator.poker.errors import InputError, listed, quote


class Ranking(Enum):
    HIGH = auto()
    SHORT_DECK = auto()  # a flush beats a full house, and A-6-7-8-9 is a straight
    SHORT_DECK_TRIPS = auto()  # the same, and trips beat a straight
    ACE_TO_FIVE = auto()  # the lowest hand; aces are low, straights and flushes do not count
    DEUCE_TO_SEVEN = auto()  # the worst high hand; aces are only high
    BADUGI = auto()


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    hole_cards: int
    board_cards: int
    aliases: tuple[str, ...] = ()
    ranking: Ranking = Ranking.HIGH
    must_play: int | None = None  # hole cards in every hand, where that is fixed
    hi_lo: bool = False  # half of the pot goes to the best low of eight or better
    lowest_card: int = 0  # of the deck
    draws: bool = False
    early_cards: int = 0  # of the board, shown before the first bet

    @property
    def deck(self) -> range:
        return range(self.lowest_card, 52)

    @property
    def lowest_rank(self) -> int:
        return self.lowest_card // 4

    @property
    def is_lowball(self) -> bool:
        return self.ranking in (Ranking.ACE_TO_FIVE, Ranking.DEUCE_TO_SEVEN, Ranking.BADUGI)

    @property
    def opening(self) -> str:
        """What a spot with no board cards is called. Stud has no one name for it."""
        return "preflop" if self.board_cards else "with one draw to come" if self.draws else ""

    def __hash__(self) -> int:
        return hash(self.name)


def _like(game: Game, name: str, title: str, *aliases: str, **changes: object) -> Game:
    return replace(game, name=name, title=title, aliases=aliases, **changes)  # type: ignore[arg-type]


HOLDEM = Game("holdem", "Hold'em", 2, 5, ("nlhe", "nlh", "lhe", "texas", "texasholdem"))
_SHORT = Game(
    "shortdeck", "Short deck", 2, 5, ("6+", "sixplus", "short"), Ranking.SHORT_DECK, lowest_card=16
)
_OMAHA = Game("omaha", "Omaha", 4, 5, ("plo", "plo4", "omaha4", "omahahi"), must_play=2)
_OMAHA5 = _like(_OMAHA, "omaha5", "Five-card Omaha", "plo5", "5cardomaha", hole_cards=5)
_OMAHA6 = _like(_OMAHA, "omaha6", "Six-card Omaha", "plo6", "6cardomaha", hole_cards=6)
_STUD = Game("stud", "Seven-card stud", 7, 0, ("stud7", "7stud", "7cardstud", "sevencardstud"))
_DRAW = Game("draw5", "Five-card draw", 5, 0, ("draw", "5carddraw", "fivecarddraw"), draws=True)

GAMES = (
    HOLDEM,
    _SHORT,
    _like(_SHORT, "shortdeck-trips", "Short deck, trips high", ranking=Ranking.SHORT_DECK_TRIPS),
    _OMAHA,
    _OMAHA5,
    _OMAHA6,
    _like(_OMAHA, "omaha8", "Omaha hi/lo", "plo8", "o8", "omahahilo", hi_lo=True),
    _like(_OMAHA5, "bigo", "Big O", "omaha5hilo", "plo5hilo", hi_lo=True),
    _like(_OMAHA6, "omaha6hilo", "Six-card Omaha hi/lo", "plo6hilo", hi_lo=True),
    _like(_OMAHA5, "courchevel", "Courchevel", early_cards=1),
    _like(_OMAHA5, "courchevel8", "Courchevel hi/lo", "courchevelhilo", hi_lo=True, early_cards=1),
    _STUD,
    _like(_STUD, "stud8", "Stud hi/lo", "studhilo", "7stud8", hi_lo=True),
    _like(_STUD, "razz", "Razz", ranking=Ranking.ACE_TO_FIVE),
    _DRAW,
    _like(_DRAW, "draw27", "2-7 lowball", "27", "27sd", "27draw", ranking=Ranking.DEUCE_TO_SEVEN),
    _like(_DRAW, "badugi", "Badugi", hole_cards=4, ranking=Ranking.BADUGI),
)


class _Unsaid(str):
    """A default that can be told from the same text given on purpose."""


DEFAULT_GAME: str = _Unsaid(HOLDEM.name)


def _bare(name: str) -> str:
    return re.sub(r"[^a-z0-9+]", "", name.lower())


_BY_NAME = {_bare(name): game for game in GAMES for name in (game.name, *game.aliases)}


def find_game(name: object) -> Game:
    """The game with this name or alias, whatever its case and punctuation."""
    if isinstance(name, str) and (game := _BY_NAME.get(name) or _BY_NAME.get(_bare(name))):
        return game
    names = listed((game.name for game in GAMES), "or")
    raise InputError(f"Unknown game {quote(name)}: choose {names}.")
