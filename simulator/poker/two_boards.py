"""Running it twice, and double-board pots. Each board wins half of the pot."""

from simulator.poker.board import read_board
from simulator.poker.cards import Card, Cards, check_distinct, write_cards
from simulator.poker.errors import InputError, counted, option
from simulator.poker.numbers import whole_number
from simulator.poker.refusals import check_seats, no_board
from simulator.poker.spot import Spot, check_unblocked

MOST_PLAYERS = 11


def with_boards(spot: Spot, runs: object = 1, second_board: "Cards | None" = None) -> Spot:
    """The spot with a second board, if `runs` or `second_board` asks for one."""
    is_rerun = whole_number(runs, "runs", 1, 2) == 2
    if not is_rerun and second_board is None:
        return spot
    _check_game(spot)
    if is_rerun and second_board is not None:
        raise InputError(
            f"{option('runs', 2)} deals the rest of one board twice, and a second board has cards "
            "of its own: give only one of them."
        )
    if is_rerun and len(spot.board) < spot.game.early_cards:
        raise InputError(
            f"{spot.game.title} shows its first board card before any bet, so both runs share it: "
            "give that card as the board."
        )
    both = spot._replace(second_board=spot.board if is_rerun else _read_second(spot, second_board))
    check_seats(len(spot.players), len(spot.dead), spot.game, both.second_slots)
    for seat in both.ranged_seats:
        check_unblocked(both, seat)
    return both


def check_one_board(spot: Spot, view: str) -> None:
    if spot.has_two_boards:
        raise InputError(f"{view} cannot take two boards: ask about each board by itself.")


def _check_game(spot: Spot) -> None:
    if not spot.game.board_cards:
        raise no_board(spot.game)
    if spot.game.hi_lo:
        raise InputError(f"Two boards are for the high games, not for {spot.game.title}.")
    if len(spot.players) > MOST_PLAYERS:
        raise InputError(
            f"Two boards take at most {MOST_PLAYERS} players, not {len(spot.players)}: give at "
            f"most {counted(MOST_PLAYERS - 1, 'villain')}."
        )


def _read_second(spot: Spot, second_board: "Cards | None") -> tuple[Card, ...]:
    cards = read_board(second_board, spot.game)
    if not cards:
        raise InputError(
            f"The second board has no cards: leave it out for one board, or give "
            f"{option('runs', 2)} for two that are still to be dealt."
        )
    if shared := [card for card in cards if card in spot.board]:
        raise InputError(
            f"{write_cards(shared, ' ')} cannot be on both boards. To deal the rest of one board "
            f"twice, give {option('runs', 2)}."
        )
    check_distinct([*spot.places, ("on the second board", cards)])
    if any(player.stages for player in spot.players):
        raise InputError(
            "A street filter could mean either board: narrow the range first, on the board you "
            "mean, and give its combos."
        )
    return cards
