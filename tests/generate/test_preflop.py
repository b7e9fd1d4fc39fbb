import random

import numpy as np
import pytest

from simulator.engine.exact.preflop import BOARDS, MATCHUPS_FILE, layout, wins
from simulator.generate.preflop import count_wins


@pytest.mark.slow
def test_a_seeded_sample_of_the_table_is_what_the_kernels_count():
    choose, masks = random.Random(1).sample, layout().combos.tolist()
    pairs = [pair for pair in (choose(masks, 2) for _ in range(200)) if not pair[0] & pair[1]]
    assert len(pairs) > 150
    for pair in pairs:
        table = wins(np.array(pair), np.array(pair))
        assert (table[0, 1], table[1, 0]) == count_wins(*pair)


def test_the_table_is_small_and_leaves_room_for_ties():
    masks = layout().combos
    table, apart = wins(masks, masks), masks[:, None] & masks == 0
    assert MATCHUPS_FILE.stat().st_size < 10**6
    assert ((table > 0) == apart).all()
    assert (table + table.T < BOARDS).all()
