"""What the screen and the plot say of a frame of deals: each rung's count, and how it ended."""

from typing import TYPE_CHECKING, TypeAlias

import numpy as np
from numpy.typing import NDArray

from simulator.poker.errors import InputError, quote
from simulator.poker.games import Game
from simulator.poker.holdings.names import rungs
from simulator.poker.streets import STREETS

if TYPE_CHECKING:
    import pandas as pd

#: By street, by rung, and then by the four below. Those of a sample's parts can be added up.
RungTotals: TypeAlias = NDArray[np.float64]
DEALS, WINS, TIES, POTS = range(4)


def player_column(seat: int) -> str:
    return f"villain_{seat}" if seat else "hero"


def rung_totals(deals: "pd.DataFrame", player: str, game: Game) -> RungTotals:
    """The rungs may be plain text, as they are in a frame that was read from CSV."""
    import pandas as pd

    ladder, share = pd.Index(rungs(game)), deals[f"{player}_share"].to_numpy(float)
    weights = None, share == 1, (share > 0) & (share < 1), share
    totals = []
    for street in STREETS:
        column = deals[f"{player}_{street}"]
        codes, names = pd.factorize(column, use_na_sentinel=False)
        places = ladder.get_indexer(pd.Index(list(names)))[codes]
        if (places < 0).any():
            stray = quote(column.iloc[places.argmin()])
            raise InputError(f"{stray} in {column.name} is no holding: give rows of sample_deals.")
        totals.append([np.bincount(places, each, len(ladder)) for each in weights])
    return np.array(totals, float).swapaxes(1, 2)
