"""Count every heads-up hold'em matchup before the flop.

Run `python -m simulator.generate.preflop` to rewrite simulator/data/preflop.npy.
"""

import numpy as np
from numpy.typing import NDArray

from simulator.display.progress import progress_bar
from simulator.engine.exact.every_deal import EveryDeal
from simulator.engine.exact.preflop import MATCHUPS_FILE, layout
from simulator.engine.joins import SMALL_JOIN
from simulator.engine.settings import no_progress
from simulator.engine.subsets import cards_of
from simulator.engine.tallies.groupings import Ungrouped
from simulator.engine.workers.blocks import fill_rows
from simulator.files.exports import whole_file
from simulator.poker.spot import read_spot


def count_wins(hero: int, villain: int) -> tuple[int, int]:
    """The boards that each of two masks wins, dealt one by one."""
    spot = read_spot(cards_of(hero), [cards_of(villain)])
    counts, _ = EveryDeal(spot, Ungrouped(), SMALL_JOIN).count(1, no_progress)
    return int(counts[0, 0, 1]), int(counts[0, 1, 1])


def make_table() -> NDArray[np.uint32]:
    masks, leaders, _, _, exchanged = layout()
    # A matchup's name is the least that exchanging suits can make of its two columns.
    pairs = exchanged[:, leaders, None], exchanged[:, None, :]
    forward = (pairs[0] * len(masks) + pairs[1]).min(0)
    backward = (pairs[1] * len(masks) + pairs[0]).min(0)
    apart = masks[leaders, None] & masks == 0
    names, places = np.unique(np.minimum(forward, backward)[apart], return_inverse=True)
    matchups = masks[np.transpose(np.divmod(names, len(masks)))].tolist()
    wins, rows = np.empty((len(names), 2), int), range(len(names))
    with progress_bar(None) as progress:
        fill_rows(wins, rows, lambda row: lambda: count_wins(*matchups[row]), None, progress)
    table = np.zeros(apart.shape, "<u4")
    table[apart] = wins[places, (backward < forward)[apart].astype(int)]
    return table


if __name__ == "__main__":
    with whole_file(MATCHUPS_FILE) as file:
        np.save(file, make_table())
    print(f"Wrote {MATCHUPS_FILE}")
