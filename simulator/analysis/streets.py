"""A hand as it stood on each street, with each range narrowed only that far."""

from typing import Any

from simulator.analysis.combos import combo_count
from simulator.analysis.equity import equity_of
from simulator.analysis.result import player_rows
from simulator.engine.settings import Settings
from simulator.engine.weights import combos
from simulator.poker.errors import InputError
from simulator.poker.players import Hand
from simulator.poker.spot import Spot, read_spot
from simulator.poker.streets import STREETS
from simulator.poker.two_boards import check_one_board


def street_rows(spot: Spot, last: list[dict[str, Any]], settings: Settings) -> list[dict[str, Any]]:
    """The rows of `EquityResult.streets()`. `last` are the players' rows for the spot itself."""
    check_one_board(spot, "The equity street by street")
    if len(spot.board) not in STREETS.values():
        raise InputError("Streets need a board: give the flop, the turn or the river.")
    rows = []
    for street, size in {"preflop": 0, **STREETS}.items():
        if size > len(spot.board):
            break
        then = _spot_on(spot, size)
        found = last if size == len(spot.board) else player_rows(equity_of(then, settings))
        for seat, row in enumerate(found):
            count = combo_count(then, seat)
            weight = combos(then, seat).weights.sum() if then.players[seat].range else count
            rows.append({"street": street, **row, "combos": count, "weight": float(weight)})
    return rows


def _spot_on(spot: Spot, size: int) -> Spot:
    """With the first `size` cards of the board."""
    hands: list[Hand] = []
    for player in spot.players:
        reached = [stage for cards, stage in player.stages if cards <= size]
        hands.append(reached[-1] if reached else player.range or player.cards or "random")
    return read_spot(hands[0], hands[1:], spot.board[:size], spot.dead, spot.game.name)
