"""What a `Range` can be made from: text, hands with weights, or another range."""

from __future__ import annotations

import logging
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Any

from simulator.poker.board import read_board
from simulator.poker.cards import Card, Cards, check_distinct, mask_of
from simulator.poker.errors import InputError, counted, option, quote
from simulator.poker.games import HOLDEM, Game
from simulator.poker.masks import WeightedCombos
from simulator.poker.names import NAME, Library, SavedText, as_typed, check_library
from simulator.poker.ranges.algebra import reweighted
from simulator.poker.ranges.built_in import built_in_texts, full_name
from simulator.poker.ranges.data import (
    RangeData,
    combos_in,
    data_of,
    labelled,
    rules_of,
    spelling_of,
)
from simulator.poker.ranges.pairs import read_pairs
from simulator.poker.ranges.text.by_game import deal_alike, notation_of
from simulator.poker.ranges.text.named_terms import read_named
from simulator.poker.ranges.text.parser import read_range
from simulator.poker.refusals import check_not_weights
from simulator.poker.streets import (
    STREETS,
    Filter,
    FilteredFile,
    UnreachedStreetError,
    needs_context,
    on_one_line,
    split_streets,
)

_LONGEST_CACHED = 30_000
_DEEPEST = 20
_BOARD_TITLE = re.compile(r"(?im)(?:flop|turn|river) *+:(?:\W*+(?:10|[2-9tjqka])[cdhs]){3}")


_log = logging.getLogger(__name__)


def read_source(
    given: object, game: Game, board: Cards | None = None, library: Library | None = None
) -> RangeData:
    notation, cards = notation_of(game), read_board(board, game)
    check_distinct([("on the board", cards)])
    check_library(library)
    if isinstance(given, RangeData):
        return given if rules_of(given) == game else _moved_to(given, game)
    if isinstance(given, str):
        return _logged(TextReader(game, cards, library).read(given))
    if isinstance(given, Iterable) and not isinstance(given, bytes):
        check_not_weights(given)
        return data_of(*read_pairs(given, game, read_source), game)
    is_path = isinstance(given, os.PathLike)
    advice = "use Range.from_file" if is_path else f"write {notation.examples!r}"
    raise InputError(f"A range is text, not {quote(given)}: {advice}.")


def _logged(hands: RangeData) -> RangeData:
    for note in hands.notes:
        _log.info("%s", note)
    return hands


def _moved_to(hands: RangeData, game: Game) -> RangeData:
    if not deal_alike(own := rules_of(hands), game):
        raise InputError(
            f"The range is for {own.name}, and {game.name} deals other hands: play "
            f"{option('game', own.name)}, or give a range that was made for {game.name}."
        )
    spelling = spelling_of(hands)
    if "%" in spelling:  # a share is of one game's order
        spelling = ""
    return labelled(data_of(*combos_in(hands), game, hands.notes, spelling), name=hands.name)


def read_plain(text: str, game: Game) -> RangeData:
    """Text without names or street filters."""
    cached = _read_patterns if notation_of(game).has_patterns else _read_cached
    return (cached if len(text) <= _LONGEST_CACHED else _read)(text, game)


def _read(text: str, game: Game) -> RangeData:
    masks, weights, notes, spelling = read_range(text, notation_of(game))
    return data_of(masks, weights, game, tuple(notes), spelling)


_read_cached = lru_cache(maxsize=256)(_read)
_read_patterns = lru_cache(maxsize=4)(_read)  # slow to read, but one can fill hundreds of megabytes


