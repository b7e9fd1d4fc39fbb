"""What `indexing` is handed. `engine/hand_indices.py` explains the table."""

from typing import NamedTuple

from simulator.kernels.jobs import Integers


class Indexing(NamedTuple):
    rounds: Integers
    table: Integers
    cards: Integers
    indices: Integers
    round_count: int
    table_size: int
    rows: int
    width: int
