"""The job of the stage that copies deals out."""

from typing import NamedTuple

from simulator.kernels.jobs import Bytes, Integers


class CopyDeals(NamedTuple):
    """Append the live deals: the cards of the first `slots`, and each player's outcome."""

    cards: Bytes  # (slot, deal)
    slots: int
    outcomes: Bytes  # (player, deal)
    players: int
    room: int  # deals
    copied: Integers  # [0] counts the deals so far
