import math
import random

import numpy as np
import pytest

from simulator import Range, simulate
from simulator.generate.omaha_order import TRIALS, VILLAINS, write_order
from simulator.poker.ranges.combo_sets import every_combo, write_combo
from simulator.poker.ranges.omaha.order import ORDER_FILE, classes

EQUITIES, ERRORS = np.load(ORDER_FILE).astype(float)


def test_every_class_has_its_trials():
    assert len(EQUITIES) == len(classes()[0])
    # A share of a pot varies no more than a coin does, and ties take little of that away.
    of_a_coin = ERRORS / np.sqrt(EQUITIES * (1 - EQUITIES) / TRIALS)
    assert 0.8 < of_a_coin.min() <= of_a_coin.max() < 1.001


def test_a_random_hand_has_a_fair_share():
    shares = np.bincount(classes()[1]) / len(classes()[1])
    assert abs(shares @ EQUITIES - 1 / (VILLAINS + 1)) < 4 * np.linalg.norm(shares * ERRORS)


def test_the_command_makes_the_start_of_the_file(tmp_path):
    write_order(tmp_path / "order.npy", classes()[0][:8].tolist())
    assert np.array_equal(np.load(tmp_path / "order.npy"), np.load(ORDER_FILE)[:, :8])


def test_a_sample_of_the_file_agrees_with_fresh_trials():
    for place in random.Random(1).sample(range(len(EQUITIES)), 12):
        hand = write_combo(int(every_combo(4)[classes()[1] == place][0]))
        result = simulate(hand, VILLAINS, game="omaha", trials=TRIALS, seed=len(EQUITIES) + place)
        assert abs(result.equity - EQUITIES[place]) < 4 * math.hypot(result.stderr, ERRORS[place])


@pytest.mark.parametrize("percent", [0.5, 15, 99])
def test_a_share_is_the_best_whole_classes(percent):
    best, rest = (Range(text, game="omaha") for text in (f"{percent}%", f"{percent}%-100%"))
    held, equities = np.isin(every_combo(4), best._masks), EQUITIES[classes()[1]]
    assert abs(len(best) - len(held) * percent / 100) <= 12  # half of the largest class
    assert equities[held].min() >= equities[~held].max()
    assert np.array_equal(rest._masks, every_combo(4)[~held])
