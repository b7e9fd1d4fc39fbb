"""The names of holdings, and the ladder of rungs."""

from functools import cache

from simulator.poker.errors import InputError
from simulator.poker.games import Game
from simulator.poker.ranking import categories

PAIRS = (
    *("Set", "Trips", "Both cards paired", "Overpair", "Top pair"),
    *("Middle pocket pair", "Second pair", "Low pocket pair", "Low pair"),
)
DRAWS = (
    *("Flush or straight draw", "Flush draw", "Nut flush draw", "Wrap"),
    *("Open-ended or double gutshot", "Gutshot", "Flush and straight draw", "Pair and draw"),
    *("Backdoor flush draw", "Two overcards"),
)
LOWS = ("Low", "Nut low", "Second nut low", "Low draw", "Nut low draw")
NO_PAIR = "No pair"
#: The rows that show it, each with its filter.
UNPAIRED_ROWS = {"Ace high": "ace high", "Below ace high": "no pair ! ace high"}
HEADINGS = {
    "rung": "Hands",
    "low": "Lows",
    "made": "Best five, with the board",
    "pair": "Pairs and sets",
    "draw": "Draws",
}


def holding_names(game: Game, board_cards: int) -> dict[str, tuple[str, ...]]:
    """The holdings of each kind that a game has."""
    foreign = "Two overcards" if game.must_play else "Wrap"
    draws = tuple(name for name in DRAWS if name != foreign)
    lows: tuple[str, ...] = LOWS if game.hi_lo else ()
    if board_cards >= 5:
        draws, lows = (), lows[:3]
    return {"made": categories(game)[::-1], "pair": PAIRS, "draw": draws, "low": lows}


@cache
def rungs(game: Game) -> tuple[str, ...]:
    """What a hand's own cards can add to the board, from least to most in the game's order."""
    if (game.must_play or game.hole_cards) != 2:
        raise InputError(f"Holdings are named for two cards that play, which {game.name} has not.")
    steps = {
        "High card": [NO_PAIR],
        "One pair": PAIRS[:2:-1],
        "Two pair": ["Both cards paired"],
        "Three of a kind": ["Trips", "Set"],
    }
    return tuple(rung for name in categories(game) for rung in steps.get(name, [name]))


def rungs_and_draws(game: Game, board_cards: int) -> list[tuple[str, str]]:
    """The kind and name of each rung from the top down, then of each draw and low."""
    names = holding_names(game, board_cards) | {"rung": rungs(game)[::-1]}
    return [(kind, name) for kind in ("rung", "draw", "low") for name in names[kind]]


def shown_name(holding: str) -> str:
    """A holding as screens and plots name it, where its category does not stand beside it.

    >>> shown_name("Both cards paired"), shown_name("Top pair")
    ('Two pair', 'Top pair')
    """
    return "Two pair" if holding == "Both cards paired" else holding
