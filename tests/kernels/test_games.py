"""Every game's kernels against the plain evaluator."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from simulator import InputError, evaluate_many, showdown
from simulator.engine import stages
from simulator.engine.sampling.sampler import Sampler
from simulator.engine.tallies.groupings import ByCategory
from simulator.engine.tallies.statistics import shares
from simulator.poker.games import GAMES
from simulator.poker.ranking import categories
from simulator.poker.spot import read_spot
from tests.kernels.recording import live_deals
from tests.kernels.test_high import all_hands
from tests.plain import plain_value

DECKS = {
    "full": range(52),
    "high ranks": range(28, 52),
    "low ranks": [*range(24), *range(48, 52)],
    "two suits": range(0, 52, 2),
    "four ranks": range(36, 52),
}
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def shuffled(deck, rows, size):
    return np.random.default_rng(1).permuted(np.tile(deck, (rows, 1)), axis=1)[:, :size]


def assert_same_order(strengths, values):
    ordered = sorted(set(zip(strengths.tolist(), values, strict=True)))
    assert len(ordered) == len(set(values)) == len(set(strengths.tolist()))
    assert [value for _, value in ordered] == sorted(set(values))


@pytest.mark.slow
@each_game
def test_strengths_are_in_the_plain_order(game):
    size, rows = game.hole_cards + game.board_cards, 40 if game.must_play else 200
    decks = ([card for card in deck if card in game.deck] for deck in DECKS.values())
    hands = np.concatenate([shuffled(deck, rows, size) for deck in decks])
    values = [
        plain_value(h[: game.hole_cards], h[game.hole_cards :], game=game.name) for h in hands
    ]
    assert_same_order(evaluate_many(hands, game=game.name), values)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "distinct"), [("razz", 6175), ("draw27", 7462), ("badugi", 1092)])
def test_every_low_hand_is_in_the_plain_order(game, distinct):
    hands = np.array([*combinations(range(52), 4)]) if game == "badugi" else next(all_hands(52, 5))
    strengths, first = np.unique(evaluate_many(hands, game=game), return_index=True)
    assert len(strengths) == distinct
    assert_same_order(strengths, [plain_value(hand, game=game) for hand in hands[first]])


@pytest.mark.slow
@pytest.mark.parametrize(("game", "size"), [("omaha", 4), ("omaha5", 5), ("omaha6", 6)])
@pytest.mark.parametrize("deck", DECKS)
def test_an_omaha_hand_is_its_best_two_with_three(game, size, deck):
    hands = shuffled(DECKS[deck], 30_000, size + 5)
    fives = [
        evaluate_many(hands[:, [*two, *three]])
        for two in combinations(range(size), 2)
        for three in combinations(range(size, size + 5), 3)
    ]
    assert np.array_equal(evaluate_many(hands, game=game), np.max(fives, 0))


@pytest.mark.slow
@each_game
@pytest.mark.parametrize("deck", ["full", "low ranks"])
def test_the_tally_is_that_of_plain_showdowns_on_the_same_deals(game, deck):
    players, trials, size = 3, 50 if game.must_play else 150, game.hole_cards
    dead = [card for card in game.deck if card not in DECKS[deck]]
    spot = read_spot("random", players - 1, dead=dead, game=game.name)
    sampler, expected = Sampler(spot, ByCategory(), 3), Counter()
    program = sampler.program(trials, 0)[1]
    for deal in live_deals(program[:1], "cards", stages.hand_slot(spot, players)):
        hands = deal[game.board_cards :].reshape(players, size)
        result = showdown(hands, deal[: game.board_cards], game=game.name)
        for seat, (value, share) in enumerate(zip(result.values, result.shares, strict=True)):
            expected[value.category, seat, round(share, 9)] += 1
    counted = Counter()
    for (group, seat, outcome), deals in np.ndenumerate(sampler.count(trials, 0)):
        counted[categories(game)[group], seat, round(shares(spot)[outcome], 9)] += deals
    assert counted == expected


@pytest.mark.parametrize(
    ("game", "cards", "cause"),
    [
        ("omaha", [0, 1, 2, 3, 4], "needs 9 cards"),
        ("badugi", [0, 1, 2, 3, 4], "needs 4 cards"),
        ("shortdeck", [0, 20, 21, 22, 23], "from 16 to 51"),
    ],
)
def test_rows_must_suit_the_game(game, cards, cause):
    with pytest.raises(InputError, match=cause):
        evaluate_many([cards], game=game)
