"""Tallies with a group for each combo of some players."""

from contextlib import suppress

import numpy as np

from simulator.engine.joins import UndealableError
from simulator.engine.planning import answer
from simulator.engine.settings import Progress, Settings, no_progress
from simulator.engine.subsets import cards_of
from simulator.engine.tallies.groupings import ByCombo, Ungrouped
from simulator.engine.tallies.statistics import Counts
from simulator.engine.tallies.tally import Tally
from simulator.engine.weights import combos, exponents, has_combos, least_weight, rescaled
from simulator.poker.players import Player
from simulator.poker.spot import Spot


def by_combo(spot: Spot, seats: tuple[int, ...], settings: Settings, progress: Progress) -> Tally:
    """In an exact tally, a combo that can be dealt has counts however small its weight is."""
    tally = answer(spot, ByCombo(seats), settings, progress)
    if tally.seed is None and exponents(spot):
        for seat in seats:
            _recount_faint_combos(spot, seat, tally.counts[:, seat], settings._replace(exact=True))
    return tally


def _recount_faint_combos(spot: Spot, seat: int, counts: Counts, exactly: Settings) -> None:
    """As a known hand, a combo has no weight of its own, and the others' are scaled afresh."""
    masks, weights = combos(spot, seat)
    for row in np.flatnonzero(counts[: len(masks)].sum(1) < least_weight(spot)):
        players = list(spot.players)
        players[seat] = Player(cards_of(int(masks[row])))
        part = spot._replace(players=tuple(players))
        if has_combos(part):
            with suppress(UndealableError):
                own = answer(part, Ungrouped(), exactly, no_progress).counts[0, seat]
                counts[row] = rescaled(own, part, spot, weights[row])
