"""The `Range` type."""

from __future__ import annotations

import math
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from numbers import Real
from typing import TYPE_CHECKING, Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike

from simulator.poker.cards import Card, Cards, read_cards, write_cards
from simulator.poker.errors import InputError, option, quote
from simulator.poker.games import DEFAULT_GAME, find_game
from simulator.poker.masks import Weights
from simulator.poker.names import Library
from simulator.poker.ranges.algebra import capped_sum, combine, difference, reweighted, weights_of
from simulator.poker.ranges.combo_sets import CHUNK, chunks, write_combo
from simulator.poker.ranges.data import RangeData
from simulator.poker.ranges.data import combos_in as combos_in
from simulator.poker.ranges.data import rules_of as rules_of
from simulator.poker.ranges.pairs import combos_named
from simulator.poker.ranges.sources import narrowed, read_source
from simulator.poker.ranges.text.by_game import deal_alike, notation_of
from simulator.poker.ranges.text.grammar import as_group
from simulator.poker.ranges.vectors import read_vector, write_vector

if TYPE_CHECKING:
    from simulator.poker.players import Stages


class Range(RangeData):
    """The combos that a player may hold, each with a weight above 0 and at most 1.

    Parameters
    ----------
    text
        A range as PokerStove, Equilab, Flopzilla, HRC, ProPokerTools or a solver writes it, or a
        `Range`. Or hands with weights, as a mapping or as pairs.
    game
        The game whose hands the text names. A `Range` serves every game that deals the same hands.
    board
        For street filters, as in `22+ flop: top pair+, fd turn: set+`.
    library
        The ranges that `@name` stands for, such as `read_ranges` gives.

    Attributes
    ----------
    name
        The text, if it had names or street filters.
    stages
        With street filters: `(0, range)` before any, then the range after each, by board size.
    notes
        How the text was read, where tools differ. They are also logged.

    Examples
    --------
    >>> hands = Range("AA, KK, QQ, [50]AKs[/50]")
    >>> hands, len(hands), hands.total_weight
    (Range('QQ+,AKs:0.5'), 22, 20.0)
    >>> list(Range("AhKh:25%"))
    [('AhKh', 0.25)]
    >>> len(Range("AA:$ds", game="omaha"))
    864
    """

    notes: tuple[str, ...]
    name: str = ""
    stages: Stages = ()

    def __init__(
        self,
        text: str | Range | Mapping[Any, Any] | Iterable[tuple[Any, Any]],
        *,
        game: str = DEFAULT_GAME,
        board: Cards | None = None,
        library: Library | None = None,
    ) -> None:
        rules = text._game if isinstance(text, Range) and game is DEFAULT_GAME else find_game(game)
        data = read_source(text, rules, board, library)
        stages = tuple((size, as_range(stage)) for size, stage in data.stages)
        vars(self).update(vars(data), stages=stages)

    @classmethod
    def from_file(
        cls,
        path: str | os.PathLike[str],
        *,
        game: str = "holdem",
        board: Cards | None = None,
        library: Library | None = None,
    ) -> Range:
        """Read a text file or a solver's export, in UTF-8, UTF-16 or Windows-1252."""
        from simulator.files.libraries import read_range_file

        return read_range_file(path, game, board, library)

    @classmethod
    def from_weights(cls, weights: ArrayLike, *, game: str = "holdem") -> Range:
        """From a weight for each combo of `COMBOS`, on any scale. Above 1, all are scaled down.

        >>> Range.from_weights(4 * Range("KK+,AKs:0.5").to_numpy())
        Range('KK+,AKs:0.5')
        """
        rules = find_game(game)
        return cls._of(*read_vector(weights, rules), rules)

    def to_numpy(self) -> Weights:
        """A new array with a weight for each combo of `COMBOS`."""
        return write_vector(combos_in(self), self._game)

    def without(self, cards: Cards) -> Range:
        """The combos that use none of these cards. There may be none."""
        live, filters = np.ones(len(self), np.bool_), ""
        for card in read_cards(cards):
            if (holding := live & (self._masks & 1 << card != 0)).any():
                live, filters = live ^ holding, f"{filters}!{card}"
        if not filters:
            return self
        spelling = as_group(self._spelling) if "," in self._spelling else self._spelling
        return self._of(
            self._masks[live], self._weights[live], self._game, (), spelling and spelling + filters
        )

    def keep(self, holdings: str, board: Cards, *, library: Library | None = None) -> Range:
        """The combos that have any of these holdings on this board. There may be none.

        A frequency multiplies a combo's weight, and a combo that matches several takes the largest.

        >>> kept = Range("random").keep("top pair+, fd:50%", "Jh9h4c")
        >>> len(kept), kept.total_weight
        (229, 201.5)
        """
        return as_range(narrowed(self, holdings, board, library, keep=True))

    def drop(self, holdings: str, board: Cards, *, library: Library | None = None) -> Range:
        """What `keep` would leave behind, without the combos that use a card of the board."""
        return as_range(narrowed(self, holdings, board, library, keep=False))

    def weight(self, hand: Cards | Range) -> float:
        """A combo's weight, which is 0 if it is not held; or the mean over those of `AKs`."""
        weights = self._weights_of(hand)
        return float(weights.mean() if weights.min() < weights.max() else weights[0])

    def __contains__(self, hand: Any) -> bool:
        """Whether a combo is held, or every combo of text such as `AKs`."""
        match hand:
            case (str(combo), float(weight) | int(weight)) if len(combo) > 3:  # as iterated
                return self.weight(combo) == weight > 0
        return bool(self._weights_of(hand).all())

    def _weights_of(self, hand: Cards | Range) -> Weights:
        if not len(masks := combos_named(hand, self._game, read_source).masks):
            raise InputError("An empty range names no hand: give one such as 'AsKs'.")
        return weights_of(masks, combos_in(self))

    def __or__(self, other: Range) -> Range:
        return self._combined(other, np.maximum)

    def __and__(self, other: Range) -> Range:
        return self._combined(other, np.minimum)

    def __add__(self, other: Range) -> Range:
        return self._combined(other, capped_sum)

    def __sub__(self, other: Range) -> Range:
        return self._combined(other, difference)

    def _combined(self, other: object, rule: Callable[[Weights, Weights], Weights]) -> Range:
        if not isinstance(other, Range):
            return NotImplemented  # type: ignore[no-any-return]
        if not deal_alike(self._game, other._game):
            raise InputError(
                f"A range for {self.game} and one for {other.game} cannot be combined: make both "
                f"with {option('game', self.game)}."
            )
        return self._of(*combine(combos_in(self), combos_in(other), rule), self._game)

    def __mul__(self, factor: float) -> Range:
        """Weights stop at 1, as they do in a sum."""
        if not isinstance(factor, Real):
            return NotImplemented
        if not 0 <= factor <= sys.float_info.max:
            raise InputError(f"A range cannot be multiplied by {quote(factor)}: give 0 or more.")
        weights = np.minimum(self._weights * float(factor), 1)
        return self._of(*reweighted(self._masks, weights), self._game)

    __rmul__ = __mul__
    __array_ufunc__ = None  # or a NumPy number on the left would take the range for a list

    @property
    def game(self) -> str:
        """The name of the game that the range was made for."""
        return self._game.name

    @cached_property
    def total_weight(self) -> float:
        """The sum of the combos' weights."""
        weights = self._weights
        return math.fsum(weights.tolist()) if len(weights) <= CHUNK else float(weights.sum())

    @cached_property
    def _hash(self) -> int:
        step = len(self) // CHUNK + 1
        some = self._masks[::step].tobytes(), self._weights[::step].tobytes()
        return hash((self._game.name, len(self), *some))

    @cached_property
    def _text(self) -> str:
        if not self:
            return "empty"
        return self._spelling or notation_of(self._game).write(self._masks, self._weights)

    def __len__(self) -> int:
        return len(self._masks)

    def __iter__(self) -> Iterator[tuple[str, float]]:
        """Each combo with its weight, from the deuces up."""
        for part in chunks(len(self)):
            combos = map(write_combo, self._masks[part].tolist())
            yield from zip(combos, self._weights[part].tolist(), strict=True)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Range):
            return NotImplemented
        pairs = (self._masks, other._masks), (self._weights, other._weights)
        return self._game == other._game and all(a is b or np.array_equal(a, b) for a, b in pairs)

    def __hash__(self) -> int:
        return self._hash

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        game = "" if self._game.name == "holdem" else f", game={self._game.name!r}"
        return f"Range({self._text if self else []!r}{game})"

    def _repr_html_(self) -> str:
        from simulator.display.range_html import range_html

        return range_html(self) if self else "<p>An empty range</p>"

    def __reduce__(self) -> tuple[Any, ...]:
        """Leave the cached hash behind: it differs between processes."""
        parts = self._masks, self._weights, self._game, self.notes, self._spelling
        return self._of, parts, {"name": self.name, "stages": self.stages, "_board": self._board}

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A Range cannot be changed: make a new one.")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("A Range cannot be changed: make a new one.")


range_of = Range._of


def as_range(data: RangeData) -> Range:
    """What a reader has made, as a `Range`."""
    return data if isinstance(data, Range) else Range(data, game=data._game.name)  # type: ignore[arg-type]


def history_on(hands: Range, board: tuple[Card, ...]) -> tuple[str, Stages]:
    """A range's name and stages in a spot. On another board the stages would mislead."""
    own = hands._board
    if all(set(own[:size]) == set(board[:size]) for size, _ in hands.stages):
        return hands.name, hands.stages
    return f"{hands.name} (on {write_cards(own)})", ()
