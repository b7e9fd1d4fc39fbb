"""Shove or fold for a whole table: each seat's range, grids, and verdicts on the hero's hands."""

from collections.abc import Collection
from typing import TYPE_CHECKING, Any

from simulator.display import table_shoves as words
from simulator.display.figures import percent
from simulator.display.shoves import write_depths
from simulator.reports.report import (
    Copyable,
    Fact,
    Grid,
    GridCell,
    Hint,
    Note,
    Report,
    Section,
    Title,
    Verdict,
    table,
)
from simulator.reports.shoves import gain_cell, grid_key, verdict

if TYPE_CHECKING:
    import pandas as pd


def table_report(
    frame: "pd.DataFrame",
    position: str | None = None,
    facing: str | None = None,
    hands: Collection[str] = (),
) -> Report:
    """From `solve_shoves`. Starting `hands` get verdicts, in place of any grids."""
    shown, is_span = words.leading(frame, position, facing), "deepest" in frame
    title, *facts = words.describe_table(frame)
    report: Report = [[Title(title), *map(Fact, facts)], (_sizes if is_span else _ranges)(shown)]
    key: Section = []
    if hands:
        report += [[_verdict(rows[rows["hand"] == hand]) for rows in shown] for hand in hands]
    elif is_span:
        report += [[Fact(words.name_decision(rows)), _chart(rows)] for rows in shown]
        key = [Note(words.CHART_KEY)]
    elif position and (len(shown) == 1 or not shown[0]["facing"].iloc[0]):
        cells = map(gain_cell, *(shown[0][name] for name in ("hand", "frequency", "gain")))
        report.append([Fact(words.name_decision(shown[0])), Grid(list(cells))])
        key = grid_key(frame["unit"].iloc[0])
    if not hands:
        key.append(Hint("For one decision, add as in --position BB --facing SB, and --hero AJo."))
    return [*report, [*key, Note(words.describe_distance(frame))]]


def _ranges(shown: list["pd.DataFrame"]) -> Section:
    """Lined up as a table, though a real one would fold the ranges."""
    width = max(len(words.name_decision(rows)) for rows in shown)
    lines: Section = [Fact(f"{'Decision':{width}}  {'Stack':>7}  {'Hands':>6}  Range")]
    for rows in shown:
        stack = f"{rows['stack'].iloc[0] / rows['big_blind'].iloc[0]:,.4g}bb"
        start = f"{words.name_decision(rows):{width}}  {stack:>7}  {words.size(rows):>6}"
        lines.append(Copyable("", f"{start}  {words.range_text(rows)}"))
    return lines


def _sizes(shown: list["pd.DataFrame"]) -> Section:
    """The share of hands that each decision plays at each stack."""
    sizes = [{stack: words.size(rows) for stack, rows in each.groupby("stack")} for each in shown]
    stacks, big = sorted(set[Any]().union(*sizes)), shown[0]["big_blind"].iloc[0]
    lines = [[f"{stack / big:g}bb", *(each.get(stack, "") for each in sizes)] for stack in stacks]
    return [table([["Stack", *map(words.name_decision, shown)], *lines], ">" * len(lines[0]))]


def _chart(rows: "pd.DataFrame") -> Grid:
    return Grid([GridCell(hand, text, level or None) for hand, text, level in words.chart(rows)])


def _verdict(rows: "pd.DataFrame") -> Verdict:
    """On one hand in one decision."""
    row = rows.iloc[0]
    action, often, gain = "call" if row["facing"] else "shove", row["frequency"], row["gain"]
    if "deepest" in rows:
        played = (rows["frequency"] >= 0.5).tolist()
        depths = write_depths((rows["stack"] / rows["big_blind"]).tolist(), played).split()
        text = f"{action} with {', '.join(depths)}bb." if depths else "fold with all these stacks."
    else:
        decision = "break even" if abs(gain) < 1e-12 else action if gain > 0 else "fold"
        text = verdict(action, decision, gain, row["unit"])
        if round(often, 2) != (gain > 0):
            text += f" The range above plays it {percent(often, 0)} of the time."
    against = f" facing {row['facing']}" if row["facing"] else ""
    return Verdict(f"{row['hand']}, {row['position']}{against}: {text}")
