import copy
import json
import pickle
import re

import numpy as np
import pytest

from simulator import InputError, Range, equity_by_combo


def test_the_order_is_that_of_pios_numbers():
    weights = np.random.default_rng(1).integers(0, 5, 1326) / 4
    hands = Range.from_weights(weights)
    assert hands == Range(" ".join(map(str, weights))) == Range.from_weights(8 * weights)
    assert hands.to_numpy().tolist() == weights.tolist()
    assert Range("AsAh,2d2c:0.5").to_numpy()[[0, -1]].tolist() == [0.5, 1]
    assert Range.from_weights(weights / 2) == hands * 0.5


def test_a_range_shares_no_memory_with_its_weights():
    weights = np.ones(1326)
    hands = Range.from_weights(weights)
    weights[0] = hands.to_numpy()[1] = 0
    assert hands == Range("random")
    assert not Range.from_weights(0 * weights)
    assert Range.from_weights([True] * 1326, game="shortdeck") == Range("random", game="shortdeck")


@pytest.mark.parametrize(
    ("weights", "cause"),
    [
        (np.ones(169), "shape (169,)"),
        (["1"] * 1326, "1,326 numbers"),
        ([np.nan] + [1] * 1325, "2d2c, at 0, is nan"),
        ([1] * 1325 + [-1], "AsAh, at 1325, is -1"),
        (np.ma.masked_all(1326), "masked"),
    ],
)
def test_bad_weights_are_refused(weights, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        Range.from_weights(weights)


def test_a_caption_is_written_only_when_it_is_read():
    hands = Range.from_weights(np.random.default_rng(1).random(1326))
    frame = equity_by_combo(hands, "AA", board="Ks9h4h2c7d").head().assign(more=1)
    assert not any("_text" in vars(player.range) for player in frame.attrs["hands"]._subjects)
    expected = [str(hands), "AA"]
    assert expected == frame.attrs["hands"] == copy.deepcopy(frame.attrs)["hands"]
    assert json.loads(json.dumps(frame.attrs))["hands"] == expected
    assert pickle.loads(pickle.dumps(frame)).attrs["names"] == expected
