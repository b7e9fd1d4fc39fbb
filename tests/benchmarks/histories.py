"""`simulate luck` on made-up PokerStars hands: whole processes, which use one thread."""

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
    with tempfile.TemporaryDirectory() as folder:
        path, times = Path(folder, "hands.txt"), []
        outputs = "--csv", Path(folder, "hands.csv"), "--plot", Path(folder, "luck.png")
        for copies in 1, 10, 100:  # the first loads the kernels
            with path.open("w", encoding="utf-8") as file:
                file.writelines(re.sub("Hand #", f"Hand #{n}", text) for n in range(copies))
            seconds, megabytes = measure(COMMAND.format(words=list(map(str, [path, *outputs]))))
            times.append(seconds)
    report("100,000 hands", times[1], 20, "s")
    report("A million hands, against 100,000", times[2] / times[1], 12, "x")
    report("Peak memory for a million", megabytes, 500, "MB")
