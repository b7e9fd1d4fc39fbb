"""Ranges that narrow street by street: `22+ flop: top pair+, fd turn: two pair+`."""

from collections.abc import Sequence

from simulator.poker.cards import Card, write_cards
from simulator.poker.errors import InputError, counted, option, quote
from simulator.poker.players import Library, Stages
from simulator.poker.ranges.range import Range, labelled
from simulator.poker.streets import STREETS, Filter


def narrow(
    hands: Range,
    name: str,
    filters: Sequence[Filter],
    board: tuple[Card, ...],
    library: "Library | None",
) -> Range:
    """The range after each street's filter. `name` is what to call the hands before them."""
    for each in filters:
        if len(board) < (size := STREETS[each.street]):
            example = option("board", "Jh9h6cAd7s"[: 2 * size])
            has = f"the board has {counted(len(board), 'card')}" if board else "there is no board"
            raise InputError(
                f"{quote(str(each))} needs the {each.street}, but {has}: give {size} cards, as in "
                f"{example}, or take that filter out."
            )
    stages = [(0, hands)]
    for street, holdings in filters:
        try:
            hands = hands.keep(holdings, board[: STREETS[street]])
        except InputError as error:
            raise InputError(f"On the {street}: {error}") from None
        stages.append((STREETS[street], hands))
    name = " ".join([name, *map(str, filters)]).strip()
    notes = stages[0][1].notes
    return labelled(
        hands, name=name, stages=tuple(stages), _board=board[: stages[-1][0]], notes=notes
    )


def history_on(hands: Range, board: tuple[Card, ...]) -> tuple[str, Stages]:
    """A range's name and stages in a spot. On another board the stages would mislead."""
    own = hands._board
    if all(set(own[:size]) == set(board[:size]) for size, _ in hands.stages):
        return hands.name, hands.stages
    return f"{hands.name} (on {write_cards(own)})", ()
