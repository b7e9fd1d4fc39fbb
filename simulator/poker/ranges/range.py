"""The `Range` type."""

import logging
import math
import os
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from simulator.poker.errors import InputError, counted, quote
from simulator.poker.games import Game, find_game
from simulator.poker.ranges import two_card_reading, two_card_sets, two_card_writing
from simulator.poker.ranges.grid import class_shares, grid_html
from simulator.poker.ranges.notation import Notation, pack, write_combo
from simulator.poker.ranges.reading import read_range
from simulator.poker.text_files import read_text

MAX_FILE_BYTES = 2_000_000
_LONGEST_CACHED = 30_000
_NOTATIONS = {
    "holdem": Notation(
        two_card_sets.MASKS,
        two_card_reading.read_term,
        two_card_reading.read_filter,
        two_card_reading.read_monker,
        two_card_writing.write_terms,
    )
}

_log = logging.getLogger(__name__)


class Range:
    """The combos that a player may hold, each with a weight above 0 and at most 1.

    Parameters
    ----------
    text
        A range as PokerStove, Equilab, Flopzilla, HRC or a solver writes it, or a `Range`.
    game
        The game whose hands the text names.

    Attributes
    ----------
    notes
        How the text was read, where tools differ. They are also logged.

    Examples
    --------
    >>> hands = Range("AA, KK, QQ, [50]AKs[/50]")
    >>> hands, len(hands), hands.total_weight
    (Range('QQ+,AKs:0.5'), 22, 20.0)
    >>> list(Range("AhKh:25%"))
    [('AhKh', 0.25)]
    """

    _masks: NDArray[np.int64]  # rising; bit n is card n
    _weights: NDArray[np.float64]
    _game: Game
    notes: tuple[str, ...]

    def __init__(self, text: "str | Range", *, game: str = "holdem") -> None:
        rules = find_game(game)
        if isinstance(text, Range):
            if text._game != rules:
                raise InputError(f"The range is for {text._game.name}, not {rules.name}.")
            vars(self).update(vars(text))
            return
        if not isinstance(text, str):
            advice = "use Range.from_file" if isinstance(text, os.PathLike) else "write 'QQ+,AKs'"
            raise InputError(f"A range is text, not {quote(text)}: {advice}.")
        read = _read_cached if len(text) <= _LONGEST_CACHED else _read
        vars(self).update(vars(read(text, rules)))
        for note in self.notes:
            _log.info("%s", note)

    @classmethod
    def from_file(cls, path: str | os.PathLike[str], *, game: str = "holdem") -> "Range":
        """Read a text file or a solver's export, in UTF-8 or UTF-16."""
        find_game(game)
        if not isinstance(path, str | os.PathLike) or not os.fspath(path):
            raise InputError(f"A range file needs a name such as 'open.txt', not {quote(path)}.")
        text = read_text(path, MAX_FILE_BYTES)
        try:
            return cls(text, game=game)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None

    @classmethod
    def _of(
        cls, masks: ArrayLike, weights: ArrayLike, game: Game, notes: tuple[str, ...] = ()
    ) -> "Range":
        """A range of distinct combos that are trusted. They are copied and sorted."""
        combos, shares = np.asarray(masks, np.int64), np.asarray(weights, np.float64)
        order = np.argsort(combos, kind="stable")
        order = order[shares[order] > 0]
        combos, shares = combos[order], shares[order]
        combos.flags.writeable = shares.flags.writeable = False
        made = object.__new__(cls)
        vars(made).update(_masks=combos, _weights=shares, _game=game, notes=notes)
        return made

    @cached_property
    def total_weight(self) -> float:
        """The sum of the combos' weights."""
        return math.fsum(self._weights.tolist())

    @cached_property
    def _hash(self) -> int:
        return hash((self._game.name, self._masks.tobytes(), self._weights.tobytes()))

    @cached_property
    def _text(self) -> str:
        notation = _NOTATIONS[self._game.name]
        weights = np.zeros(len(notation.masks))
        weights[np.searchsorted(notation.masks, self._masks)] = self._weights
        return ",".join(
            term if weight == 1 else f"{term}:{weight!r}"
            for weight in sorted(set(self._weights.tolist()), reverse=True)
            for term in notation.write(pack(weights == weight))
        )

    def __len__(self) -> int:
        return len(self._masks)

    def __iter__(self) -> Iterator[tuple[str, float]]:
        """Each combo with its weight, from the deuces up."""
        return zip(map(write_combo, self._masks.tolist()), self._weights.tolist(), strict=True)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Range):
            return NotImplemented
        return (
            self._game == other._game
            and np.array_equal(self._masks, other._masks)
            and np.array_equal(self._weights, other._weights)
        )

    def __hash__(self) -> int:
        return self._hash

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        game = "" if self._game.name == "holdem" else f", game={self._game.name!r}"
        return f"Range({self._text!r}{game})"

    def _repr_html_(self) -> str:
        caption = f"{counted(len(self), 'combo')}, weight {self.total_weight:,.6g}: {self}"
        return grid_html(class_shares(self._masks, self._weights), caption)

    def __reduce__(self) -> tuple[Any, ...]:
        """Leave the cached hash behind: it differs between processes."""
        return self._of, (self._masks, self._weights, self._game, self.notes)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A Range cannot be changed: make a new one.")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("A Range cannot be changed: make a new one.")


def _read(text: str, game: Game) -> Range:
    notation = _NOTATIONS[game.name]
    weights, notes = read_range(text, notation)
    return Range._of(notation.masks, weights, game, tuple(notes))


_read_cached = lru_cache(maxsize=256)(_read)
