"""What the study tools' DataFrames share."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from simulator.display.captions import Captions, name_of
from simulator.engine.settings import Settings
from simulator.engine.tallies.statistics import Counts, Tally, in_order, summarise, summarise_player
from simulator.poker.cards import write_cards
from simulator.poker.spot import Spot

if TYPE_CHECKING:
    import pandas as pd

#: A frame's rows, for answers that must not wait for pandas.
Rows = list[dict[str, Any]]


def statistics_columns(spot: Spot, counts: Counts, tally: Tally) -> dict[str, Any]:
    """The statistics of each row of (row, outcome) counts, which are a part of `tally`.

    A sampled row's `trials` are its own. An exact row's are those of the whole count.
    """
    exact = tally.seed is None
    trials = tally.deals if exact else counts.sum(-1)
    with np.errstate(invalid="ignore", divide="ignore"):  # a row that was never dealt is NaN
        return in_order(summarise(spot, counts, exact=exact), trials, tally.seed)


def hero_statistics(spot: Spot, tally: Tally) -> dict[str, Any]:
    fractions = summarise_player(spot, tally.counts[0, 0].tolist(), exact=tally.seed is None)
    return in_order(fractions, tally.deals, tally.seed)


def rows_by_player(
    spot: Spot, counts: Sequence[list[float]], trials: int, seed: int | None
) -> Rows:
    """The rows of `EquityResult.to_frame()`, from each player's counts of outcomes."""
    return [
        {
            "player": name,
            "hand": str(player),
            "board": write_cards(spot.board),
            "dead": write_cards(spot.dead),
            "game": spot.game.name,
            **in_order(summarise_player(spot, own, exact=seed is None), trials, seed),
            **board_columns(spot),
        }
        for name, player, own in zip(spot.names, spot.players, counts, strict=True)
    ]


def same_method(settings: Settings, row: Mapping[str, Any]) -> Settings:
    """Settings that count as `row` was counted: exactly, or with as many trials."""
    trials = None if row["exact"] else row["trials"]
    return settings._replace(exact=row["exact"], trials=trials, precision=None)


def board_columns(spot: Spot) -> dict[str, Any]:
    """What tells two boards from one. Nothing, for one."""
    if spot.second_cards:
        return {"second_board": write_cards(spot.second_cards)}
    return {"runs": 2} if spot.has_two_boards else {}


def frame_about(spot: Spot, columns: Any, **more: object) -> "pd.DataFrame":
    """A frame with a last column `game`, and `attrs` that name the spot for a plot's title."""
    import pandas as pd

    if isinstance(columns, dict):
        frame = pd.DataFrame(columns | {"game": spot.game.name}, copy=False)
    else:
        frame = pd.DataFrame(columns).assign(game=spot.game.name)
    frame.attrs = {
        "hands": Captions(spot.players),
        "names": Captions(spot.players, name_of),
        "board": write_cards(spot.board),
        "dead": write_cards(spot.dead),
        "game": spot.game.name,
    }
    frame.attrs.update((board_columns(spot) | more).items())
    return frame
