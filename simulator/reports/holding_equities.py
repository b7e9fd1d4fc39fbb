"""The hero's equity against each made hand and draw of a range."""

import pandas as pd

from simulator.analysis.holding_equities import STANDING_WEIGHTS
from simulator.display.captions import describe_count
from simulator.display.figures import decimals_for, decimals_for_any, percent, write_weight
from simulator.display.shown_holdings import as_shown
from simulator.poker.holdings.names import HEADINGS
from simulator.poker.spot import Spot
from simulator.reports.calling import call_section
from simulator.reports.equity import players_section
from simulator.reports.report import Note, Report, Row, Section, Table

_STANDINGS = "The hero is ahead of, tied with or behind those combos now, and blocks the others."
_WEIGHTS = "Some combos are played only part of the time. Only the Combos column counts them whole."


def holdings_report(spot: Spot, frame: pd.DataFrame) -> Report:
    """Of `equity_by_holding`."""
    decision = [call_section(frame.attrs["call"])] if "call" in frame.attrs else []
    frame = as_shown(frame)
    exact, hands = bool(frame["exact"].all()), frame[frame["kind"] == "rung"]
    counts = ["combos"]
    notes: Section = []
    if frame["ahead"].notna().all():
        counts += STANDING_WEIGHTS
        notes.append(Note(_STANDINGS))
    if (frame["weight"] != frame["combos"]).any():
        counts.insert(0, "weight")
        notes.append(Note(_WEIGHTS))
    rows = []
    for row in frame.to_dict("records"):
        equity = "-"
        if row["probability"]:
            decimals = min(1, decimals_for(row["stderr"], row["trials"], exact=exact))
            equity = percent(row["equity"], decimals)
        cells = [row["holding"], percent(row["probability"], 1), equity]
        rows.append(Row([*cells, *(_count(row[name]) for name in counts)], HEADINGS[row["kind"]]))
    trials = int(frame["trials"].iloc[0] if exact else hands["trials"].sum())
    decimals = min(1, decimals_for_any(trials, exact=exact))
    equity = percent((hands["probability"] * hands["equity"]).sum(), decimals)
    rows.append(Row(["In all", "", equity, *(_count(hands[name].sum()) for name in counts)]))
    holder = frame["player"].iloc[0].capitalize()
    headings = (name.removesuffix("_weight").capitalize() for name in counts)
    header = [f"{holder} has", "How often", "Hero's equity", *headings]
    notes.append(Note(describe_count(trials, frame["seed"].iloc[0])))
    breakdown = Table(header, rows, "<>>" + ">" * len(counts))
    return [players_section(spot), [breakdown], notes, *decision]


def _count(combos: float) -> str:
    return write_weight(combos) if isinstance(combos, float) else f"{combos:,}"
