"""Many spots at once: batch files and arrays."""

import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from simulator import equity_many, simulate, simulate_batch
from simulator.poker.cards import write_cards
from tests.benchmarks.processes import peak_megabytes
from tests.benchmarks.timing import ROUNDS, compare_rates, report, seconds


def dealt(rows, cards, seed=0):
    deck = np.tile(np.arange(52, dtype=np.int8), (rows, 1))
    return np.random.default_rng(seed).permuted(deck, axis=1)[:, :cards]


def heads_up(rows, seed=0):
    """Known hands, with a quarter of the rows on each street."""
    spots = [
        map(write_cards, (cards[:2], cards[2:4], cards[4:][: (0, 3, 4, 5)[row % 4]]))
        for row, cards in enumerate(dealt(rows, 9, seed).tolist())
    ]
    return pd.DataFrame(map(list, spots), columns=["hero", "villains", "board"])


def whole_command(rows, folder):
    """Seconds, and peak megabytes."""
    spots, text = Path(folder, "spots.csv"), heads_up(10**4).to_csv(index=False, header=False)
    spots.write_text("hero,villains,board\n" + text * (rows // 10**4))
    peaks, command = [], ("-m", "simulator", "batch", spots, "--csv", Path(folder, "out.csv"))
    return seconds(lambda: peaks.append(peak_megabytes(*command))), peaks[0]


def run():
    simulate_batch(heads_up(8))  # compiles
    frames = [heads_up(1000, seed) for seed in range(ROUNDS)]
    times = [seconds(partial(simulate_batch, frame, exact=True)) for frame in frames]
    report("1,000 exact heads-up spots", np.median(times), 0.5, "s")

    hands = dealt(30_000, 2)
    compare_rates(
        "equity_many at 1,000 trials a row, v one spot",
        lambda: 1000 * len(equity_many(hands, None, 2, 1000, workers=1)),
        lambda: simulate("AsKs", 2, trials=3e7, workers=1).trials,
        0.5,
    )
    hands, boards = np.split(dealt(200_000, 7), [2], axis=1)
    exactly = partial(equity_many, hands, boards, exact=True, workers=1)
    each = np.median([seconds(exactly) for _ in range(ROUNDS)]) / len(hands)
    report("equity_many, an exact river row against a random hand", each * 1e6, 2.2, "µs")
    with tempfile.TemporaryDirectory() as folder:
        (short, small), (long, large) = (whole_command(rows, folder) for rows in (10**5, 10**6))
    report("simulate batch, an exact heads-up row of 1e5", short * 10, 80, "µs")
    report(f"Time for 1e6 rows over 1e5 ({long:.0f} s, {short:.1f} s)", long / short, 12, "x")
    report(f"Memory likewise ({large:.0f} MB, {small:.0f} MB)", large / small, 1.05, "x")
