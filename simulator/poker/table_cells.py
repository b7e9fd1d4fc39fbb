"""The questions of an equity table, read and checked once: each hand against each opposition."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from numbers import Real
from typing import NamedTuple, TypeAlias

from simulator.poker.cards import Card, Cards, is_card
from simulator.poker.errors import InputError, option, quote
from simulator.poker.names import Library
from simulator.poker.players import Hand, Player
from simulator.poker.ranges import Range
from simulator.poker.ranges.starting_hands import split_by_class
from simulator.poker.spot import MAX_VILLAINS, Spot, Villains, game_for, read_spot
from simulator.poker.streets import needs_context

Heroes: TypeAlias = "str | Range | Iterable[Hand] | None"
Opposition: TypeAlias = "Villains"

_JOINT = " vs "


class TableCell(NamedTuple):
    hand: str
    villains: int | str
    spot: Spot | str  # or why the hand cannot be dealt


class TableCells(NamedTuple):
    spots: list[Spot]  # each opposition, against a random hero
    cells: list[TableCell]


def read_cells(
    hands: Heroes,
    villains: Opposition,
    board: "Cards | None",
    dead: "Cards | None",
    game: str,
    library: "Library | None" = None,
) -> TableCells:
    first, *others = _oppositions(villains)
    hands = list(hands) if isinstance(hands, Iterator) else hands
    given = [part if isinstance(part, list | tuple) else [part] for part in (hands, first)]
    game = game_for(game, chain(*given)).name
    spots = [read_spot("random", first, board, dead, game, library)]
    spots += [
        read_spot("random", other, spots[0].board, spots[0].dead, game, library) for other in others
    ]
    labels = [_label(spot) for spot in spots]
    if len(set(labels)) < len(labels):
        raise InputError(f"villains repeats a count in {quote(labels)}: give each only once.")
    return TableCells(
        spots,
        [
            TableCell(hero.name or str(hero), label, _seat(hero, spot))
            for hero in _read_heroes(hands, spots[0], library)
            for label, spot in zip(labels, spots, strict=True)
        ],
    )


def villain_names(label: object) -> list[str]:
    """The villains behind a value of the `villains` column, even one read back from CSV.

    >>> villain_names(2), villain_names(22), villain_names("QQ+,AKs vs random")
    (['random', 'random'], ['22'], ['QQ+,AKs', 'random'])
    """
    text = str(label)
    is_count = text.isdigit() and int(text) <= MAX_VILLAINS
    return ["random"] * int(text) if is_count else text.split(_JOINT)


def _label(spot: Spot) -> int | str:
    names = [str(player) for player in spot.players[1:]]
    return len(names) if set(names) == {"random"} else _JOINT.join(names)


def _oppositions(villains: Opposition) -> list[Villains]:
    if isinstance(villains, str | Range | Mapping) or not isinstance(villains, Iterable):
        return [villains]
    # Of a huge range of counts, this is enough to refuse.
    items = list(villains[: MAX_VILLAINS + 1] if isinstance(villains, range) else villains)
    is_series = items and all(isinstance(n, Real) and not isinstance(n, Card) for n in items)
    return items if is_series else [items]  # type: ignore[return-value]


def _read_heroes(hands: Heroes, spot: Spot, library: "Library | None") -> list[Player]:
    game = spot.game

    def as_range(hand: Hand) -> Range:
        return Range(hand, game=game.name, board=spot.board, library=library)  # type: ignore[arg-type]

    chosen: list[Hand]
    if hands is None and game.hole_cards != 2:
        example = ("AAKKds", "JT98ds") if game.must_play else ("As2d3c", "KsKd7c")
        raise InputError(
            f"{game.title} has no grid of starting hands: choose some, as in "
            f"{option('hands', *example)}."
        )
    if isinstance(hands, str | Range) and not game.board_cards:
        chosen = [hands]
    elif hands is None or isinstance(hands, str | Range | Mapping):
        if not (whole := as_range("random" if hands is None else hands)):
            raise InputError("hands is an empty range: a table needs at least one combo.")
        chosen = [*split_by_class(whole)]
    elif not isinstance(hands, Iterable) or not (chosen := list(hands)):
        raise InputError(
            f"hands takes a range such as 'TT+,AK' or a list of hands, not {quote(hands)}."
        )
    elif all(map(is_card, chosen)):
        chosen = [chosen]  # type: ignore[list-item]
    # The board stays out of these spots, since a hand that it blocks keeps its row.
    chosen = [as_range(h) if isinstance(h, str) and needs_context(h) else h for h in chosen]
    return [read_spot(hand, game=game.name).players[0] for hand in chosen]


def _seat(hero: Player, spot: Spot) -> Spot | str:
    """The hero and the rest were each checked, so only a clash of cards can be refused here."""
    hand, *villains = (p.range or p.cards or "random" for p in (hero, *spot.players[1:]))
    try:
        return read_spot(hand, villains, spot.board, spot.dead, spot.game.name)
    except InputError as clash:
        return str(clash)
