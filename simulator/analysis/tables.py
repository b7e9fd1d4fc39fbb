"""`equity_table`: many starting hands against the same opposition."""

from __future__ import annotations

import logging
import math
from collections.abc import Iterator
from contextlib import closing
from typing import Any, SupportsFloat, SupportsIndex, TypeAlias

import pandas as pd

from simulator.analysis.calling import Price, add_call_columns, read_price
from simulator.analysis.frames import frame_about, hero_statistics
from simulator.display.progress import ProgressOption, progress_bar
from simulator.engine.joins import SMALL_JOIN, groups
from simulator.engine.planning import exact_method
from simulator.engine.settings import Progress, Settings, Workers, read_settings
from simulator.engine.spot_queue import Question, answer_each
from simulator.engine.tallies.groupings import Ungrouped
from simulator.engine.tallies.statistics import FRACTIONS, in_order
from simulator.poker.cards import Cards, read_cards
from simulator.poker.errors import InputError, listed, quote
from simulator.poker.games import DEFAULT_GAME
from simulator.poker.names import Library
from simulator.poker.numbers import SEED_LIMIT, Seed
from simulator.poker.players import Player
from simulator.poker.ranges.starting_hands import has_whole_classes
from simulator.poker.ranges.two_card.classes import CLASS_NAMES, example_combo
from simulator.poker.spot import Spot
from simulator.poker.table_cells import Heroes, Opposition, TableCell, TableCells, read_cells

#: A cell's statistics, or why its hand cannot be dealt.
_Answer: TypeAlias = dict[str, Any] | str

_STEPS_PER_CELL = 1000
_MOST_NAMED = 8
_NO_DEALS = in_order(dict.fromkeys(FRACTIONS, math.nan), trials=0, seed=None)

_log = logging.getLogger(__name__)


def equity_table(
    hands: Heroes = None,
    villains: Opposition = 1,
    *,
    board: Cards | None = None,
    dead: Cards | None = None,
    game: str = DEFAULT_GAME,
    library: Library | None = None,
    pot: SupportsFloat | None = None,
    call: SupportsFloat | None = None,
    trials: SupportsFloat | str | None = None,
    precision: float | None = None,
    exact: bool | None = None,
    seed: Seed = None,
    workers: Workers | SupportsIndex = None,
    progress: ProgressOption = None,
    device: str = "cpu",
) -> pd.DataFrame:
    """The equity of every starting hand, or of chosen ones.

    Parameters
    ----------
    hands
        By default, every starting hand of a two-card game. One text or `Range` gives a row for
        each of its classes. A list gives a row for each item: a class, a combo or a range.
    villains
        As in `simulate`, or a sequence of counts, which gives each hand a row for each count.
    board, dead, game, library, trials, precision, exact, workers, progress, device
        As in `simulate`. `trials` and `precision` apply to each row.
    pot, call
        A bet that the hero faces: the pot with that bet in it, and what calling costs. They add
        `pot, call, equity_needed, call_ev, call_ev_stderr, decision`.
    seed
        Repeats the table, and is kept in `attrs["seed"]`. Row n is sampled with the last 11 digits
        of `seed + n`, so the rows' errors are independent, and a row's own seed repeats it in
        `simulate`.

    Returns
    -------
    DataFrame
        `hand`, `villains`, then the statistics. A hand that other cards block completely keeps
        its row, with NaN for each fraction and 0 trials.

    Examples
    --------
    >>> equity_table("KK+,AKs")[["hand", "villains", "equity"]].round(3)
      hand  villains  equity
    0   AA         1   0.852
    1  AKs         1   0.670
    2   KK         1   0.824
    """
    table = read_cells(hands, villains, board, dead, game, library)
    settings = read_settings(trials, precision, exact, seed, workers, device)
    return table_of(table, settings, progress, read_price(pot, call))


def table_of(
    table: TableCells,
    settings: Settings,
    progress: ProgressOption = None,
    price: Price | None = None,
) -> pd.DataFrame:
    cells = table.cells
    with progress_bar(progress) as report:
        answers = list(_answers(cells, settings, report))
    blocked = {c.hand: why for c, why in zip(cells, answers, strict=True) if isinstance(why, str)}
    if all(isinstance(found, str) for found in answers):
        raise InputError(next(iter(blocked.values())))
    if blocked:
        names = listed(blocked, most=_MOST_NAMED)
        _log.info("No equity for %s, which cannot be dealt here.", names)
    rows = [
        {"hand": cell.hand, "villains": cell.villains}
        | (_NO_DEALS if isinstance(found, str) else found)
        for cell, found in zip(cells, answers, strict=True)
    ]
    seeds = [row["seed"] for row in rows]
    sampled = any(seed is not None for seed in seeds)
    frame = frame_about(table.spots[0], rows, seed=settings.seed if sampled else None)
    del frame.attrs["hands"]  # they differ by row
    if None in seeds:  # beside NaN, the seeds would turn into floats
        frame["seed"] = pd.Series(seeds, dtype=object)
    if price:
        add_call_columns(frame, price)
    return frame


def _answers(cells: list[TableCell], settings: Settings, progress: Progress) -> Iterator[_Answer]:
    asked = [_question(cell, settings, row) for row, cell in enumerate(cells)]
    dealt = [found[0] for found in asked if not isinstance(found, str)]
    if dealt and settings.exact:  # refuse at once what is too big to enumerate
        fullest = max((spot for spot, _ in dealt), key=lambda spot: len(spot.players))
        exact_method(fullest, Ungrouped(), True)

    def report(done: int, steps: int) -> None:
        done = row * _STEPS_PER_CELL + _STEPS_PER_CELL * done // steps
        progress(done, len(cells) * _STEPS_PER_CELL)

    with closing(answer_each(dealt, settings.workers, report)) as tallies:
        for row, found in enumerate(asked):
            if isinstance(found, str):
                yield found
                continue
            (spot, _), combos = found
            tally = next(tallies)
            if isinstance(tally, InputError):
                raise InputError(f"With {quote(cells[row].hand)}: {tally}")
            report(1, 1)
            yield hero_statistics(spot, tally._replace(deals=tally.deals * combos))


def _question(cell: TableCell, settings: Settings, row: int) -> tuple[Question, int] | str:
    """A cell's question and how many such it stands for, or why its hand cannot be dealt."""
    hand, _, spot = cell
    if isinstance(spot, str):
        return spot
    try:
        groups(spot, SMALL_JOIN)
    except InputError as clash:  # the ranges cannot be dealt together
        return str(clash)
    # A sample deals the whole class, so that `simulate` repeats it from the row's hand and seed.
    spot, combos = _one_combo_for_class(hand, spot) if settings.exact else (spot, 1)
    own = settings._replace(seed=(settings.seed + row) % SEED_LIMIT, workers=None)
    return Question(spot, own), combos


def _one_combo_for_class(hand: str, spot: Spot) -> tuple[Spot, int]:
    """One combo for its class, if nothing tells suits apart; and how many it stands for."""
    hero, *villains = spot.players
    if spot.game.hole_cards != 2 or hand not in CLASS_NAMES or hero.range is None:
        return spot, 1
    if spot.board or spot.dead or any(villain.cards for villain in villains):
        return spot, 1
    if not all(has_whole_classes(villain.range) for villain in villains if villain.range):
        return spot, 1
    example = Player(read_cards(example_combo(hand)))
    return spot._replace(players=(example, *villains)), len(hero.range)
