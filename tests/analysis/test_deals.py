import io
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest

from simulator import InputError, sample_deals, simulate
from simulator.engine.sampling import sampler
from simulator.plots.deals import plot_deals
from simulator.poker.cards import mask_of, read_cards
from simulator.poker.games import find_game
from simulator.poker.holdings.classifier import classify
from simulator.poker.holdings.names import rungs

SPOTS = [
    {"hero": "AsKs", "villains": 2, "dead": "2c2d"},
    {"hero": "77,AK:0.3", "villains": ["QQ+,AK", "random"], "board": "2s7s9d"},
    {"hero": "random", "game": "shortdeck"},
    {"hero": "As2s3dKd", "villains": 2, "game": "omaha8", "board": "4c5cKh8d"},
]


@pytest.mark.parametrize("spot", SPOTS)
def test_the_deals_are_those_that_simulate_counts_on_any_workers(spot, monkeypatch):
    monkeypatch.setattr(sampler, "BLOCK_SECONDS", 1e-5)
    options = spot | {"trials": 5001, "seed": 3}
    deals, result = sample_deals(**options, workers=1), simulate(**options)
    assert len(deals) == 5001
    assert deals.hero_share.mean() == pytest.approx(result.equity, abs=1e-12)
    assert (deals.hero_share == 1).sum() == round(result.win * 5001)
    assert np.allclose(deals.filter(like="_share").sum(axis=1), 1)
    with ThreadPoolExecutor(2) as pool:
        for workers in 3, pool:
            pd.testing.assert_frame_equal(sample_deals(**options, workers=workers), deals)


@pytest.mark.parametrize("spot", SPOTS)
def test_a_rows_shares_and_rungs_follow_from_its_cards(spot):
    deals, game = sample_deals(**spot, trials=25, seed=1), find_game(spot.get("game", "holdem"))
    names = list(deals.columns[3:-1:5])
    for row in deals.to_dict("records"):
        board = row["flop"] + row["turn"] + row["river"]
        assert board.startswith(spot.get("board", ""))
        for name in names:
            others = [row[other] for other in names if other != name]
            ended = simulate(row[name], others, board=board, dead=spot.get("dead"), game=game.name)
            assert row[f"{name}_share"] == pytest.approx(ended.equity)
            masks = np.array([mask_of(read_cards(row[name]))])
            for size, street in enumerate(["flop", "turn", "river"], 3):
                [(_, held)] = classify(masks, read_cards(board)[:size], game)
                assert row[f"{name}_{street}"] == rungs(game)[held.rung[0]]


def test_a_pair_flops_a_set_or_better_as_often_as_it_should():
    deals = sample_deals("7s7d", seed=1)
    chance = 1 - (48 * 47 * 46 - 12 * 24) / (50 * 49 * 48)  # a seven, or trips on the board
    assert abs((deals.hero_flop >= "Set").mean() - chance) < 4 * (chance / len(deals)) ** 0.5
    assert list(deals.columns[:9]) == [
        *("flop", "turn", "river", "hero", "hero_share"),
        *("hero_flop", "hero_turn", "hero_river", "villain_1"),
    ]


def test_a_drawn_seed_repeats_the_deals():
    deals = sample_deals("AK", trials=50)
    assert deals.equals(sample_deals("AK", trials=50, seed=deals.attrs["seed"]))


@pytest.mark.parametrize(
    ("options", "words"),
    [({"game": "stud"}, "has no board"), ({"trials": 1e12}, "GB of memory"), ({"trials": 0}, "0")],
)
def test_refusals(options, words):
    with pytest.raises(InputError, match=words):
        sample_deals("random", **options)


def test_the_plot_draws_rows_that_have_been_through_csv():
    deals = sample_deals("AhKh", "QsQd", board="Jh7h2c", trials=500, seed=1)
    read = pd.read_csv(io.StringIO(deals.to_csv(index=False)))
    widths = [[bar.get_width() for bar in plot_deals(rows).patches] for rows in (deals, read)]
    assert widths[0] == widths[1]
    assert widths[0][0] == (deals.hero_share == 1).mean()
    assert sum(widths[0]) == pytest.approx(3)
    with pytest.raises(InputError, match="choose hero or villain_1"):
        plot_deals(deals, player="villain")
    with pytest.raises(InputError, match="no deals"):
        plot_deals(deals[:0])
    with pytest.raises(InputError, match="is no holding"):
        plot_deals(read.assign(hero_turn="Sets"))
