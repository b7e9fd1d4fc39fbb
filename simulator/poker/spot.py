"""A question about a hand, read and checked once. Everything below trusts a `Spot`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from numbers import Real
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex, TypeAlias

from simulator.poker.board import read_board
from simulator.poker.cards import Card, Cards, check_distinct, is_card, mask_of, read_cards
from simulator.poker.errors import InputError, listed, option, quote
from simulator.poker.games import DEFAULT_GAME, Game, find_game
from simulator.poker.names import Library, check_library
from simulator.poker.numbers import whole_number
from simulator.poker.players import Hand, Player, is_range, owner, read_player, seat_name
from simulator.poker.refusals import check_in_deck, check_not_weights, check_seats

if TYPE_CHECKING:
    from simulator.poker.ranges import Range

MAX_VILLAINS = 21
_FEW_CARDS = re.compile("((10|[2-9tjqka])[cdhs]){1,2}", re.IGNORECASE)

# With one `Iterable`, and not `Hand`'s too, mypy can tell what a mixed list is meant to be.
Villains: TypeAlias = "SupportsIndex | str | Range | Iterable[Hand | SupportsIndex]"


class Spot(NamedTuple):
    game: Game
    players: tuple[Player, ...]  # the hero first
    board: tuple[Card, ...]
    dead: tuple[Card, ...]
    second_board: tuple[Card, ...] | None = None  # the same as `board` if that is run twice

    @property
    def has_two_boards(self) -> bool:
        return self.second_board is not None

    @property
    def has_halves(self) -> bool:
        """Whether the pot can be won half by half."""
        return self.game.hi_lo or self.second_board is not None

    @property
    def second_cards(self) -> tuple[Card, ...]:
        """Those that are known to be on the second board alone."""
        return self.second_board if self.second_board and self.second_board != self.board else ()

    @property
    def second_slots(self) -> int:
        """How many cards a second board takes from the deck."""
        if self.second_board is None:
            return 0
        return self.game.board_cards - len(self.second_board) + len(self.second_cards)

    @property
    def places(self) -> list[tuple[str, tuple[Card, ...]]]:
        """The known cards, under names for messages."""
        hands = [(f"in {owner(n)} hand", p.cards) for n, p in enumerate(self.players) if p.cards]
        return [*hands, ("on the board", self.board), ("in the dead cards", self.dead)]

    @property
    def names(self) -> list[str]:
        return [seat_name(seat) for seat in range(len(self.players))]

    @property
    def ranged_seats(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.range is not None]

    @property
    def hands_are_known(self) -> bool:
        return all(len(player.cards) == self.game.hole_cards for player in self.players)

    @property
    def known_mask(self) -> int:
        """Every card that cannot be dealt."""
        held = [player.cards for player in self.players]
        known = chain(self.board, self.second_cards, self.dead, *held)
        return mask_of(known) | (1 << self.game.lowest_card) - 1


def read_spot(
    hero: Hand,
    villains: Villains = 1,
    board: "Cards | None" = None,
    dead: "Cards | None" = None,
    game: str = DEFAULT_GAME,
    library: "Library | None" = None,
) -> Spot:
    check_library(library)
    given = [hero, *_villain_hands(villains)]
    rules = game_for(game, given)
    shared = read_board(board, rules)
    check_distinct([("on the board", shared)])
    if rules.must_play:
        _check_not_in_pieces(given[1:], rules)
    players = tuple(
        [read_player(hand, seat, rules, shared, library) for seat, hand in enumerate(given)]
    )
    spot = Spot(rules, players, shared, read_cards(dead))
    places = spot.places
    check_distinct(places)
    check_in_deck(places, rules)
    check_seats(len(players), len(spot.dead), rules)
    for seat in spot.ranged_seats:
        check_unblocked(spot, seat)
    return spot


def game_for(game: str, hands: Iterable[Any]) -> Game:
    """The game that was named; or else that of any `Range` among the hands; or else hold'em."""
    names = sorted({hand.game for hand in hands if is_range(hand)}) if game is DEFAULT_GAME else []
    if len(names) > 1:
        raise InputError(
            f"The ranges are for {listed(names)}: say which is played, as in "
            f"{option('game', names[-1])}."
        )
    return find_game(names[0] if names else game)


