"""`simulate luck` on made-up PokerStars hands: whole runs, on every core."""

import re
import tempfile
from pathlib import Path

from simulator.generate.histories import history
from simulator.generate.made_up_hands import made_up_hands
from tests.benchmarks.deals import measure
from tests.benchmarks.timing import report

DIFFERENT = 10_000
COMMAND = "from simulator.cli import run; assert run(['luck', *{words!r}]) == 0"


def run():
    text = "".join(history(hand, "PokerStars") for hand in made_up_hands(DIFFERENT, 0))
    measure_copies(text, 1)  # loads the kernels
    seconds, _ = measure_copies(text, 10)
    report("100,000 hands", seconds, 15, "s")
    print("  A million hands come next, and take about ten times as long.", flush=True)
    longer, megabytes = measure_copies(text, 100)
    report("A million hands, against 100,000", longer / seconds, 12, "x")
    report("The parent's peak memory for a million", megabytes, 500, "MB")


def measure_copies(text, copies):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hands.txt")
        outputs = "--csv", Path(folder, "hands.csv"), "--plot", Path(folder, "luck.png")
        with path.open("w", encoding="utf-8") as file:
            file.writelines(re.sub("Hand #", f"Hand #{n}", text) for n in range(copies))
        return measure(COMMAND.format(words=list(map(str, [path, *outputs]))))
