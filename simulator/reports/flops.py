"""The hero's equity over all flops, by texture."""

import math
from collections.abc import Sequence

import pandas as pd

from simulator.display.captions import describe_count
from simulator.display.figures import decimals_for, percent
from simulator.display.textures import heading, pooled, ranked
from simulator.poker.errors import counted
from simulator.poker.spot import Spot
from simulator.poker.textures import TEXTURES
from simulator.reports.equity import players_section
from simulator.reports.report import Hint, Note, Report, Section, table

_ENDS = 5  # of the best flops, and of the worst
_NUTS = "Nuts are the share of a range above 80% equity. The lead is the hero's, in points."
_NO_NUTS = (
    "--rank-by nuts adds each range's share above 80% equity, for two exact two-card players."
)


def flops_report(
    spot: Spot, flops: pd.DataFrame, by: Sequence[str] = (), *, ranking: str | None = None
) -> Report:
    """Of a row for each flop: pooled `by` textures, or else by each in turn, with both ends."""
    overall = pooled(flops, ())
    heads = ["Comes", "Equity"] if flops["exact"].all() else ["Comes", "Equity", "Std error"]
    if "nut_share" in flops:
        heads += ["Hero's nuts", "Villain's", "Lead"]
    groups = [by] if by else [[name] for name in TEXTURES]
    parts = [
        (list(map(heading, names)), ranked(pooled(flops, names), ranking), names)
        for names in groups
    ]
    if not by:
        dealt = flops.dropna(subset="equity")
        parts.append((["Best flops"], dealt[:_ENDS], ["flop"]))
        parts.append((["Worst flops"], dealt[::-1][:_ENDS], ["flop"]))
    lines = []  # one table, so that the parts' columns line up
    for titles, rows, names in parts:
        lines += [[*titles, *heads], *_lines(rows, names), [""]]
    labels = max(len(by), 1)
    lines.append(["All flops", *[""] * (labels - 1), *_lines(overall, ())[0]])
    listing = "these rows" if by else counted(len(flops), "distinct flop")
    count = describe_count(overall["trials"].iloc[0], overall["seed"].iloc[0])
    notes: Section = [
        Note(_NUTS) if "nut_share" in flops else Hint(_NO_NUTS),
        Note(f"{count}.", f"--csv and --json list {listing}."),
    ]
    return [players_section(spot), [table(lines, "<" * labels + ">" * len(heads))], notes]


def _lines(rows: pd.DataFrame, names: Sequence[str]) -> list[list[str]]:
    lines = []
    for row in rows.to_dict("records"):
        cells, error = [row[name] for name in names], row["stderr"]
        if not row["trials"]:
            cells.append("never dealt")
        elif math.isnan(error):
            cells += [percent(row["probability"]), percent(row["equity"], 0), "?"]
        else:
            decimals = decimals_for(error, row["trials"], exact=row["exact"])
            cells += [percent(row["probability"]), percent(row["equity"], decimals)]
            if not row["exact"]:
                cells.append(percent(error, decimals))
        if "nut_share" in row:
            cells += [percent(row["nut_share"], 1), percent(row["villain_nut_share"], 1)]
            cells.append(f"{round(100 * row['nut_advantage'], 1) + 0:+.1f}")
        lines.append(cells)
    return lines
