"""The parts of a kernel program that a spot's cards and game decide."""

from array import array
from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from simulator.kernels import jobs
from simulator.kernels.loader import Stage
from simulator.poker.cards import RANKS
from simulator.poker.errors import InputError
from simulator.poker.games import Game, Ranking
from simulator.poker.spot import Spot

_RULES = {
    Ranking.SHORT_DECK: jobs.SHORT_DECK,
    Ranking.SHORT_DECK_TRIPS: jobs.SHORT_DECK | jobs.TRIPS_HIGH,
    Ranking.DEUCE_TO_SEVEN: jobs.LOWBALL,
}
_SIZES_WITHOUT_BOARD = {Ranking.BADUGI: (4,), Ranking.DEUCE_TO_SEVEN: (5,)}
_SIX = RANKS.index("6")
_OWN_KERNELS = {Ranking.ACE_TO_FIVE: "low.razz", Ranking.BADUGI: "low.badugi"}


def slots(spot: Spot) -> jobs.Slots:
    """A slot for each card of the board, the hands, any second board, and the cards left out."""
    game = spot.game
    cards = [*spot.board, *[jobs.UNKNOWN] * (game.board_cards - len(spot.board))]
    for player in spot.players:
        source = jobs.UNKNOWN if player.range is None else jobs.RANGED
        cards += player.cards + (source,) * (game.hole_cards - len(player.cards))
    cards += spot.second_cards + (jobs.UNKNOWN,) * (spot.second_slots - len(spot.second_cards))
    cards += (*spot.dead, *range(game.lowest_card))
    return np.frombuffer(array("b", cards), np.int8)


def slot_rows(
    shape: Spot, boards: NDArray[Any], hands: NDArray[Any], dead: NDArray[Any]
) -> jobs.Slots:
    """A row of `slots` for each row of cards, in a spot of this shape that has no known card."""
    first_dead = hand_slot(shape, len(shape.players))
    template = np.insert(slots(shape), [first_dead] * dead.shape[1], jobs.UNKNOWN)
    rows = np.tile(template, (len(hands), 1))
    for first, cards in (0, boards), (hand_slot(shape, 0), hands), (first_dead, dead):
        rows[:, first : first + cards.shape[1]] = cards
    return rows


def hand_slot(spot: Spot, seat: int) -> int:
    return spot.game.board_cards + seat * spot.game.hole_cards


def check_rankable(game: Game) -> None:
    """Refuse a game that no kernel was written for, which would be ranked wrongly in silence."""
    size, rules, board = game.hole_cards, game.ranking, game.board_cards
    is_short = rules in (Ranking.SHORT_DECK, Ranking.SHORT_DECK_TRIPS)
    if game.must_play is not None:
        fits = (game.must_play, board, rules) == (2, jobs.BOARD, Ranking.HIGH) and 4 <= size <= 6
    elif board:
        fits = (size, board) == (2, jobs.BOARD) and not (game.is_lowball or game.hi_lo)
    else:
        fits = size in _SIZES_WITHOUT_BOARD.get(rules, (5, 6, 7))
    if not fits or (is_short and game.lowest_rank != _SIX) or (game.hi_lo and game.is_lowball):
        raise InputError(
            f"No kernel ranks {game.name}, with {size} hole cards and a board of {board} under "
            "these rules: see 'Adding a game' in docs/architecture.md."
        )


def ranking(game: Game, hands: int, loose_cards: int = 0) -> Stage:
    """Gives a strength to rows of the game's hands, or of so many cards without a board."""
    check_rankable(game)
    job = jobs.Rank(hands, loose_cards or game.hole_cards, _RULES.get(game.ranking, 0))
    if game.must_play:
        return Stage("omaha.high", job)
    kernel = "high.with_board" if game.board_cards and not loose_cards else "high.without_board"
    if job.rules:
        kernel += "_by_rules"
    return Stage(_OWN_KERNELS.get(game.ranking, kernel), job)


def strength_rows(spot: Spot, seats: Iterable[int]) -> list[int]:
    halves = range(1 + spot.has_halves)
    return [half * len(spot.players) + seat for seat in seats for half in halves]


def judging(spot: Spot) -> tuple[Stage, ...]:
    """The stages that turn dealt cards into each player's outcome."""
    players = len(spot.players)
    if not spot.has_two_boards:
        return _judging(spot.game, players)
    rank = ranking(spot.game, players)
    swap = jobs.SwapBoards(spot.second_slots, hand_slot(spot, players), players=0)
    there = Stage("tallying.swap_boards", swap)
    back = Stage("tallying.swap_boards", swap._replace(players=players))
    return there, rank, back, rank, Stage("tallying.settle_halves", jobs.Settle(players, 1))


@cache
def _judging(game: Game, players: int) -> tuple[Stage, ...]:
    high = ranking(game, players)
    if not game.hi_lo:
        return high, Stage("tallying.settle", jobs.Settle(players))
    low = Stage("low.omaha_eight" if game.must_play else "low.stud_eight", high.job)
    return high, low, Stage("tallying.settle_halves", jobs.Settle(players))


def locating(keys: jobs.Integers, first_slot: int, cards: int, seats: range) -> Stage:
    scratch = np.empty(jobs.ROW, np.int64)
    job = jobs.Locate(keys, len(keys), first_slot, cards, seats[0], len(seats), scratch)
    return Stage("grouping.by_cards", job)


def classifying(spot: Spot) -> Stage:
    """Groups deals by each player's place in the game's categories, the worst first."""
    ranking = spot.game.ranking
    rules = jobs.LOWBALL if ranking == Ranking.ACE_TO_FIVE else _RULES.get(ranking, 0)
    kernel = "low.classify_badugi" if ranking == Ranking.BADUGI else "high.classify"
    return Stage(kernel, jobs.Classify(len(spot.players), rules))


def seconds_per_deal(spot: Spot) -> float:
    """A fixed estimate for one core. It sizes the blocks, so it must never come from a clock."""
    game = spot.game
    hands = len(spot.players) * (1 + spot.has_two_boards)
    return 1.5e-9 * (game.hole_cards + game.hi_lo + bool(game.lowest_card)) * hands
