"""`read_histories`: hand histories as a DataFrame."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

from simulator.display.progress import ProgressBar, ProgressOption
from simulator.files.archives import find_files
from simulator.histories.reading import Reading, Row

if TYPE_CHECKING:
    import pandas as pd

_ROWS_AT_ONCE = 20_000


def read_histories(
    paths: str | os.PathLike[str] | Iterable[str | os.PathLike[str]],
    *,
    progress: ProgressOption = None,
) -> pd.DataFrame:
    """What each player won in each hand, and what any all-in was worth.

    Parameters
    ----------
    paths
        A file, a folder or a zip archive, or several. Each format is known by its content.
    progress
        As in `simulate`.

    Returns
    -------
    DataFrame
        A row per hand and player, in the order read: `site, hand_id, time, game, currency,
        big_blind, player, hero, cards, board, net, all_in, equity, ev, luck, file, line, error,
        street, luck_sd, cashed_out`. A hand that cannot be counted has one row, with `error` and no
        figures.
    """
    import pandas as pd

    reading = Reading(find_files(paths))
    with ProgressBar(progress) as report:
        frame = pd.concat(frames_of(reading.rows(report)), ignore_index=True)
    if reading.late_heroes:
        cards = {(row.site, row.hand_id, row.player): row.cards for row in reading.late_heroes}
        seats = zip(frame["site"], frame["hand_id"], frame["player"], strict=True)
        late = pd.Series(list(map(cards.get, seats))).dropna()
        frame.loc[late.index, "hero"], frame.loc[late.index, "cards"] = True, late
    return frame


def frames_of(rows: Iterator[Row]) -> Iterator[pd.DataFrame]:
    """Some rows at a time, with the same types whatever they hold."""
    import pandas as pd

    text = pd.Series([""]).dtype
    types = {name: text for name, kind in Row.__annotations__.items() if kind == str | None}
    while some := list(islice(rows, _ROWS_AT_ONCE)):
        yield pd.DataFrame(some).astype(types | {"time": "datetime64[s]"})
