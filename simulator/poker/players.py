"""One player's hand, range or unknown cards, read for a game."""

import sys
from collections.abc import Mapping
from itertools import chain
from math import comb
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from simulator.poker.cards import CARDS, Card, Cards, read_cards, write_cards
from simulator.poker.errors import InputError, quote
from simulator.poker.games import GAMES, Game
from simulator.poker.names import Library
from simulator.poker.refusals import check_not_weights as check_not_weights
from simulator.poker.refusals import no_ranges, wrong_size
from simulator.poker.streets import STREETS

if TYPE_CHECKING:
    from simulator.poker.masks import WeightedCombos
    from simulator.poker.ranges import Range


_LARGEST_HAND = max(game.hole_cards for game in GAMES)

Hand: TypeAlias = "Cards | Range | Mapping[Any, Any]"
#: A range before any filter, as (0, range), and after each street's, by the size of the board.
Stages: TypeAlias = "tuple[tuple[int, Range], ...]"


class Player(NamedTuple):
    """A range; or the cards that a player is known to hold, to which any others are dealt."""

    cards: tuple[Card, ...] = ()
    range: "Range | None" = None
    name: str = ""  # what to show, if the text held names or filters
    stages: Stages = ()

    @property
    def all_combos(self) -> "WeightedCombos":
        """Those of this player's range."""
        from simulator.poker.ranges.range import combos_in

        assert self.range is not None
        return combos_in(self.range)

    def live_combos(self, known_mask: int) -> "WeightedCombos":
        """The combos of this player's range that use none of the known cards."""
        masks, weights = whole = self.all_combos
        (live,) = (masks & known_mask == 0).nonzero()
        return type(whole)(masks.take(live), weights.take(live))

    def __str__(self) -> str:
        return (write_cards(self.cards) or "random") if self.range is None else str(self.range)


_RANDOM = Player()


def seat_name(seat: int) -> str:
    return f"villain {seat}" if seat else "hero"


def read_player(
    hand: Hand, seat: int, game: Game, board: tuple[Card, ...], library: "Library | None" = None
) -> Player:
    if isinstance(hand, str) and hand.strip().lower() == "random":
        return _RANDOM
    check_not_weights(hand)
    if not game.board_cards:
        return _partly_known_player(hand, seat, game)
    if is_range(hand) or isinstance(hand, Mapping):
        return _ranged_player(hand, seat, game, board, library)
    try:
        cards = read_cards(hand)  # type: ignore[arg-type]
    except InputError:
        if not isinstance(hand, str):
            raise
        return _ranged_player(hand, seat, game, board, library)
    size = game.hole_cards
    if isinstance(hand, str) and game.must_play and _is_pattern(hand, len(cards), seat, game):
        return _ranged_player(hand, seat, game, board, library)
    if len(cards) == size:
        if isinstance(hand, str) and "," in hand:
            _check_one_hand(hand, seat, game)
        return Player(cards)
    if isinstance(hand, str) and len(cards) > size and len(cards) % size == 0:
        try:
            return _ranged_player(hand, seat, game, board, library)  # a list of combos
        except InputError:
            if len(cards) > _LARGEST_HAND or len(set(cards)) < len(cards):
                raise
    advice = f"{game.name} needs {size}, a range or 'random'"
    if game.must_play and 0 < len(cards) < size:
        advice = f"{game.name} needs {size}; write {_with_wildcards(cards, game)} to deal the rest"
    raise wrong_size(_whose(seat), len(cards), game, advice, board=bool(board))


def _is_pattern(text: str, cards: int, seat: int, game: Game) -> bool:
    """Whether Omaha cards name parts of hands, as `As,Ks` does, and are not a hand mistyped.

    Three cards in one piece, or the hero's two, are more likely a slip or the wrong game.
    """
    if cards in (0, game.hole_cards):
        return False
    if "," not in text.strip(", "):
        return cards <= (2 if seat else 1) and text.strip().isalnum()
    from simulator.poker.ranges.text.loose_cards import lists_patterns

    return lists_patterns(text, game.hole_cards)


def _check_one_hand(text: str, seat: int, game: Game) -> None:
    """In Omaha, `AsKs,AhKh` is both four cards and a range of two partly known hands."""
    parts = [cards for cards in map(read_cards, text.split(",")) if cards]
    if len(parts) > 1 and max(map(len, parts)) > 1:
        patterns = ",".join(_with_wildcards(part, game) for part in parts)
        raise InputError(
            f"{_whose(seat)} {quote(text)} could be one hand or a range: write "
            f"{write_cards(chain(*parts))} or {patterns}."
        )


def _with_wildcards(cards: tuple[Card, ...], game: Game) -> str:
    return write_cards(cards) + "*" * (game.hole_cards - len(cards))


def _partly_known_player(hand: Hand, seat: int, game: Game) -> Player:
    """In stud and draw games: the cards known or kept."""
    if is_range(hand):
        raise InputError(no_ranges(game))
    try:
        cards = read_cards(hand)  # type: ignore[arg-type]
    except InputError:
        if not isinstance(hand, str):
            raise
        raise InputError(f"{_whose(seat)} {quote(hand)} is not cards. {no_ranges(game)}") from None
    if len(cards) > game.hole_cards:
        advice = f"{game.name} takes at most {game.hole_cards}"
        advice += ": the cards kept, with discards as dead cards" if game.draws else ""
        raise wrong_size(_whose(seat), len(cards), game, advice, board=False)
    return Player(cards)


def _ranged_player(
    hand: Hand, seat: int, game: Game, board: tuple[Card, ...], library: "Library | None"
) -> Player:
    """A range of one combo is a known hand, and one of every combo alike a random hand."""
    from simulator.poker.ranges.range import Range, combos_in, history_on

    try:
        is_ready = isinstance(hand, Range) and hand.game == game.name
        given: Any = hand
        held = given if is_ready else Range(given, game=game.name, board=board, library=library)
    except InputError as error:
        raise type(error)(f"{_whose(seat)}: {error}") from None
    if not held:
        raise InputError(f"{_whose(seat)} {_why_empty(held)}")
    name, stages = history_on(held, board)
    masks, weights = combos_in(held)
    if len(masks) == 1:
        cards = tuple(card for card in reversed(CARDS) if masks[0] >> card & 1)
        return Player(cards, None, name, stages)
    if len(masks) == comb(len(game.deck), game.hole_cards) and weights.min() == weights.max():
        return Player((), None, name, stages)
    return Player((), held, name, stages)


def _why_empty(hands: "Range") -> str:
    sizes = [size for size, stage in hands.stages if not stage]
    for street, size in STREETS.items():
        if sizes[:1] == [size]:
            return f"{quote(hands.name)} has no combo left on the {street}: widen that filter."
    name = f"{quote(hands.name)} " if hands.name else ""
    return f"{name}is an empty range: a player needs at least one combo."


def owner(seat: int) -> str:
    return f"villain {seat}'s" if seat else "the hero's"


def _whose(seat: int) -> str:
    return f"{owner(seat).capitalize()} hand"


def is_range(hand: object) -> bool:
    """Without importing ranges, which a spot of plain hands never needs."""
    ranges = sys.modules.get("simulator.poker.ranges")
    return hasattr(ranges, "Range") and isinstance(hand, ranges.Range)  # type: ignore[union-attr]
