"""Rank four-card Omaha hands by equity against three random hands, for ranges such as `15%`.

Run `python -m simulator.generate.omaha_order` to rewrite simulator/data/omaha_order.npy.
"""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from simulator.analysis.equity import simulate
from simulator.display.progress import progress_bar
from simulator.files.exports import whole_file
from simulator.poker.ranges.combo_sets import write_combo
from simulator.poker.ranges.omaha.order import ORDER_FILE, classes

VILLAINS = 3
TRIALS = 1_000_000


def write_order(path: Path, combos: Iterable[int], trials: int = TRIALS) -> None:
    """Write a column for each combo. Its place is its seed, so the errors are independent."""
    hands = list(map(write_combo, combos))
    table = np.empty((2, len(hands)), "<f4")
    with progress_bar(None) as report:
        for place, hand in enumerate(hands):
            result = simulate(
                hand, VILLAINS, game="omaha", trials=trials, seed=place, workers=1, progress=False
            )
            table[:, place] = result.equity, result.stderr
            report(place + 1, len(hands))
    with whole_file(path) as file:
        np.save(file, table)


if __name__ == "__main__":
    write_order(ORDER_FILE, classes()[0].tolist())
    print(f"Wrote {ORDER_FILE}")
