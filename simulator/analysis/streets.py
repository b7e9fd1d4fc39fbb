"""A hand as it stood on each street, with each range narrowed only that far."""

from simulator.analysis.combos import combo_count
from simulator.analysis.frames import Rows, rows_by_player
from simulator.display.progress import ProgressBar
from simulator.engine.planning import answer
from simulator.engine.settings import Settings
from simulator.engine.tallies.groupings import Ungrouped
from simulator.engine.weights import combos
from simulator.poker.errors import InputError
from simulator.poker.players import Hand
from simulator.poker.spot import Spot, read_spot
from simulator.poker.streets import STREETS
from simulator.poker.two_boards import check_one_board


def street_rows(spot: Spot, last: Rows, settings: Settings) -> Rows:
    """The rows of `EquityResult.streets()`. `last` are the players' rows for the spot itself."""
    check_one_board(spot, "The equity street by street")
    if len(spot.board) not in STREETS.values():
        raise InputError("Streets need a board: give the flop, the turn or the river.")
    if settings.exact:  # an earlier street may be far too big to enumerate
        settings = settings._replace(exact=None)
    rows = []
    for street, size in {"preflop": 0, **STREETS}.items():
        if size > len(spot.board):
            break
        then = _spot_on(spot, size)
        found = last if size == len(spot.board) else _count(then, settings)
        for seat, row in enumerate(found):
            count = combo_count(then, seat)
            weight = combos(then, seat).weights.sum() if then.players[seat].range else count
            rows.append({"street": street, **row, "combos": count, "weight": float(weight)})
    return rows


def _count(spot: Spot, settings: Settings) -> Rows:
    with ProgressBar(None) as progress:
        tally = answer(spot, Ungrouped(), settings, progress)
    return rows_by_player(spot, tally.counts[0].tolist(), tally.deals, tally.seed)


def _spot_on(spot: Spot, size: int) -> Spot:
    """With the first `size` cards of the board."""
    hands: list[Hand] = []
    for player in spot.players:
        reached = [stage for cards, stage in player.stages if cards <= size]
        hands.append(reached[-1] if reached else player.range or player.cards or "random")
    return read_spot(hands[0], hands[1:], spot.board[:size], spot.dead, spot.game.name)
