"""The parts of a kernel program that a spot's cards and game decide."""

import numpy as np

from simulator.kernels import jobs
from simulator.kernels.loader import Stage
from simulator.poker.spot import Spot


def slots(spot: Spot) -> jobs.Slots:
    """A slot for each card of the board and of each hand, then the dead cards."""
    game, unknown = spot.game, (jobs.UNKNOWN,)
    cards = [*spot.board, *unknown * (game.board_cards - len(spot.board))]
    for player in spot.players:
        cards += player.cards + unknown * (game.hole_cards - len(player.cards))
    return np.frombuffer(bytes([card & 0xFF for card in (*cards, *spot.dead)]), np.int8)


def judging(spot: Spot) -> list[Stage]:
    """The stages that turn dealt cards into each player's outcome."""
    players = len(spot.players)
    return [
        Stage("high.with_board", jobs.Rank(players, spot.game.hole_cards)),
        Stage("tallying.settle", jobs.Settle(players)),
    ]


def seconds_per_deal(spot: Spot) -> float:
    """A fixed estimate for one core. It sizes the blocks, so it must never come from a clock."""
    return 3e-9 * len(spot.players)
