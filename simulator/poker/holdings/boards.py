"""The board and the dead cards that a range is looked at with, checked once."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from simulator.poker.board import read_board
from simulator.poker.cards import Card, Cards, check_distinct, mask_of
from simulator.poker.errors import InputError, counted, listed, quote
from simulator.poker.games import Game
from simulator.poker.ranges.data import combos_in, rules_of
from simulator.poker.refusals import check_in_deck

if TYPE_CHECKING:
    from simulator.poker.ranges import Range


def live_part(hands: "Range", board: Sequence[Card], dead: Sequence[Card]) -> "Range":
    """The combos of a range that use none of these cards."""
    places = [("the board", board), ("the dead cards", dead)]
    seen = [("on the board", board), ("in the dead cards", dead)]
    check_distinct(seen)
    check_in_deck(seen, rules_of(hands))
    if not hands:
        raise InputError("The range has no combo left: widen it, or its filters.")
    if not (live := hands.without([*board, *dead])):
        blockers = listed(
            name for name, cards in places if (combos_in(hands).masks & mask_of(cards)).any()
        )
        raise InputError(f"Every combo of {quote(str(hands))} uses a card of {blockers}.")
    return live


def read_flop_or_later(board: "Cards | None", game: Game) -> tuple[Card, ...]:
    cards = read_board(board, game)
    check_distinct([("on the board", cards)])
    if len(cards) < 3:
        raise InputError(
            f"The board has {counted(len(cards), 'card')}; made hands and draws need at least a "
            "flop, such as Ah7d2c."
        )
    return cards
