import numpy as np
import pytest

from simulator.engine.tallies.statistics import outcome_count, shares, summarise, summarise_player
from simulator.poker.spot import read_spot


@pytest.mark.parametrize("game", ["holdem", "omaha8"])
def test_both_summaries_are_those_of_the_list_of_shares(game):
    spot = read_spot("random", 3, game=game)
    counts = np.random.default_rng(1).integers(0, 50, outcome_count(spot))
    won = np.repeat(shares(spot), counts)
    one = summarise_player(spot, counts.tolist(), exact=False)
    assert one == summarise(spot, counts, exact=False)
    assert [one[name] for name in ("equity", "win", "lose", "stderr")] == pytest.approx(
        [won.mean(), (won == 1).mean(), (won == 0).mean(), won.std(ddof=1) / len(won) ** 0.5]
    )
