"""Small spots counted together get the counts that each gets alone."""

import numpy as np
import pytest

from simulator.engine.exact.small_spots import small_spot
from simulator.engine.planning import answer
from simulator.engine.settings import no_progress, read_settings
from simulator.engine.spot_queue import Question, answer_each
from simulator.engine.tallies.groupings import Ungrouped
from simulator.poker.games import find_game
from simulator.poker.spot import read_spot

#: The game, and the number of cards known on the board, among the dead and in each hand.
SHAPES = [
    ("holdem", 0, 0, 2, 2),
    ("holdem", 3, 0, 2, 2),
    ("holdem", 3, 2, 2, 2),
    ("holdem", 4, 0, 2, 2, 2),
    ("holdem", 4, 0, 0, 2),
    ("holdem", 5, 0, 2, 0),
    ("holdem", 5, 1, 2, 2),
    ("shortdeck", 3, 0, 2, 2),
    ("shortdeck-trips", 4, 2, 2, 2),
    ("omaha", 3, 0, 4, 4),
    ("omaha8", 4, 0, 4, 4, 4),
    ("stud8", 0, 3, 6, 6),
    ("razz", 0, 0, 7, 5),
]


def dealt(random, game, *sizes):
    deck = random.permutation(find_game(game).deck)
    board, dead, *hands = (part.tolist() for part in np.split(deck, np.cumsum(sizes))[:-1])
    hero, *villains = (hand or "random" for hand in hands)
    return read_spot(hero, villains, board, dead, game)


@pytest.mark.slow
def test_spots_of_mixed_shapes_are_counted_as_each_is_alone():
    random, settings = np.random.default_rng(1), read_settings(exact=True)
    spots = [dealt(random, *shape) for _ in range(8) for shape in SHAPES]
    assert all(map(small_spot, spots))
    together = answer_each((Question(spot, settings) for spot in spots), 1, no_progress)
    for spot, tally in zip(spots, together, strict=True):
        alone = answer(spot, Ungrouped(), settings, no_progress)
        assert (tally.counts.tolist(), tally.deals) == (alone.counts.tolist(), alone.deals)


@pytest.mark.parametrize(
    "spot",
    [
        read_spot("AsKs", "QQ", "2c3c4c5c"),
        read_spot("AsKs", "random"),
        read_spot("AsKs", "QdQc", dead="2c"),
        read_spot("AsKs", "QdQc", game="shortdeck"),
        read_spot("AsKs", "QdQc", "2c3c4c")._replace(second_board=()),
    ],
)
def test_ranges_two_boards_and_long_counts_have_plans_of_their_own(spot):
    assert small_spot(spot) is None


def test_a_small_spot_is_still_sampled_on_request():
    question = Question(read_spot("AsKs", "QdQc", "2c3c4c"), read_settings(trials=50, seed=3))
    (tally,) = answer_each([question], 1, no_progress)
    assert (tally.deals, tally.seed) == (50, 3)
