"""The parts of a kernel program that a spot's cards and game decide."""

from collections.abc import Iterable

import numpy as np

from simulator.kernels import jobs
from simulator.kernels.loader import Stage
from simulator.poker.spot import Spot


def slots(spot: Spot) -> jobs.Slots:
    """A slot for each card of the board and of each hand, then the dead cards."""
    game = spot.game
    cards = [*spot.board, *[jobs.UNKNOWN] * (game.board_cards - len(spot.board))]
    for player in spot.players:
        source = jobs.UNKNOWN if player.range is None else jobs.RANGED
        cards += player.cards + (source,) * (game.hole_cards - len(player.cards))
    return np.frombuffer(bytes([card & 0xFF for card in (*cards, *spot.dead)]), np.int8)


def hand_slot(spot: Spot, seat: int) -> int:
    return spot.game.board_cards + seat * spot.game.hole_cards


def ranking(spot: Spot, rows: int) -> list[Stage]:
    """The stages that give a strength to this many rows of hands."""
    return [Stage("high.with_board", jobs.Rank(rows, spot.game.hole_cards))]


def strength_rows(spot: Spot, seats: Iterable[int]) -> list[int]:
    return sorted(seats)


def settling(spot: Spot) -> Stage:
    return Stage("tallying.settle", jobs.Settle(len(spot.players)))


def judging(spot: Spot) -> list[Stage]:
    """The stages that turn dealt cards into each player's outcome."""
    return [*ranking(spot, len(spot.players)), settling(spot)]


def locating(keys: jobs.Integers, first_slot: int, cards: int, seats: range) -> Stage:
    scratch = np.empty(jobs.ROW, np.int64)
    job = jobs.Locate(keys, len(keys), first_slot, cards, seats[0], len(seats), scratch)
    return Stage("grouping.by_cards", job)


def seconds_per_deal(spot: Spot) -> float:
    """A fixed estimate for one core. It sizes the blocks, so it must never come from a clock."""
    return 3e-9 * len(spot.players)
