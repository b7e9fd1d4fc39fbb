"""What the engine hands back."""

from typing import NamedTuple

from simulator.engine.tallies.statistics import Counts


class Tally(NamedTuple):
    counts: Counts
    deals: int
    seed: int | None  # None when every deal was counted
    seconds: float  # spent counting, without any compiling


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during sampling. `tally` holds the blocks that had finished, a fair sample."""

    def __init__(self, tally: Tally) -> None:
        super().__init__()
        self.tally = tally
