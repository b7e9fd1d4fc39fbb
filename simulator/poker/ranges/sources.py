"""What a `Range` can be made from: text, hands with weights, or another range."""

from __future__ import annotations

import os
from collections.abc import Iterable
from functools import lru_cache

from simulator.poker.board import read_board
from simulator.poker.cards import Cards, check_distinct
from simulator.poker.errors import InputError, option, quote
from simulator.poker.games import Game
from simulator.poker.library import Library, check_library
from simulator.poker.players import check_not_weights
from simulator.poker.ranges.range import Range, combos_in, labelled, range_of, rules_of, spelling_of
from simulator.poker.ranges.text.by_game import deal_alike, notation_of
from simulator.poker.ranges.text.parser import read_range
from simulator.poker.streets import needs_context

_LONGEST_CACHED = 30_000


def read_source(given: object, game: Game, board: Cards | None, library: Library | None) -> Range:
    notation, cards = notation_of(game), read_board(board, game)
    check_distinct([("on the board", cards)])
    check_library(library)
    if isinstance(given, Range):
        return given if rules_of(given) == game else _moved_to(given, game)
    if isinstance(given, str):
        if not needs_context(given):
            return read_plain(given, game)
        from simulator.poker.ranges.narrowing import Context

        return Context(game, cards, library).read(given)
    if isinstance(given, Iterable) and not isinstance(given, bytes):
        from simulator.poker.ranges.pairs import read_pairs

        check_not_weights(given)
        return range_of(*read_pairs(given, game), game)
    is_path = isinstance(given, os.PathLike)
    advice = "use Range.from_file" if is_path else f"write {notation.examples!r}"
    raise InputError(f"A range is text, not {quote(given)}: {advice}.")


def _moved_to(hands: Range, game: Game) -> Range:
    if not deal_alike(rules_of(hands), game):
        raise InputError(
            f"The range is for {hands.game}, and {game.name} deals other hands: play "
            f"{option('game', hands.game)}, or give a range that was made for {game.name}."
        )
    spelling = spelling_of(hands)
    if "%" in spelling:  # a share is of one game's order
        spelling = ""
    return labelled(range_of(*combos_in(hands), game, hands.notes, spelling), name=hands.name)


def read_plain(text: str, game: Game) -> Range:
    """Text without names or street filters."""
    cached = _read_patterns if notation_of(game).has_patterns else _read_cached
    return (cached if len(text) <= _LONGEST_CACHED else _read)(text, game)


def _read(text: str, game: Game) -> Range:
    masks, weights, notes, spelling = read_range(text, notation_of(game))
    return range_of(masks, weights, game, tuple(notes), spelling)


_read_cached = lru_cache(maxsize=256)(_read)
_read_patterns = lru_cache(maxsize=4)(_read)  # slow to read, but one can fill hundreds of megabytes
