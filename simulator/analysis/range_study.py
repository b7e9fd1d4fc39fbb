"""Every player's combos and holdings with their equities, from one pass."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from simulator.analysis.combos import MAX_COMBOS, combo_columns, combo_count, seats_to_draw
from simulator.analysis.frames import Rows, frame_about, rows_by_player, statistics_columns
from simulator.analysis.result import equity_of, player_rows
from simulator.display.progress import ProgressOption, progress_bar
from simulator.engine.breakdowns import by_combo
from simulator.engine.settings import Settings
from simulator.engine.tallies.statistics import Tally
from simulator.engine.weights import combos
from simulator.poker.holdings.rows import HoldingRow, holding_rows
from simulator.poker.spot import Spot


class RangeStudy(NamedTuple):
    players: Rows  # of `EquityResult.to_frame()`
    combos: dict[int, dict[str, Any]]  # the `combo_columns` of each seat with few enough to draw
    holdings: dict[int, pd.DataFrame]  # by seat: every `HoldingRow`, with statistics if dealt


def study_ranges(
    spot: Spot,
    settings: Settings,
    progress: ProgressOption = None,
    holders: Sequence[int] | None = None,
) -> RangeStudy:
    """Holdings, of `holders` or else of everyone, need a flop and at most `MAX_COMBOS`."""
    everyone = range(len(spot.players))
    listed = tuple(seat for seat in everyone if combo_count(spot, seat) <= MAX_COMBOS)
    if not listed:
        return RangeStudy(player_rows(equity_of(spot, settings, progress)), {}, {})
    with progress_bar(progress) as report:
        tally = by_combo(spot, listed, settings, report)
    if len(listed) == len(everyone):
        players = rows_by_player(spot, tally.counts.sum(0).tolist(), tally.deals, tally.seed)
    else:
        players = player_rows(equity_of(spot, settings, progress))
    drawn = {seat: combo_columns(spot, seat, tally) for seat in seats_to_draw(spot, ())}
    seats = [n for n in listed if len(spot.board) >= 3 and (holders is None or n in holders)]
    return RangeStudy(players, drawn, {seat: _holdings(spot, seat, tally) for seat in seats})


def _holdings(spot: Spot, seat: int, tally: Tally) -> pd.DataFrame:
    masks, weights = combos(spot, seat)
    rows, bits = holding_rows(masks, spot.board, spot.game)
    members, own = bits >> np.arange(len(rows))[:, None] & 1, tally.counts[: len(masks), seat]
    counts = members @ own
    columns = {
        **{name: [getattr(row, name) for row in rows] for name in HoldingRow._fields},
        "combos": members.sum(1),
        "weight": members @ weights,
        "probability": counts.sum(1) / own.sum(),
        **statistics_columns(spot, counts, tally),
    }
    return frame_about(spot, columns | {"player": spot.names[seat]})
