"""A study's report and its list of cards or combos, as plain data for the explorer's page."""

import re
from collections.abc import Callable
from typing import Any

import pandas as pd

from simulator.display.figures import percent
from simulator.poker.cards import read_cards
from simulator.poker.holdings.names import shown_name
from simulator.poker.spot import Spot
from simulator.reports.calling import write_call_ev, write_chips
from simulator.reports.explorer import combo_places, equity_text
from simulator.reports.report import Copyable, Hint, Report, Table

_MOST_ROWS = 2000  # of Omaha combos, spread evenly from the best to the worst
_SEAT = re.compile(r"\b(?:[Tt]he )?([Hh]ero|[Vv]illain(?: \d)?)\b")


def _write_ev(row: dict[Any, Any], name: str) -> str:
    ev, margin = row[name], row[f"{name}_margin"]
    return write_chips(ev, margin / 2, (ev - margin, ev + margin), 100 * row["pot"])


#: By a frame's column: its heading, and how a row's value is written.
_COLUMNS: dict[str, tuple[str, Callable[[dict[Any, Any]], str]]] = {
    "holding": ("Holding", lambda row: shown_name(row["holding"])),
    "weight": ("Weight", lambda row: percent(row["weight"], 0)),
    "equity": ("Equity", equity_text),
    "bet": ("Bet", lambda row: f"{row['bet']:,.10g}"),
    "folds": ("Folds", lambda row: percent(row["folds"], 1)),
    "call_ev": ("EV of calling", write_call_ev),
    "check_ev": ("EV of checking", lambda row: _write_ev(row, "check_ev")),
    "bet_ev": ("EV of betting", lambda row: _write_ev(row, "bet_ev")),
    "decision": ("Decision", lambda row: row["decision"]),
}


def report_data(report: Report, names: dict[str, str]) -> list[list[dict[str, Any]]]:
    """`names` are the page's, by the report's own for each seat. No part may hold a user's text."""

    def renamed(text: str) -> str:
        return _SEAT.sub(lambda found: names.get(found[1].lower(), found[0]), text)

    def data(part: Any) -> dict[str, Any]:
        if isinstance(part, Copyable):
            return {"kind": "copyable", **part._asdict()}
        if not isinstance(part, Table):
            return {"kind": type(part).__name__.lower(), "text": renamed(part.text)}
        header = list(map(renamed, part.header))
        rows = [row._asdict() | {"cells": list(map(renamed, row.cells))} for row in part.rows]
        return {"kind": "table", "header": header, "rows": rows, "align": part.align}

    sections = ([data(part) for part in parts if not isinstance(part, Hint)] for parts in report)
    return list(filter(None, sections))


def cards_data(frame: pd.DataFrame) -> list[dict[str, Any]]:
    """Of `equity_by_next_card`."""
    most = max(float(frame["change"].abs().max()), 0.01)
    return [
        {"card": row["card"], "text": equity_text(row), "isOut": row["out"]}
        | {"change": f"{round(100 * row['change'], 1) + 0:+.1f}", "level": row["change"] / most}
        for row in frame.to_dict("records")
    ]


def combos_data(spot: Spot, frame: pd.DataFrame) -> dict[str, Any]:
    """Of `equity_by_combo` or `bet_ev`. The cards come before the columns of `header`."""
    names = [name for name in _COLUMNS if name in frame and frame[name].notna().any()]
    dealt, places = frame.dropna(subset=names), combo_places(spot.game)
    rows = [
        {"combo": places.get(row["combo"], -1), "cards": list(map(str, read_cards(row["combo"])))}
        | {"cells": [_COLUMNS[name][1](row) for name in names], "order": [row[n] for n in names]}
        for row in dealt[:: 1 if places else len(dealt) // _MOST_ROWS + 1].to_dict("records")
    ]
    note = f"{len(rows):,} of {len(frame):,} rows are listed." if len(rows) < len(frame) else ""
    return {"header": [_COLUMNS[name][0] for name in names], "rows": rows, "note": note}
