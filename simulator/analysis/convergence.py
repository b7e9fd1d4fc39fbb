"""`convergence`: the hero's estimate as the trials of one run grow."""

from __future__ import annotations

from typing import SupportsFloat, SupportsIndex

import numpy as np
import pandas as pd

from simulator.analysis.frames import frame_about, statistics_columns
from simulator.display.intervals import interval
from simulator.display.progress import ProgressOption, progress_bar
from simulator.engine.sampling.sampler import counts_at, sample
from simulator.engine.settings import DEFAULT_TRIALS, Seed, Settings, Workers, read_settings
from simulator.engine.tallies.groupings import Ungrouped
from simulator.engine.tallies.statistics import Tally
from simulator.poker.cards import Cards
from simulator.poker.errors import InputError
from simulator.poker.games import DEFAULT_GAME
from simulator.poker.names import Library
from simulator.poker.players import Hand
from simulator.poker.spot import Spot, Villains, read_spot
from simulator.poker.two_boards import with_boards

_STEPS = (10, 12, 15, 20, 25, 30, 40, 50, 60, 80)  # round numbers, evenly spaced on a log scale


def convergence(
    hero: Hand,
    villains: Villains = 1,
    *,
    board: Cards | None = None,
    second_board: Cards | None = None,
    runs: SupportsIndex = 1,
    dead: Cards | None = None,
    game: str = DEFAULT_GAME,
    library: Library | None = None,
    trials: SupportsFloat | str | None = None,
    precision: float | None = None,
    exact: bool | None = None,
    seed: Seed = None,
    workers: Workers | SupportsIndex = None,
    progress: ProgressOption = None,
) -> pd.DataFrame:
    """How does the estimate settle as the trials grow?

    The arguments are those of `simulate`, but the deals are always sampled: a million by default.

    Returns
    -------
    DataFrame
        The hero's statistics after 100 `trials` and then ten times per power of ten, with the 95%
        interval from `low` to `high`. Each row is what `simulate` gives for its trials and seed.

    Examples
    --------
    >>> from simulator import simulate
    >>> frame = convergence("AsKs", 2, trials=1e4, seed=1)
    >>> len(frame), frame["equity"].tolist()[-1] == simulate("AsKs", 2, trials=1e4, seed=1).equity
    (21, True)
    """
    spot = with_boards(read_spot(hero, villains, board, dead, game, library), runs, second_board)
    return convergence_of(spot, read_settings(trials, precision, exact, seed, workers), progress)


def convergence_of(spot: Spot, settings: Settings, progress: ProgressOption = None) -> pd.DataFrame:
    if settings.exact:
        raise InputError("An exact answer does not converge: give trials or precision instead.")
    trials = settings.trials or DEFAULT_TRIALS
    if settings.precision is not None:
        with progress_bar(progress) as report:
            trials = sample(spot, Ungrouped(), settings, report).deals
    with progress_bar(progress) as report:
        counts = np.array(list(counts_at(_marks(trials), spot, settings, report)))
    columns = statistics_columns(spot, counts[:, 0, 0], Tally(counts, trials, settings.seed, 0.0))
    rows = zip(columns["equity"], columns["stderr"], columns["trials"].tolist(), strict=True)
    low, high = zip(*(interval(*row) for row in rows), strict=True)
    first = {"trials": columns["trials"], "equity": columns["equity"], "low": low, "high": high}
    return frame_about(spot, first | columns)


def _marks(trials: int) -> list[int]:
    """
    >>> _marks(220), _marks(7)
    ([100, 120, 150, 200, 220], [7])
    """
    steps = (step * 10**power for power in range(1, len(str(trials))) for step in _STEPS)
    return [*(mark for mark in steps if mark < trials), trials]
