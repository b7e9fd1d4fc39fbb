"""`simulate_batch`: a batch as a DataFrame."""

from __future__ import annotations

import os
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from typing import Any, Protocol, SupportsFloat, SupportsIndex

import numpy as np
import pandas as pd

from simulator.analysis.batch.naming import Naming, label_key
from simulator.analysis.batch.rows import Batch, Defaults, Spots
from simulator.display.progress import ProgressOption, progress_bar
from simulator.engine.settings import Seed, Workers, read_settings
from simulator.files.csv_files import distinct_labels
from simulator.files.exports import FilePath
from simulator.files.sheet import Row, open_sheet
from simulator.poker.cards import Cards
from simulator.poker.errors import InputError, quote
from simulator.poker.names import Library
from simulator.poker.players import Hand
from simulator.poker.spot import Villains

_TYPES = {"trials": "Int64", "exact": "boolean", "seed": "Int64", "error": "object"}


class ArrowTable(Protocol):
    def to_pandas(self, *, integer_object_nulls: bool) -> pd.DataFrame: ...


def simulate_batch(
    frame_or_path: pd.DataFrame | ArrowTable | FilePath,
    *,
    columns: Mapping[str, Hashable | Sequence[Hashable]] | None = None,
    hero: Hand | None = None,
    villains: Villains | None = None,
    board: Cards | None = None,
    dead: Cards | None = None,
    game: str = "holdem",
    library: Library | None = None,
    trials: SupportsFloat | str | None = None,
    precision: float | None = None,
    exact: bool | None = None,
    seed: Seed = None,
    workers: Workers | SupportsIndex = None,
    progress: ProgressOption = None,
    device: str = "cpu",
) -> pd.DataFrame:
    """The hero's statistics for each row of a table of spots.

    Parameters
    ----------
    frame_or_path
        A pandas, polars or Arrow table, or a CSV file, with the columns `hero`; `villains` (a
        count, or players separated by `|`) or `villain1`, `villain2`...; and, if wanted, `board`,
        `dead`, `game` and `trials`.
    columns
        Other columns to read those from, such as `{"hero": "holding", "board": "flop+turn"}`.
        `+`, or a list, joins the cards of several.
    hero, villains, board, dead, game, trials, precision, exact
        As in `simulate`, for rows that do not say.
    library
        The ranges that `@name` stands for, in cells too. A cell never opens a file.
    seed
        Repeats the batch, and is kept in `attrs["seed"]`. A row's own repeats it in `simulate`.
    workers, progress, device
        As in `simulate`.

    Returns
    -------
    DataFrame
        The input's columns, the statistics and `error`: None, or why the row has no statistics.

    Examples
    --------
    >>> import pandas as pd
    >>> spots = pd.DataFrame({"hero": ["AsKs", "22"], "villains": ["QdQc", 1]})
    >>> simulate_batch(spots)["equity"].round(3).tolist()
    [0.462, 0.503]
    """
    if not isinstance(frame_or_path, pd.DataFrame) and hasattr(frame_or_path, "to_pandas"):
        frame_or_path = frame_or_path.to_pandas(integer_object_nulls=True)  # floats lose digits
    if not isinstance(frame_or_path, pd.DataFrame | str | os.PathLike):
        kind = f"{type(frame_or_path).__module__}.{type(frame_or_path).__name__}"
        raise InputError(f"simulate_batch takes a DataFrame or a CSV file's path, not {kind}.")
    if columns is not None and not isinstance(columns, Mapping):
        raise InputError(
            f"columns takes a dict such as {{'hero': 'holding'}}, not {quote(columns)}."
        )
    naming = Naming((columns or {}).items())
    settings = read_settings(trials, precision, exact, seed, workers, device)
    with ExitStack() as stack:
        spots: Spots
        if isinstance(frame_or_path, pd.DataFrame):
            frame, spots = frame_or_path.copy(), _FrameSpots(frame_or_path, naming)
        else:
            spots = stack.enter_context(open_sheet(frame_or_path, naming))
            frame = pd.DataFrame([row.cells for row in spots.rows()], None, spots.labels, dtype=str)
        batch = Batch(spots, naming, Defaults(villains, board, dead, game, hero), settings, library)
        results = list(batch.results(stack.enter_context(progress_bar(progress))))
    frame.columns = pd.Index(distinct_labels(batch.labels[: len(frame.columns)]))
    for place, name in enumerate(batch.added, len(spots.labels)):
        values = [row[place] for row in results]
        frame[name] = pd.Series(values, frame.index, _TYPES.get(name, "float64"))
    frame.attrs["seed"] = settings.seed
    return frame


class _FrameSpots:
    def __init__(self, frame: pd.DataFrame, naming: Naming) -> None:
        spots = _with_named_levels(frame)
        self.labels, self.row_count, self._cells = list(spots), len(spots), _plain_rows(spots)
        places = naming.places(self.labels)
        named = (cells[place] for cells in self._cells for place in places.get("game", ()))
        self.games = {"" if name is None else str(name) for name in named}

    def rows(self) -> Iterator[Row]:
        return (Row(0, cells) for cells in self._cells)


def _with_named_levels(frame: pd.DataFrame) -> pd.DataFrame:
    """The columns, then the named levels of the index."""
    spots, taken = frame.reset_index(drop=True), set(map(label_key, frame.columns))
    for level, name in enumerate(frame.index.names):
        if name is not None and label_key(name) not in taken:
            spots[name] = frame.index.get_level_values(level)
    return spots


def _plain_rows(frame: pd.DataFrame) -> Sequence[Sequence[Any]]:
    """Python's own values, with None for every kind of missing one."""
    rows: Iterable[Any] = frame.astype(object).where(frame.notna(), None).to_numpy()
    return [[cell.item() if isinstance(cell, np.generic) else cell for cell in row] for row in rows]
