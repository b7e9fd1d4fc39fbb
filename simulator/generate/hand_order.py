"""Rank the 169 starting hands by equity against three random hands, for ranges such as `10%`.

Run `python -m simulator.generate.hand_order` to rewrite simulator/data/hand_order.csv.
"""

from collections.abc import Iterable
from pathlib import Path

from simulator.analysis.equity import simulate
from simulator.files.exports import whole_file
from simulator.poker.ranges.two_card.classes import CLASS_NAMES, example_combo
from simulator.poker.ranges.two_card.order import ORDER_FILE

VILLAINS = 3
TRIALS = 50_000_000
SEED = 1


def write_order(path: Path, hands: Iterable[str] = CLASS_NAMES, trials: int = TRIALS) -> None:
    """Write a row for each hand, the best first."""
    results = {
        hand: simulate(example_combo(hand), VILLAINS, trials=trials, seed=SEED, workers=1)
        for hand in hands
    }
    lines = ["hand,equity,stderr,trials,seed\n"]
    for hand, result in sorted(results.items(), key=lambda item: -item[1].equity):
        lines.append(f"{hand},{result.equity:.7f},{result.stderr:.7f},{result.trials},{SEED}\n")
    with whole_file(path) as file:
        file.write("".join(lines).encode())


if __name__ == "__main__":
    write_order(ORDER_FILE)
    print(f"Wrote {ORDER_FILE}")
