"""`read_histories`: hand histories as a DataFrame."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import islice
from typing import Any, TypeAlias

import pandas as pd

from simulator.display.luck import require_columns
from simulator.display.progress import ProgressOption, progress_bar
from simulator.files.archives import find_files
from simulator.histories.hand_rows import POSITIONS, Row
from simulator.histories.period import read_period, read_zone
from simulator.histories.record import HandError, money
from simulator.histories.rows import Reading
from simulator.poker.errors import InputError, listed, quote
from simulator.poker.games import find_game

_log = logging.getLogger(__name__)
_ROWS_AT_ONCE = 20_000
Paths: TypeAlias = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]
Choice: TypeAlias = str | float | list[Any] | tuple[Any, ...] | None


def read_histories(
    paths: Paths,
    *,
    since: str | date | None = None,
    until: str | date | None = None,
    month: str | None = None,
    progress: ProgressOption = None,
    timezone: str | None = None,
    workers: int | None = None,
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
    timezone
        The zone of the dates and of `time`, such as `"Europe/Paris"`; by default UTC.
    workers
        How many processes read a large input; by default one for each core, up to 8.

    Returns
    -------
    DataFrame
        A row per hand and player, in the order read: `site, hand_id, time, game, currency,
        big_blind, player, hero, cards, board, net, all_in, equity, ev, luck, file, line, error,
        street, luck_sd, cashed_out, runs, other_boards, position, showdown, role, villain_cards,
        pot, call, equity_needed, call_ev, actions, call_street, call_equity, side_pots`. A hand
        that cannot be counted has one row, with `error` and no figures. So has a hand with no date,
        if dates were asked for.
        `attrs["outside_period"]` is the number of hands that were left out for their dates.
    """
    period = read_period(since, until, month, timezone)
    reading = Reading(find_files(paths), period=period)
    with progress_bar(progress) as report:
        frame = pd.concat(frames_of(reading.rows(report, workers), timezone), ignore_index=True)
    if reading.late_heroes:
        cards = {(row.site, row.hand_id, row.player): row.cards for row in reading.late_heroes}
        seats = zip(frame["site"], frame["hand_id"], frame["player"], strict=True)
        late = pd.Series(list(map(cards.get, seats))).dropna()
        frame.loc[late.index, "hero"], frame.loc[late.index, "cards"] = True, late
    frame.attrs["outside_period"] = reading.outside
    if reading.outside:
        _log.info("%s", reading.describe_outside())
    return frame


def filter_hands(
    hands: pd.DataFrame,
    *,
    site: Choice = None,
    game: Choice = None,
    stakes: Choice = None,
    position: Choice = None,
) -> pd.DataFrame:
    """The rows of `read_histories` with these values, each of which may be a list.

    `stakes` is a big blind: `0.5` or `"0.25/0.50"`. Rows with an `error` stay unless they differ.
    """
    filters = {"site": site, "game": game, "big_blind": stakes, "position": position}
    for column, given in filters.items():
        if given is not None:
            require_columns(hands, [column, "error"])
            values = given if isinstance(given, list | tuple) else [given]
            wanted = [_read_choice(column, str(value).strip()).lower() for value in values]
            is_unknown = hands[column].isna() & hands["error"].notna()
            hands = hands[hands[column].astype(str).str.lower().isin(wanted) | is_unknown]
    return hands


def _read_choice(column: str, text: str) -> str:
    if column == "position" and text.upper() not in POSITIONS:
        raise InputError(f"Unknown position {quote(text)}: choose {listed(POSITIONS, 'or')}.")
    if column != "big_blind":
        return find_game(text).name if column == "game" else text
    try:
        return str(float(max(map(money, text.split("/", 1)))))
    except HandError:
        raise InputError(f"{quote(text)} are not stakes: write 0.25/0.50, or 0.50.") from None


def frames_of(rows: Iterator[Row], timezone: str | None = None) -> Iterator[pd.DataFrame]:
    """Some rows at a time, with the same types whatever they hold."""
    text = pd.Series([""]).dtype
    types = {name: text for name, kind in Row.__annotations__.items() if kind == str | None}
    while some := list(islice(rows, _ROWS_AT_ONCE)):
        frame = pd.DataFrame(some).astype(types | {"time": "datetime64[s]"})
        times = frame["time"].dt.tz_localize("UTC").dt.tz_convert(read_zone(timezone))
        yield frame.assign(time=times.dt.tz_localize(None))
