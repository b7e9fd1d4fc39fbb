"""Exact counts for many flops, from a question for each unless one sweep can serve."""

from contextlib import closing
from math import inf

import numpy as np

from simulator.engine.exact.flop_sweep import can_sweep_flops, flop_sweep_seconds, sweep_flops
from simulator.engine.joins import UndealableError
from simulator.engine.planning import exact_method
from simulator.engine.settings import Progress, Settings, no_progress
from simulator.engine.spot_queue import Question, answer_each
from simulator.engine.tallies.groupings import Ungrouped
from simulator.engine.tallies.statistics import Counts, outcome_count
from simulator.engine.weights import has_combos, rescaled
from simulator.kernels.jobs import Integers
from simulator.poker.cards import CARDS
from simulator.poker.errors import InputError
from simulator.poker.spot import Spot

_PYTHON_SECONDS = 3e-4  # for each flop
_FLOPS_PLANNED = 3


def count_each_flop(
    spot: Spot, flops: Integers, settings: Settings, progress: Progress
) -> tuple[Counts, list[int]]:
    """The hero's weight of deals by (flop, outcome), and the number of deals on each flop."""
    if can_sweep_flops(spot):
        return sweep_flops(spot, flops, settings.workers, progress)
    counts, deals = np.zeros((len(flops), outcome_count(spot))), [0] * len(flops)
    spots, exactly = _on_each(spot, flops), settings._replace(exact=True, workers=None)
    questions = (Question(after, exactly) for after in spots.values())
    with closing(answer_each(questions, settings.workers, no_progress)) as answers:
        for (row, after), tally in zip(spots.items(), answers, strict=True):
            if not isinstance(tally, InputError):
                counts[row], deals[row] = rescaled(tally.counts[0], after, spot)[0], tally.deals
            elif not isinstance(tally, UndealableError):  # the ranges cannot do without its cards
                raise tally
            progress(row, len(flops))
    progress(len(flops), len(flops))
    return counts, deals


def each_flop_seconds(spot: Spot, flops: Integers, required: bool | None) -> float:
    """An estimate for one core, from a few flops. `required` is that of `exact_method`."""
    if can_sweep_flops(spot):
        return flop_sweep_seconds(spot)
    longest = 0.0
    for after in _on_each(spot, flops[:: len(flops) // _FLOPS_PLANNED + 1]).values():
        try:
            method = exact_method(after, Ungrouped(), required)
        except UndealableError:
            continue
        except InputError:  # even one flop is too big
            return inf
        longest = max(longest, method.seconds if method else inf)
    return len(flops) * (longest + _PYTHON_SECONDS)


def _on_each(spot: Spot, flops: Integers) -> dict[int, Spot]:
    """By its row, the spot on each flop that leaves every range a combo."""
    boards = (tuple(card for card in CARDS if flop >> card & 1) for flop in flops.tolist())
    spots = (spot._replace(board=board) for board in boards)
    return {row: after for row, after in enumerate(spots) if has_combos(after)}
