"""Shove or fold: both players' ranges, or the verdicts on the hero's hands."""

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from simulator.display import shoves as words
from simulator.reports.report import (
    Copyable,
    Fact,
    Grid,
    GridCell,
    Hint,
    Note,
    Report,
    Title,
    Verdict,
)

if TYPE_CHECKING:
    import pandas as pd

_SEATS = {"shove": "small blind", "call": "big blind"}
_PLAYS = {"shove": "Shoving", "call": "Calling"}


def shove_report(frame: "pd.DataFrame", hero: "pd.DataFrame | None" = None) -> Report:
    """From `push_fold` without a hero. Its frame with one puts verdicts in place of the grids.

    The ranges come first, since each verdict holds only against the other player's.
    """
    rows = frame.to_dict("records")
    about = rows[0]
    title = f"Shove or fold with {words.describe_stacks(about)}, {words.describe_stakes(about)}"
    facts = filter(None, [words.describe_tournament(about), words.describe_solving(about)])
    report: Report = [[Title(title), *map(Fact, facts)]]
    for action, seat in _SEATS.items():
        heading = f"The {seat} {action}s {words.share_of_hands(frame['hand'], frame[action])}:"
        report.append([Fact(heading), Copyable("", frame.attrs[f"{action}s"])])
        if hero is None:
            report.append([Grid([_cell(row, action) for row in rows])])
    if hero is not None:
        rows = hero.to_dict("records")
        for action, seat in _SEATS.items():
            report.append(
                [Verdict(f"{r['hand']} in the {seat}: {_verdict(r, action)}") for r in rows]
            )
        return report
    key = (
        Note(f"Under each hand is its gain over folding, in {about['unit']}."),
        Note("A dot marks a hand that folds, and * one that sometimes does."),
        Hint("For the verdict on one hand, add it as in --hero AJo."),
        Note(f"Exploitability: {about['exploitability']:,.6f} a hand, in {about['unit']}"),
    )
    return [*report, [*key]]


def _cell(row: Mapping[Any, Any], action: str) -> GridCell:
    often, gain = row[action], words.write_gain(row[f"{action}_ev"])
    return GridCell(row["hand"], gain, often or None, mark="" if often in (0, 1) else "*")


def _verdict(row: Mapping[Any, Any], action: str) -> str:
    """What a row of the hero's does in the seat that may `action`, and what that is worth.

    >>> _verdict({"call_decision": "fold", "call_ev": -0.5, "unit": "prizes"}, "call")
    'fold. Calling loses 0.50 in prizes against folding.'
    """
    decision, gain = row[f"{action}_decision"], row[f"{action}_ev"]
    if decision == "forced":
        return "no choice, with nothing more to put in."
    if math.isnan(gain):
        return "no choice, since it never faces a shove."
    if decision == "break even":
        return f"{action} or fold. {_PLAYS[action]} is worth the same as folding."
    size = f"{abs(gain):,.{max(2, 1 - math.floor(math.log10(abs(gain))))}f} in {row['unit']}"
    if decision == "fold":
        return f"fold. {_PLAYS[action]} loses {size} against folding."
    return f"{action}. {_PLAYS[action]} gains {size} over folding."
