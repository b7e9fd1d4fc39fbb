"""`read_histories`: hand histories as a DataFrame."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import islice
from typing import TYPE_CHECKING

from simulator.display.progress import ProgressOption, progress_bar
from simulator.files.archives import find_files
from simulator.histories.hand_rows import Row
from simulator.histories.period import read_period
from simulator.histories.rows import Reading

if TYPE_CHECKING:
    import pandas as pd

_log = logging.getLogger(__name__)
_ROWS_AT_ONCE = 20_000


def read_histories(
    paths: str | os.PathLike[str] | Iterable[str | os.PathLike[str]],
    *,
    since: str | date | None = None,
    until: str | date | None = None,
    month: str | None = None,
    progress: ProgressOption = None,
) -> pd.DataFrame:
    """What each player won in each hand, and what any all-in was worth.

    Parameters
    ----------
    paths
        A file, a folder or a zip archive, or several. Each format is known by its content.
    since, until
        The first and last day to keep, both included: a `date`, or text such as `"2025-08-16"`, or
        `"2025-08"` for a whole month. Days are those of the `time` column.
    month
        Both at once, such as `"2025-08"`.
    progress
        As in `simulate`.

    Returns
    -------
    DataFrame
        A row per hand and player, in the order read: `site, hand_id, time, game, currency,
        big_blind, player, hero, cards, board, net, all_in, equity, ev, luck, file, line, error,
        street, luck_sd, cashed_out, runs, other_boards`. A hand that cannot be counted has one row,
        with `error` and no figures. So has a hand with no date, if dates were asked for.
        `attrs["outside_period"]` is the number of hands that were left out for their dates.
    """
    import pandas as pd

    period = read_period(since, until, month)
    reading = Reading(find_files(paths), period=period)
    with progress_bar(progress) as report:
        frame = pd.concat(frames_of(reading.rows(report)), ignore_index=True)
    if reading.late_heroes:
        cards = {(row.site, row.hand_id, row.player): row.cards for row in reading.late_heroes}
        seats = zip(frame["site"], frame["hand_id"], frame["player"], strict=True)
        late = pd.Series(list(map(cards.get, seats))).dropna()
        frame.loc[late.index, "hero"], frame.loc[late.index, "cards"] = True, late
    frame.attrs["outside_period"] = reading.outside
    if reading.outside:
        _log.info("%s", reading.describe_outside())
    return frame


def frames_of(rows: Iterator[Row]) -> Iterator[pd.DataFrame]:
    """Some rows at a time, with the same types whatever they hold."""
    import pandas as pd

    text = pd.Series([""]).dtype
    types = {name: text for name, kind in Row.__annotations__.items() if kind == str | None}
    while some := list(islice(rows, _ROWS_AT_ONCE)):
        yield pd.DataFrame(some).astype(types | {"time": "datetime64[s]"})
