"""Shove or fold for a whole table."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, SupportsFloat

import pandas as pd

from simulator.analysis.shoves import write_numbers
from simulator.display.progress import ProgressOption, progress_bar
from simulator.engine.settings import Progress, no_progress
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

    `stacks` are in the order of acting, or one for all the `players`, or a span such as `"8-15bb"`.
    `locked={"BTN": "30%", ("BB", "BTN SB"): "5%"}` fixes ranges, and `opened=("CO", "2bb", "25%")`
    is a raise that the others face. The rest is as in `push_fold`.

    There is a row for each decision and starting hand, with its `gain` over folding. Check
    `settled` and `exploitability`, which is what all the seats together could still gain in a hand.
    """
    tables = read_tables(
        stacks,
        players=players,
        blinds=blinds,
        ante=ante,
        bb_ante=bb_ante,
        payouts=payouts,
        others=others,
        bounties=bounties,
        progressive=progressive,
        locked=locked,
        opened=opened,
        library=library,
    )
    return span_frame(tables, progress)


def span_frame(tables: Sequence[ShoveTable], progress: ProgressOption = None) -> pd.DataFrame:
    """Several tables, shortest first, get the columns of a chart."""
    frames: list[pd.DataFrame] = []
    with progress_bar(progress) as report:
        for table in tables:
            solved = shove_frame(table, lambda i, n: report(len(frames) * n + i, len(tables) * n))
            frames.append(solved)
    frame = pd.concat(frames, ignore_index=True)
    if len(tables) > 1:
        cells = [frame["seat"], frame["facing"], frame["hand"]]
        depth, played = frame["stack"] / frame["big_blind"], frame["frequency"] >= 0.5
        frame["deepest"] = depth.where(played).groupby(cells).transform("max")
        frame["gaps"] = depth.where(~played).groupby(cells).transform("min") < frame["deepest"]
    return frame


def shove_frame(table: ShoveTable, progress: Progress = no_progress) -> pd.DataFrame:
    solution = solve_table(table, progress)
    if not solution.choices:
        raise InputError("The blinds and antes leave nobody a choice: give deeper stacks.")
    decisions = [
        {"seat": seat, "position": table.positions[seat], "facing": table.names(facing)}
        | {"hand": CLASS_NAMES, "frequency": choice.frequencies, "gain": choice.gains}
        | {"reached": choice.reached, "locked": (seat, facing) in table.locked}
        | {"stack": table.stacks[seat], "worth": solution.worth[seat]}
        for (seat, facing), choice in solution.choices.items()
    ]
    about = {"exploitability": solution.forgone.sum(), "settled": solution.settled}
    about["unit"] = "prizes" if table.payouts else "chips"
    about["small_blind"], about["big_blind"] = table.blinds
    about |= {"ante": table.ante, "bb_ante": table.bb_ante, "progressive": table.progressive}
    for name in "stacks", "payouts", "others", "bounties":
        about[name] = write_numbers(getattr(table, name) or ())
    if table.opened:
        seat, amount, weights = table.opened
        about["opened"] = f"{table.positions[seat]} {amount:.15g} {Range.from_weights(weights)}"
    return pd.concat(map(pd.DataFrame, decisions), ignore_index=True).assign(**about)