def _check_not_in_pieces(villains: list[Hand], game: Game) -> None:
    """In Omaha `Ah` is a range, so `Ah Kh Qh Jh` could be four villains as well as one."""
    pieces = [hand for hand in villains if isinstance(hand, str) and _FEW_CARDS.fullmatch(hand)]
    if len(pieces) > 1:
        stars = (piece + "*" * (game.hole_cards - len(read_cards(piece))) for piece in pieces)
        raise InputError(
            f"{quote(' '.join(pieces))} could be one hand or several villains: write "
            f"{''.join(pieces)} or {' '.join(stars)}."
        )


def check_unblocked(spot: Spot, seat: int) -> None:
    player = spot.players[seat]
    masks, known = player.all_combos.masks, spot.known_mask
    if masks[0] & known and (masks & known).all():  # one combo usually settles it
        hands = [(f"{owner(n)} hand", each.cards) for n, each in enumerate(spot.players)]
        boards = [("the board", spot.board), ("the second board", spot.second_cards)]
        places = [*boards, ("the dead cards", spot.dead), *hands]
        name = player.name or str(player)
        blockers = listed(place for place, cards in places if (masks & mask_of(cards)).any())
        raise InputError(
            f"Cannot deal {owner(seat)} range {quote(name)}: every combo uses a card of {blockers}."
        )


def villains_from_text(texts: Sequence[str]) -> "int | list[str]":
    """Villains as typed on a command line, where a lone number is a count unless it is a hand.

    >>> villains_from_text(["2"]), villains_from_text(["22"]), villains_from_text(["76"])
    (2, ['22'], ['76'])
    """
    for text in map(str.strip, texts):
        if text[-1:].isalpha():
            continue
        is_hand = re.fullmatch("[2-9]{2,6}", text) and (len(text) > 2 or text[0] >= text[1])
        if is_hand or not re.fullmatch(r"[-+]?\d+(\.\d*)?", text):
            continue
        if len(texts) > 1:
            raise InputError(
                f"The count {quote(text)} must stand alone: beside other villains, write 'random' "
                "for each unknown hand."
            )
        if re.fullmatch("[2-9]{2}", text):
            raise InputError(
                f"{text} is too many villains (at most {MAX_VILLAINS}); for the hand, write "
                f"{text[::-1]}."
            )
        return _villain_count(text)
    return list(texts)


def _villain_count(count: object) -> int:
    return whole_number(count, "The number of villains", 1, MAX_VILLAINS)


def _villain_hands(villains: Villains) -> list[Hand]:
    if getattr(villains, "ndim", None) == 0:  # a count as an array or a tensor
        villains = villains.item()  # type: ignore[union-attr]
    if isinstance(villains, Real) and not isinstance(villains, Card):
        return ["random"] * _villain_count(villains)
    check_not_weights(villains)
    hands: list[Hand]
    if (
        isinstance(villains, str | Mapping)
        or is_range(villains)
        or not isinstance(villains, Iterable)
    ):
        hands = [villains]  # type: ignore[list-item]
    else:
        hands = list(villains)  # type: ignore[arg-type]
        if hands and all(map(is_card, hands)):
            hands = [hands]  # type: ignore[list-item]
        elif any(isinstance(hand, Real) for hand in hands):
            raise InputError(
                f"villains takes one count or a list of hands, not {quote(villains)}: "
                "write 'random' for each unknown hand."
            )
    if not 1 <= len(hands) <= MAX_VILLAINS:
        _villain_count(len(hands))  # which refuses it
    return hands
