"""Players, spots and methods in words."""

from collections import UserList
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from simulator.display.figures import write_weight
from simulator.poker.cards import write_cards
from simulator.poker.errors import counted
from simulator.poker.games import find_game
from simulator.poker.players import Player
from simulator.poker.spot import Spot

if TYPE_CHECKING:
    from simulator.poker.ranges import Range

_LONGEST_RANGE, _LONGEST_NAME = 36, 56
_LONGEST_COPYABLE = 1000


def shorten(text: str, width: int = 24) -> str:
    """The start of a range, cut between terms where it can be.

    >>> shorten("QQ+,AKs,AQs,AJs", 12), shorten("QQ+", 12)
    ('QQ+,AKs,...', 'QQ+')
    """
    start = text[: width - 3]
    return text if len(text) <= width else f"{start[: start.rfind(',') + 1] or start}..."


def copyable_text(hands: "Range") -> str:
    """As much of the text as is worth showing: a solver's Omaha range can fill megabytes."""
    is_short = find_game(hands.game).hole_cards == 2
    return str(hands) if is_short else shorten(str(hands), _LONGEST_COPYABLE)


def describe_size(hands: "Range") -> str:
    return f"{counted(len(hands), 'combo')}, weight {write_weight(hands.total_weight)}"


def describe_player(player: Player, spot: Spot) -> str:
    """How a player was read: a hand, or a range's name or start, and its combos after removal."""
    name = shorten(" ".join(player.name.split()), _LONGEST_NAME)
    if player.range is None:
        return f"{name} ({player})" if name else str(player)
    combos = len(player.live_combos(spot.known_mask).masks)
    return f"{name or shorten(str(player), _LONGEST_RANGE)} ({counted(combos, 'combo')})"


def describe_setting(spot: Spot) -> str:
    """The game, the board and the dead cards."""
    parts = [spot.game.title]
    if stage := f"board {write_cards(spot.board, ' ')}" if spot.board else spot.game.opening:
        parts.append(stage)
    if spot.second_cards:
        parts.append(f"second board {write_cards(spot.second_cards, ' ')}")
    elif spot.has_two_boards:
        parts.append("run twice")
    if spot.dead:
        parts.append(f"dead {write_cards(spot.dead, ' ')}")
    return ", ".join(parts)


def describe_count(deals: int, seed: int | None) -> str:
    if seed is None:
        return f"Exact, over {counted(deals, 'deal')}"
    return f"{counted(deals, 'trial')}, seed {seed}"


class Captions(UserList[str], list[str]):  # type: ignore[misc]
    """Texts that are written when one is first read, since a solver's range is slow to write.

    It is a real list too, so that JSON and Parquet can store it in a frame's `attrs`.
    """

    def __init__(self, subjects: Iterable[Any], write: Callable[[Any], str] = str) -> None:
        self._subjects, self._write = tuple(subjects), write

    @cached_property
    def data(self) -> list[str]:  # type: ignore[override]
        return list(map(self._write, self._subjects))

    def __copy__(self) -> "Captions":
        return (
            Captions(self.data) if "data" in vars(self) else Captions(self._subjects, self._write)
        )

    def __deepcopy__(self, _: object) -> "Captions":
        return self.__copy__()

    def __reduce_ex__(self, _: object) -> tuple[Any, ...]:
        return list, (self.data,)


def name_of(player: Player) -> str:
    return player.name or str(player)
