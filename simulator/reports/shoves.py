"""Shove or fold: the players' ranges, or the verdicts on the hero's hands."""

import math
from collections.abc import Iterable, Sequence

import pandas as pd

from simulator.display import shoves as words
from simulator.display import table_shoves as seats
from simulator.display.figures import percent
from simulator.poker.errors import listed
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

_SEATS = {"shove": "small blind", "call": "big blind"}
_GRID_KEY = """Under each hand is its gain over folding, in {}.
A dot marks a hand that folds, and * one that sometimes does."""
_RARELY = 1e-5
_PLAYS = {"shove": "Shoving", "call": "Calling"}


def shove_report(frame: pd.DataFrame, hero: pd.DataFrame | None = None) -> Report:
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
            gains = map(words.write_gain, frame[f"{action}_ev"])
            report.append([_grid(zip(frame["hand"], gains, frame[action], strict=True))])
    if hero is not None:
        for action, seat in _SEATS.items():
            rows = hero[["hand", f"{action}_decision", f"{action}_ev", "unit"]].to_numpy()
            report.append([Verdict(f"{h} in the {seat}: {_verdict(action, *r)}") for h, *r in rows])
        return report
    key: Section = [
        *map(Note, _GRID_KEY.format(about["unit"]).splitlines()),
        Hint("For the verdict on one hand, add it as in --hero AJo."),
        Note(f"Exploitability: {about['exploitability']:,.6f} a hand, in {about['unit']}"),
    ]
    return [*report, key]


def table_report(frame: pd.DataFrame, hands: Sequence[str] = ()) -> Report:
    """From `solve_shoves`, or some of its decisions. Starting `hands` get verdicts, not grids."""
    shown, is_span = seats.on_screen(frame), "deepest" in frame
    title, *facts = seats.describe_table(frame)
    width = max(len(seats.name_decision(rows)) for rows in shown)  # a Table would fold the ranges
    sizes = (f"{seats.name_decision(rows):{width}}  {seats.size(rows):>6}" for rows in shown)
    ranges = [] if is_span else map(Copyable, sizes, map(seats.range_text, shown))
    report: Report = [[Title(title), *map(Fact, facts)], [*ranges]]
    report += [[_seat_verdict(rows[rows["hand"] == hand]) for rows in shown] for hand in hands]
    if not hands and (is_span or len(shown) == 1):
        mark = "" if is_span else "*"
        report += [[Fact(seats.name_decision(r)), _grid(seats.cells(r), mark)] for r in shown]
        key = seats.CHART_KEY if is_span else _GRID_KEY.format(frame["unit"].iloc[0])
        report.append([*map(Note, key.splitlines())])
    if rare := [seats.name_decision(rows) for rows in shown if rows["reached"].max() < _RARELY]:
        report.append([Note(f"With these ranges, this almost never comes up: {listed(rare)}.")])
    hints = [] if hands else [Hint("To narrow it, add as in --position BB --facing SB --hero AJo.")]
    return [*report, [*hints, Note(seats.describe_distance(frame))]]


def _grid(cells: Iterable[tuple[str, str, float]], mixed: str = "*") -> Grid:
    return Grid([GridCell(h, text, p or None, mixed if p % 1 else "") for h, text, p in cells])


def _seat_verdict(rows: pd.DataFrame) -> Verdict:
    row, stacks = rows.iloc[0], rows["stack"] / rows["big_blind"]
    action, often, gain = "call" if row["facing"] else "shove", row["frequency"], row["gain"]
    decision = "break even" if abs(gain) < 1e-12 else action if gain > 0 else "fold"
    text = "not opened." if math.isnan(gain) else _verdict(action, decision, gain, row["unit"])
    if "deepest" in rows:
        depths = words.write_depths(list(stacks), list(rows["frequency"] >= 0.5)).split()
        text = f"{action} with {', '.join(depths)}bb." if depths else "fold throughout."
    elif round(often, 2) != (gain > 0):
        text += f" The range above plays it {percent(often, 0)} of the time."
    seat = " facing ".join(filter(None, [row["position"], row["facing"]]))
    return Verdict(f"{row['hand']}, {seat}: {text}")


def _verdict(action: str, decision: str, gain: float, unit: str) -> str:
    """What a hand does in a seat that may `action`, and what that is worth.

    >>> _verdict("call", "fold", -0.5, "prizes")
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
