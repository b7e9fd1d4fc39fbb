"""What the study tools' DataFrames share."""

from typing import TYPE_CHECKING, Any

from simulator.display.captions import Captions, name_of
from simulator.engine.tallies.statistics import Counts, in_order, summarise, summarise_player
from simulator.engine.tallies.tally import Tally
from simulator.poker.cards import write_cards
from simulator.poker.spot import Spot

if TYPE_CHECKING:
    import pandas as pd


def statistics_columns(spot: Spot, counts: Counts, tally: Tally) -> dict[str, Any]:
    """The statistics of each row of (row, outcome) counts, which are a part of `tally`.

    A sampled row's `trials` are its own. An exact row's are those of the whole count.
    """
    exact = tally.seed is None
    trials = tally.deals if exact else counts.sum(-1)
    return in_order(summarise(spot, counts, exact=exact), trials, tally.seed)


def hero_statistics(spot: Spot, tally: Tally) -> dict[str, Any]:
    fractions = summarise_player(spot, tally.counts[0, 0].tolist(), exact=tally.seed is None)
    return in_order(fractions, tally.deals, tally.seed)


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