class TextReader:
    """Reads text that may need a library or a board: `@bb flop: top pair+, fd turn: set+`.

    Each entry of the library is read once.
    """

    def __init__(self, game: Game, board: tuple[Card, ...], library: Library | None) -> None:
        self.game, self.board, self.library = game, board, library
        self._entries: dict[str, RangeData] = {}
        self._open: list[str] = []  # the entries that are being read, outermost first

    def read(self, text: str) -> RangeData:
        if not needs_context(text):
            return read_plain(text, self.game)
        # A table may have a title such as "Flop: Ks9h4h" or "Opens @100bb".
        may_be_titled = "\n" in text.strip() and not re.search(r"(?m)(?:^|[,;!(]) *+@", text)
        if may_be_titled and _BOARD_TITLE.search(text):
            with suppress(InputError):
                return read_plain(text, self.game)
        try:
            return self._streets(text)
        except InputError:
            if may_be_titled:
                with suppress(InputError):
                    return read_plain(text, self.game)
            raise

    def _streets(self, text: str) -> RangeData:
        hands, filters = split_streets(text)
        if isinstance(text, FilteredFile):
            first = read_source(text.hands, self.game)
        else:
            first = self._hands(hands or "random")
        for each in filters:
            self._check_reached(each)
        name = " ".join([on_one_line(hands), *map(str, filters)]).strip()
        if not filters:
            return labelled(first, name=name)
        stages, notes = [(0, first)], dict.fromkeys(first.notes)
        for street, holdings in filters:
            size = STREETS[street]
            try:
                kept = self.narrow(stages[-1][1], holdings, self.board[:size], keep=True)
            except InputError as error:
                raise type(error)(f"On the {street}: {error}") from None
            stages.append((size, kept))
            notes |= dict.fromkeys(kept.notes)
        board = self.board[:size]
        return labelled(kept, name=name, stages=tuple(stages), _board=board, notes=tuple(notes))

    def _check_reached(self, each: Filter) -> None:
        if (dealt := len(self.board)) < (size := STREETS[each.street]):
            has = f"the board has {counted(dealt, 'card')}" if dealt else "there is no board"
            raise UnreachedStreetError(
                f"{quote(str(each))} needs the {each.street}, but {has}: give {size} cards, as in "
                f"{option('board', 'Jh9h6cAd7s'[: 2 * size])}, or take that filter out."
            )

    def narrow(
        self, hands: RangeData, holdings: str, board: tuple[Card, ...], *, keep: bool
    ) -> RangeData:
        from simulator.poker.holdings.filters import frequencies

        notes: dict[str, None] = {}

        def read_hands(text: str) -> WeightedCombos:
            found = self._hands(text)
            notes.update(dict.fromkeys(found.notes))
            return combos_in(found)

        masks, weights = combos_in(hands)
        live = masks & mask_of(board) == 0
        kept, own_notes = frequencies(masks[live], holdings, board, self.game, read_hands)
        notes.update(dict.fromkeys(own_notes))
        left = reweighted(masks[live], weights[live] * (kept if keep else 1 - kept))
        return labelled(data_of(*left, self.game), notes=tuple(notes))

    def _hands(self, text: str) -> RangeData:
        if not NAME.search(text):
            return read_plain(text, self.game)
        if NAME.fullmatch(text.strip()):
            return self._named(text.strip()[1:])
        for name in self.library or ():
            if (
                isinstance(name, str)
                and as_typed(name) != name
                and f"@{name}".lower() in text.lower()
            ):
                raise InputError(
                    f"Write {quote('@' + name)} as {quote('@' + as_typed(name), 100)}."
                )
        notes: list[str] = []

        def look_up(name: str) -> WeightedCombos:
            notes.extend((found := self._named(name)).notes)
            return combos_in(found)

        combos, own = read_named(text, notation_of(self.game), look_up)
        return labelled(data_of(*combos, self.game), notes=tuple(dict.fromkeys([*notes, *own])))

    def _named(self, name: str) -> RangeData:
        name, own = name.replace("\\", "/"), set(self.library or ())
        # A name is first looked for beside the entry that uses it.
        beside = f"{self._open[-1].rpartition('/')[0]}/{name}" if self._open else name
        if (found := full_name(beside if beside in own else name, self.library)) in own:
            return self.entry(found)
        if self.game != HOLDEM:
            raise InputError(f"@{found} is a hold'em range: give one for {self.game.name}.")
        hands = TextReader(HOLDEM, (), built_in_texts()).entry(found)
        # A short name may have been meant for a file or a library that is missing.
        note = f"Read {quote('@' + name)} as the built-in range @{found}."
        return hands if "/" in name else labelled(hands, notes=(note,))

    def entry(self, name: str) -> RangeData:
        """The library's range of exactly this name."""
        assert self.library is not None
        if name in self._open:
            circle = " uses ".join(f"@{n}" for n in [*self._open[self._open.index(name) :], name])
            raise InputError(f"The library has a cycle: {circle}. Write one of them out in hands.")
        if len(self._open) >= _DEEPEST:
            raise InputError(f"@{self._open[0]} uses names over {_DEEPEST} deep: write some out.")
        if name not in self._entries:
            given = self.library[name]
            self._open.append(name)
            try:
                self._entries[name] = labelled(self._read_entry(given), name=f"@{as_typed(name)}")
            except InputError as error:
                if str(error).startswith(("In '@", "The library has a cycle")):
                    raise  # it already says which entry is at fault
                origin = f" ({given.origin})" if isinstance(given, SavedText) else ""
                raise type(error)(f"In {quote('@' + name, 80)}{origin}: {error}") from None
            finally:
                self._open.pop()
        return self._entries[name]

    def _read_entry(self, given: Any) -> RangeData:
        if isinstance(given, SavedText) and not needs_context(given):
            if self.game not in given.readings:
                given.readings[self.game] = read_plain(str(given), self.game)
            return given.readings[self.game]  # type: ignore[no-any-return]
        return self.read(given) if isinstance(given, str) else read_source(given, self.game)


def narrowed(
    hands: RangeData, holdings: str, board: Cards, library: Library | None, *, keep: bool
) -> RangeData:
    """The work of `Range.keep` and `Range.drop`."""
    from simulator.poker.holdings.boards import read_flop_or_later

    check_library(library)
    game = rules_of(hands)
    cards = read_flop_or_later(board, game)
    return _logged(TextReader(game, cards, library).narrow(hands, holdings, cards, keep=keep))
