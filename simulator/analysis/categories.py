"""How often each player ends with each kind of hand."""

from typing import TYPE_CHECKING

import numpy as np

from simulator.analysis.frames import frame_about
from simulator.display.progress import progress_bar
from simulator.engine.planning import answer
from simulator.engine.settings import Settings
from simulator.engine.tallies.groupings import ByCategory
from simulator.engine.tallies.statistics import summarise
from simulator.poker.ranking import categories
from simulator.poker.spot import Spot
from simulator.poker.two_boards import check_one_board

if TYPE_CHECKING:
    import pandas as pd


def categories_of(spot: Spot, settings: Settings) -> "pd.DataFrame":
    """The frame of `EquityResult.categories()`, by the method that `settings` ask for."""
    check_one_board(spot, "The kinds of final hand")
    with progress_bar(None) as progress:
        tally = answer(spot, ByCategory(), settings, progress)
    counts, names = tally.counts.swapaxes(0, 1), categories(spot.game)
    deals = counts.sum(-1)
    probability = deals / deals.sum(-1, keepdims=True)
    within = summarise(spot, counts + (deals == 0)[..., None], exact=True)
    columns = {
        "player": np.repeat(spot.names, len(names)),
        "hand": np.repeat([str(player) for player in spot.players], len(names)),
        "category": names * len(spot.players),
        "probability": probability.ravel(),
        **{name: (probability * within[name]).ravel() for name in ("win", "tie", "equity")},
        "trials": tally.deals,
        "exact": tally.seed is None,
        "seed": tally.seed,
    }
    return frame_about(spot, columns)
