"""The deals of a sample themselves, in the order that they are counted."""

from collections.abc import Generator
from contextlib import closing
from functools import partial
from typing import NamedTuple

import numpy as np

from simulator.engine import stages
from simulator.engine.sampling.sampler import Sampler
from simulator.engine.settings import Workers
from simulator.engine.tallies.groupings import Ungrouped
from simulator.engine.workers.blocks import run_blocks
from simulator.kernels import loader
from simulator.kernels.jobs import Bytes, CopyDeals
from simulator.kernels.loader import Stage
from simulator.poker.spot import Spot

WAITING_BYTES = 2**25  # of deals that workers may have ready before they are wanted
_PART_BYTES = 2**19


class Deals(NamedTuple):
    cards: Bytes  # (slot, deal): the board, then each hand
    outcomes: Bytes  # (player, deal)


def deals_of(spot: Spot, trials: int, seed: int, workers: Workers) -> Generator[Deals, None, None]:
    """A small part at a time. A run that would take hours is refused before the first."""
    sampler = Sampler(spot, Ungrouped(), seed)
    sampler.dealer.check_cost(trials)
    loader.prepare(_program(sampler, 1, 0)[1])
    return _parts(sampler, trials, workers)


def _parts(sampler: Sampler, trials: int, workers: Workers) -> Generator[Deals, None, None]:
    players = len(sampler.spot.players)
    deal_bytes = stages.hand_slot(sampler.spot, players) + players
    blocks = range(-(-trials // sampler.block_trials))
    at_once = max(1, WAITING_BYTES // (deal_bytes * sampler.block_trials))
    size, work = _PART_BYTES // deal_bytes, partial(_deal_block, sampler, trials)
    for first in blocks[::at_once]:
        with closing(run_blocks(work, blocks[first : first + at_once], workers)) as dealt:
            for cards, outcomes in dealt:
                for start in range(0, cards.shape[1], size):
                    part = slice(start, start + size)
                    yield Deals(cards[:, part].copy(), outcomes[:, part].copy())


def _program(sampler: Sampler, trials: int, block: int) -> tuple[Deals, list[Stage]]:
    players, room = len(sampler.spot.players), sampler.trials_in(trials, block)
    slots = stages.hand_slot(sampler.spot, players)
    deals = Deals(np.empty((slots, room), np.uint8), np.empty((players, room), np.uint8))
    job = CopyDeals(deals.cards, slots, deals.outcomes, players, room, np.zeros(1, np.int64))
    return deals, [*sampler.playing(trials, block), Stage("arrays.copy_deals", job)]


def _deal_block(sampler: Sampler, trials: int, block: int) -> Deals:
    deals, program = _program(sampler, trials, block)
    loader.run(program)
    return deals
