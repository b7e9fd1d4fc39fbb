import operator
import pickle
import random
from collections import Counter

import numpy as np
import pytest

from simulator import InputError, Range
from simulator.poker.spot import read_spot


@pytest.mark.parametrize("game", ["holdem", "shortdeck", "omaha"])
@pytest.mark.parametrize("join", [operator.or_, operator.and_, operator.add, operator.sub])
def test_operators_agree_with_counters(game, join):
    combos = [combo for combo, _ in Range("AAKK" if game == "omaha" else "JJ+,AK", game=game)]
    dice = random.Random(1)
    a, b = ({c: dice.randint(1, 4) / 4 for c in dice.sample(combos, 20)} for _ in range(2))
    wanted = {combo: min(weight, 1) for combo, weight in join(Counter(a), Counter(b)).items()}
    found = join(Range(a, game=game), Range(b.items(), game=game))
    assert (dict(found), found.game) == (wanted, game)


def test_scaling_and_rounding():
    aces = Range("AA")
    assert aces * 0.5 == np.float64(0.5) * aces == Range("AA:0.5")
    assert not aces * 0.1 + aces * 0.2 - aces * 0.3
    for factor in (-1, float("nan")):
        with pytest.raises(InputError, match="multiplied"):
            aces * factor
    with pytest.raises(InputError, match="cannot be combined"):
        aces | Range("AAKK", game="omaha")


def test_membership_and_weight():
    hands = Range({"AKs": 0.5, ("Qh", "Qd"): "25%"})
    assert all(hand in hands for hand in ["AsKs", "Ks As", "AKs", ("As", "Ks"), ("AsKs", 0.5)])
    assert not any(hand in hands for hand in ["AsKd", "AK", ("AsKs", 1.0)])
    assert [hands.weight(hand) for hand in ("QdQh", "2c2d", "AK")] == [0.25, 0, 0.125]


@pytest.mark.parametrize(
    "given",
    [{"AA": 50}, {"AA": -1}, {"AA": None}, {"AA": np.nan}, {"AsAs": 1}, {"AA": 1, "KK+": 0.5}],
)
def test_bad_pairs_are_refused(given):
    with pytest.raises(InputError):
        Range(given)


def test_a_mapping_is_one_player():
    _, villain = read_spot("AsKs", {"QQ": 1, "JJ": 0.5}).players
    assert villain.range == Range("QQ,JJ:0.5")


@pytest.mark.parametrize("game", ["holdem", "omaha"])
def test_an_empty_range(game):
    empty = Range("AA", game=game) * 0
    assert (bool(empty), str(empty), empty.total_weight) == (False, "empty", 0)
    assert pickle.loads(pickle.dumps(empty)) == eval(repr(empty)) == empty
    with pytest.raises(InputError, match="empty range"):
        read_spot("random", empty)
