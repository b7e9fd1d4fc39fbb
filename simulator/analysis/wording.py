"""Numbers and spots in words, for screens of every kind."""

import math

from simulator.poker.cards import write_cards
from simulator.poker.errors import counted
from simulator.poker.players import Player
from simulator.poker.spot import Spot

_EXACT_DECIMALS = 2
_LONGEST_RANGE = 36


def decimals_for(stderr: float, trials: int, *, exact: bool) -> int:
    """Decimals of a percentage that the error supports: down to its own first digit.

    >>> decimals_for(0.0005, 10**6, exact=False), decimals_for(0.016, 1000, exact=False)
    (2, 0)
    """
    if exact:
        return _EXACT_DECIMALS
    return max(0, math.ceil(-math.log10(100 * max(stderr, 1 / trials))))


def percent(fraction: float, decimals: int = _EXACT_DECIMALS) -> str:
    """A percentage that never rounds a chance away.

    >>> percent(0.5072), percent(0.99999), percent(1e-7), percent(0)
    ('50.72%', '>99.99%', '<0.01%', '0.00%')
    """
    step = 0.01 / 10**decimals
    if 0 < fraction < step / 2:
        return f"<{step:.{decimals}%}"
    if 1 - step / 2 <= fraction < 1:
        return f">{1 - step:.{decimals}%}"
    return f"{fraction:.{decimals}%}"


def describe_player(player: Player) -> str:
    """How a player was read: a hand, or the start of a range and its size."""
    text = str(player)
    if player.range is None:
        return text
    if len(text) > _LONGEST_RANGE:
        start = text[: _LONGEST_RANGE - 3]
        text = f"{start[: start.rfind(',') + 1] or start}..."
    return f"{text} ({counted(len(player.range), 'combo')})"


def describe_table(spot: Spot) -> str:
    """The game, the board and the dead cards."""
    parts = [spot.game.title]
    if stage := f"board {write_cards(spot.board, ' ')}" if spot.board else spot.game.opening:
        parts.append(stage)
    if spot.dead:
        parts.append(f"dead {write_cards(spot.dead, ' ')}")
    return ", ".join(parts)


def describe_count(deals: int, seed: int | None) -> str:
    if seed is None:
        return f"Exact, over {counted(deals, 'deal')}"
    return f"{counted(deals, 'trial')}, seed {seed}"
