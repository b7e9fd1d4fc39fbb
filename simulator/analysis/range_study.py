"""Every player's combos and holdings with their equities, from one pass."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from simulator.analysis.combos import _rows_of, read_seats
from simulator.analysis.frames import frame_about, statistics_columns
from simulator.display.progress import ProgressOption, progress_bar
from simulator.engine.breakdowns import by_combo
from simulator.engine.settings import Settings
from simulator.engine.tallies.statistics import Tally
from simulator.engine.weights import combos
from simulator.poker.holdings.boards import read_flop_or_later
from simulator.poker.holdings.rows import HoldingRow, holding_rows
from simulator.poker.spot import Spot


class RangeStudy(NamedTuple):
    combos: pd.DataFrame  # `combo_frame` of every seat
    holdings: list[pd.DataFrame]  # by seat: every `HoldingRow`, with that player's own statistics


def study_ranges(spot: Spot, settings: Settings, progress: ProgressOption = None) -> RangeStudy:
    """On the flop or later. A holding that is never dealt has no statistics."""
    seats = read_seats(spot, "all")
    read_flop_or_later(spot.board, spot.game)
    with progress_bar(progress) as report:
        tally = by_combo(spot, seats, settings, report)
    parts = [_rows_of(spot, seat, tally) for seat in seats]
    columns = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
    return RangeStudy(frame_about(spot, columns), [_holdings(spot, seat, tally) for seat in seats])


def _holdings(spot: Spot, seat: int, tally: Tally) -> pd.DataFrame:
    masks, weights = combos(spot, seat)
    rows, bits = holding_rows(masks, spot.board, spot.game)
    members, own = bits >> np.arange(len(rows))[:, None] & 1, tally.counts[: len(masks), seat]
    counts = members @ own
    with np.errstate(invalid="ignore"):
        statistics = statistics_columns(spot, counts, tally)
    columns = {
        **{name: [getattr(row, name) for row in rows] for name in HoldingRow._fields},
        "combos": members.sum(1),
        "weight": members @ weights,
        "probability": counts.sum(1) / own.sum(),
    }
    return frame_about(spot, columns | statistics | {"player": spot.names[seat]})
