"""Shove or fold: both players' ranges, or the verdicts on the hero's hands."""

import math
from typing import TYPE_CHECKING

from simulator.display import shoves as words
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
)

if TYPE_CHECKING:
    import pandas as pd

_SEATS = {"shove": "small blind", "call": "big blind"}
_PLAYS = {"shove": "Shoving", "call": "Calling"}


def shove_report(frame: "pd.DataFrame", hero: "pd.DataFrame | None" = None) -> Report:
    """From `push_fold` without a hero. Its frame with one puts verdicts in place of the grids.

    The ranges come first, since each verdict holds only against the other player's.
    """
    about = frame.to_dict("records")[0]
    title = f"Shove or fold with {words.describe_stacks(about)}, {words.describe_stakes(about)}"
    facts = filter(None, [words.describe_tournament(about), words.describe_solving(about)])
    report: Report = [[Title(title), *map(Fact, facts)]]
    for action, seat in _SEATS.items():
        heading = f"The {seat} {action}s {words.share_of_hands(frame['hand'], frame[action])}:"
        report.append([Fact(heading), Copyable("", frame.attrs[f"{action}s"])])
        if hero is None:
            cells = map(gain_cell, frame["hand"], frame[action], frame[f"{action}_ev"])
            report.append([Grid(list(cells))])
    if hero is not None:
        for action, seat in _SEATS.items():
            rows = hero[["hand", f"{action}_decision", f"{action}_ev", "unit"]].to_numpy()
            report.append([Verdict(f"{h} in the {seat}: {verdict(action, *r)}") for h, *r in rows])
        return report
    key = (
        *grid_key(about["unit"]),
        Hint("For the verdict on one hand, add it as in --hero AJo."),
        Note(f"Exploitability: {about['exploitability']:,.6f} a hand, in {about['unit']}"),
    )
    return [*report, [*key]]


def grid_key(unit: str) -> Section:
    return [
        Note(f"Under each hand is its gain over folding, in {unit}."),
        Note("A dot marks a hand that folds, and * one that sometimes does."),
    ]


def gain_cell(hand: str, often: float, gain: float) -> GridCell:
    return GridCell(hand, words.write_gain(gain), often or None, "" if often in (0, 1) else "*")


def verdict(action: str, decision: str, gain: float, unit: str) -> str:
    """What a hand does in a seat that may `action`, and what that is worth.

    >>> verdict("call", "fold", -0.5, "prizes")
    'fold. Calling loses 0.50 in prizes against folding.'
    """
    if decision == "forced":
        return "no choice, with nothing more to put in."
    if math.isnan(gain):
        return "no choice, since it never faces a shove."
    if decision == "break even":
        return f"{action} or fold. {_PLAYS[action]} is worth the same as folding."
    size = f"{abs(gain):,.{max(2, 1 - math.floor(math.log10(abs(gain))))}f} in {unit}"
    if decision == "fold":
        return f"fold. {_PLAYS[action]} loses {size} against folding."
    return f"{action}. {_PLAYS[action]} gains {size} over folding."
