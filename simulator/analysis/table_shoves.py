"""Shove or fold for a whole table."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, SupportsFloat

import pandas as pd

from simulator.analysis.shoves import read_hero, write_numbers
from simulator.display.progress import ProgressOption, progress_bar
from simulator.engine.shoving.table_solver import solve_table
from simulator.poker.errors import InputError
from simulator.poker.names import Library
from simulator.poker.ranges import Range
from simulator.poker.ranges.two_card.classes import CLASS_NAMES
from simulator.poker.shove_table import ShoveTable, read_tables

Amount = SupportsFloat | str


def solve_shoves(
    stacks: Iterable[Amount] | Amount,
    *,
    players: int | None = None,
    blinds: Iterable[Amount] | str = (0.5, 1),
    ante: Amount = 0,
    bb_ante: Amount = 0,
    payouts: Iterable[Amount] | None = None,
    others: Iterable[Amount] = (),
    bounties: Iterable[Amount] | Amount | None = None,
    progressive: bool = False,
    locked: Mapping[Any, Any] | None = None,
    opened: Sequence[Any] | None = None,
    library: Library | None = None,
    progress: ProgressOption = None,
) -> pd.DataFrame:
    """Every shove, call and overcall at a hold'em table of two to nine.

    Parameters
    ----------
    stacks, players
        Before posting, in the order of acting; or one for all the `players`, or a span of them
        such as `"8-15bb"`. Amounts are read as in `push_fold`.
    bounties, progressive
        One for all, or one for each seat and then any others, in the unit of the gains.
    locked
        Fixed ranges, by position and those it faces: `{"BTN": "30%", ("BB", "BTN SB"): "5%"}`.
    opened
        Who has raised, to what, and with which range: `("CO", "2bb", "25%")`.

    Returns
    -------
    A row for each decision and starting hand. `facing` has the positions already all in, and
    `gain` is over folding. Check `settled` and `exploitability`, which is what all the seats
    together could gain in a hand by changing their ranges.
    """
    stakes: dict[str, Any] = {"blinds": blinds, "ante": ante, "bb_ante": bb_ante}
    stakes |= {"payouts": payouts, "bounties": bounties, "progressive": progressive}
    given: dict[str, Any] = {"locked": locked, "opened": opened, "library": library}
    tables = read_tables(stacks, players=players, others=others, **stakes, **given)
    return span_frame(tables, progress)


def starting_hands(hero: object, library: Library | None) -> list[str]:
    """Those of which the hero may hold a combo."""
    held = read_hero(hero, library)
    return [hand for hand in CLASS_NAMES if held and held & Range(hand)]


def span_frame(tables: Sequence[ShoveTable], progress: ProgressOption = None) -> pd.DataFrame:
    """Several tables, shortest first, get the columns of a chart."""
    frames: list[pd.DataFrame] = []
    with progress_bar(progress) as report:

        def advance(done: int, total: int) -> None:
            report(len(frames) * total + done, len(tables) * total)

        for table in tables:
            frames.append(shove_frame(table, advance))
    frame = pd.concat(frames, ignore_index=True)
    if len(tables) > 1:
        cells = [frame["seat"], frame["facing"], frame["hand"]]
        depth, played = frame["stack"] / frame["big_blind"], frame["frequency"] >= 0.5
        frame["deepest"] = depth.where(played).groupby(cells).transform("max")
        frame["gaps"] = depth.where(~played).groupby(cells).transform("min") < frame["deepest"]
    return frame


def shove_frame(table: ShoveTable, progress: ProgressOption = None) -> pd.DataFrame:
    with progress_bar(progress) as report:
        solution = solve_table(table, report)
    if not solution.choices:
        raise InputError("The blinds and antes leave nobody a choice: give deeper stacks.")
    if unused := table.locked.keys() - solution.choices.keys():
        raise table.no_decision(*min(unused))
    decisions = [
        {"seat": seat, "position": table.positions[seat], "facing": table.names(facing)}
        | {"hand": CLASS_NAMES, "frequency": choice.frequencies, "gain": choice.gains}
        | {"reached": choice.reached, "locked": (seat, facing) in table.locked}
        | {"stack": table.stacks[seat], "worth": solution.worth[seat]}
        for (seat, facing), choice in sorted(
            solution.choices.items(), key=lambda item: (item[0][0], len(item[0][1]), item[0][1])
        )
    ]
    opened = table.opened
    return pd.concat(map(pd.DataFrame, decisions), ignore_index=True).assign(
        exploitability=solution.forgone.sum(),
        settled=solution.settled,
        unit="prizes" if table.payouts else "chips",
        stacks=write_numbers(table.stacks),
        small_blind=table.blinds[0],
        big_blind=table.blinds[1],
        ante=table.ante,
        bb_ante=table.bb_ante,
        payouts=write_numbers(table.payouts or ()),
        others=write_numbers(table.others),
        bounties=write_numbers(table.bounties),
        progressive=table.progressive,
        opener=table.positions[opened.seat] if opened else "",
        opened_to=opened.amount if opened else 0.0,
        opened_with=str(Range.from_weights(opened.weights)) if opened else "",
    )
