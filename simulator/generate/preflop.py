"""Count every heads-up hold'em matchup before the flop.

Run `python -m simulator.generate.preflop` to rewrite simulator/data/preflop.npy.
"""

import numpy as np

from simulator.analysis.exports import whole_file
from simulator.analysis.progress import ProgressBar
from simulator.engine.blocks import run_blocks
from simulator.engine.joins import SMALL_JOIN
from simulator.engine.ledgers import Ledger
from simulator.engine.odometer import Odometer
from simulator.engine.preflop import TABLE_FILE, layout
from simulator.kernels.jobs import Words
from simulator.poker.cards import CARDS
from simulator.poker.spot import read_spot


def count_wins(hero: int, villain: int) -> tuple[int, int]:
    """The boards that each of two masks wins, dealt one by one."""
    hands = [[card for card in CARDS if mask >> card & 1] for mask in (hero, villain)]
    odometer = Odometer(read_spot(hands[0], hands[1:]), Ledger(), SMALL_JOIN)
    counts, _ = odometer.count(1, lambda done, total: None)
    return int(counts[0, 0, 1]), int(counts[0, 1, 1])


def make_table() -> Words:
    masks, leaders, _, _, exchanged = layout()
    # A matchup's name is the least that exchanging suits can make of its two columns.
    pairs = exchanged[:, leaders, None], exchanged[:, None, :]
    forward = (pairs[0] * len(masks) + pairs[1]).min(0)
    backward = (pairs[1] * len(masks) + pairs[0]).min(0)
    apart = masks[leaders, None] & masks == 0
    names, places = np.unique(np.minimum(forward, backward)[apart], return_inverse=True)
    matchups = masks[np.transpose(np.divmod(names, len(masks)))].tolist()
    wins = []
    with ProgressBar(None) as progress:
        for pair in run_blocks(lambda n: count_wins(*matchups[n]), range(len(names)), None):
            wins.append(pair)
            progress(len(wins), len(names))
    table = np.zeros(apart.shape, "<u4")
    table[apart] = np.array(wins)[places, (backward < forward)[apart].astype(int)]
    return table


if __name__ == "__main__":
    with whole_file(TABLE_FILE) as file:
        np.save(file, make_table())
    print(f"Wrote {TABLE_FILE}")
